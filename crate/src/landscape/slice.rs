//! Chooses the plane on which to show a path, and the square of it that is worth seeing.

use super::{Objective, Path, Plane};
use crate::data::Scale;
use crate::experiment::Weight;
use crate::kernels::Lanes;
use crate::net::Activation;
use crate::train::Run;

/// A path whose loss has grown by this factor is flying out, and the map does not follow it.
const FLYING_OUT: f32 = 10.0;

pub struct Slice {
    pub plane: Plane,
    /// Across and up. They are equally long, so that a valley keeps its true shape.
    pub ranges: [[f64; 2]; 2],
    /// The share of the path's movement that lies within the plane.
    pub share_held: f64,
}

impl Slice {
    /// Through the path's end: along these two weights, or else along its principal directions.
    pub fn new(
        run: &Run,
        objective: &mut Objective,
        path: &Path,
        axes: Option<[Weight; 2]>,
    ) -> Self {
        let points = before_flying_out(run, objective, &path.points);
        let plane = match axes {
            Some(weights) => Plane::of_weights(run.network(), weights, &points[points.len() - 1]),
            None => Plane::principal(run.network(), points),
        };
        let places: Vec<_> = match best_line(run, &objective.rows) {
            // The bottom goes in the middle, so that the map is the same at every learning rate.
            Some(best) => {
                let [start, best] = [&points[0], &best].map(|point| plane.place_of(point));
                // Plain descent may swing out, but never gets further from the bottom than it began.
                let reach = 0.8 * (start[0] - best[0]).hypot(start[1] - best[1]);
                [-reach, reach].map(|offset| best.map(|middle| middle + offset)).into()
            }
            None => points.iter().map(|point| plane.place_of(point)).collect(),
        };
        Self { ranges: square_round(&places), share_held: plane.share_held(points), plane }
    }
}

fn before_flying_out<'a>(
    run: &Run,
    objective: &mut Objective,
    points: &'a [Vec<Lanes>],
) -> &'a [Vec<Lanes>] {
    let start = objective.at(run, &points[0]);
    let mut is_sound = |point: &Vec<Lanes>| objective.at(run, point) <= FLYING_OUT * start.max(0.1);
    match is_sound(&points[points.len() - 1]) {
        true => points,
        false => &points[..points.partition_point(is_sound).max(1)],
    }
}

/// The least-squares slope and intercept, if those are the network's only parameters.
fn best_line(run: &Run, rows: &[u32]) -> Option<Vec<Lanes>> {
    let (network, examples) = (run.network(), &run.data.examples);
    if network.parameter_count() != 2 || network.output().activation != Activation::Linear {
        return None;
    }
    let x = |&row: &u32| f64::from(examples.inputs(row as usize)[0]);
    let y = |&row: &u32| f64::from(examples.targets(row as usize)[0]);
    let (xs, ys) = (Scale::of(&mut rows.iter().map(x)), Scale::of(&mut rows.iter().map(y)));
    let covariance = Scale::of(&mut rows.iter().map(|r| (x(r) - xs.mean) * (y(r) - ys.mean))).mean;
    let slope = covariance / (xs.spread * xs.spread);
    Some(vec![Lanes::from_array([slope as f32, (ys.mean - slope * xs.mean) as f32, 0.0, 0.0])])
}

fn square_round(places: &[[f64; 2]]) -> [[f64; 2]; 2] {
    let spans = [0, 1].map(|axis| {
        let values = places.iter().map(|place| place[axis]);
        values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)])
    });
    let half = spans.iter().map(|[low, high]| 0.7 * (high - low)).fold(1.0, f64::max);
    spans.map(|[low, high]| [(low + high) / 2.0 - half, (low + high) / 2.0 + half])
}
