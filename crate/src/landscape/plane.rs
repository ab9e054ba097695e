//! A plane in the space of all the weights.

use crate::experiment::Weight;
use crate::kernels::{Lanes, splat, update};
use crate::net::Network;

/// Power iteration settles long before this, unless two directions are equally good.
const ITERATIONS: usize = 24;

/// Its vectors are laid out like the parameters.
#[derive(Clone)]
pub struct Plane {
    origin: Vec<Lanes>,
    /// Of length 1, and at right angles.
    directions: [Vec<Lanes>; 2],
}

impl Plane {
    /// A place's coordinates are then these two weights. The others are as in `through`.
    pub fn of_weights(network: &Network, weights: [Weight; 2], through: &[Lanes]) -> Self {
        let directions = weights.map(|weight| unit_vector(network, weight));
        let mut origin = through.to_vec();
        directions.iter().for_each(|direction| remove_part(&mut origin, direction));
        Self { origin, directions }
    }

    /// The plane through the last point that the others lie closest to.
    pub fn principal(network: &Network, points: &[Vec<Lanes>]) -> Self {
        let origin = points[points.len() - 1].clone();
        let offsets: Vec<_> = points.iter().map(|point| difference(point, &origin)).collect();
        // Where the path gives no direction, one of the first neuron's weights does.
        let spares = [0, 1].map(|input| unit_vector(network, Weight { layer: 0, unit: 0, input }));
        let first = principal_direction(&offsets, None, &spares);
        let second = principal_direction(&offsets, Some(&first), &spares);
        Self { origin, directions: [first, second] }
    }

    /// The place on the plane that is nearest to these parameters.
    pub fn place_of(&self, parameters: &[Lanes]) -> [f64; 2] {
        self.project(&difference(parameters, &self.origin))
    }

    /// A vector's parts along the two directions.
    pub fn project(&self, vector: &[Lanes]) -> [f64; 2] {
        [0, 1].map(|axis| dot(vector, &self.directions[axis]).into())
    }

    pub fn write_parameters(&self, place: [f64; 2], parameters: &mut [Lanes]) {
        parameters.copy_from_slice(&self.origin);
        for (direction, distance) in self.directions.iter().zip(place) {
            add_multiple(parameters, distance as f32, direction);
        }
    }

    /// The share of the points' squared distances from the last one that lies within the plane.
    pub fn share_held(&self, points: &[Vec<Lanes>]) -> f64 {
        let (mut within, mut whole) = (0.0, 0.0);
        for point in points {
            let offset = difference(point, &points[points.len() - 1]);
            within += self.project(&offset).iter().map(|part| part * part).sum::<f64>();
            whole += f64::from(dot(&offset, &offset));
        }
        if whole > 0.0 { (within / whole).min(1.0) } else { 1.0 }
    }
}

/// The direction along which the offsets spread most, at right angles to the one `found` already.
fn principal_direction(
    offsets: &[Vec<Lanes>],
    found: Option<&[Lanes]>,
    spares: &[Vec<Lanes>],
) -> Vec<Lanes> {
    let normalised = |vector: &Vec<Lanes>| {
        let (mut rest, before) = (vector.clone(), dot(vector, vector).sqrt());
        found.iter().for_each(|found| remove_part(&mut rest, found));
        let length = dot(&rest, &rest).sqrt();
        rest.iter_mut().for_each(|part| *part /= splat(length));
        // Anything shorter is only what rounding has left of the direction found.
        (length > 1e-3 * before).then_some(rest)
    };
    let mut direction = offsets.iter().chain(spares).find_map(normalised).expect("two spares");
    for _ in 0..ITERATIONS {
        let mut sum = vec![Lanes::ZERO; direction.len()];
        offsets.iter().for_each(|offset| add_multiple(&mut sum, dot(offset, &direction), offset));
        direction = normalised(&sum).unwrap_or(direction);
    }
    direction
}

fn unit_vector(network: &Network, Weight { layer, unit, input }: Weight) -> Vec<Lanes> {
    let mut vector = network.clone();
    vector.parameters.fill(Lanes::ZERO);
    vector.weights_mut(layer)[[input, unit]] = 1.0;
    vector.parameters
}

fn dot(a: &[Lanes], b: &[Lanes]) -> f32 {
    a.iter().zip(b).fold(Lanes::ZERO, |sum, (&a, &b)| sum + a * b).reduce_add()
}

fn add_multiple(sum: &mut [Lanes], factor: f32, vector: &[Lanes]) {
    update(sum, vector, |sum, part| sum + splat(factor) * part);
}

fn difference(a: &[Lanes], b: &[Lanes]) -> Vec<Lanes> {
    a.iter().zip(b).map(|(&a, &b)| a - b).collect()
}

fn remove_part(vector: &mut [Lanes], direction: &[Lanes]) {
    add_multiple(vector, -dot(vector, direction), direction);
}
