//! The network diagram: its weights, and a small picture of each input and neuron.

use super::buffers::{Bytes, Floats, Pixels};
use super::view::{Context, MOVING_BUDGET, View, affordable_side};
use super::window::{padded, share};
use super::{Palette, grid::Grid, regions};
use crate::experiment::Neuron;
use crate::net::{Activation, Pass};
use crate::train::{Run, Signal};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// With more neurons than this, the tiles are small on screen, and are drawn small.
const MANY_NEURONS: usize = 64;

#[derive(PartialEq, Deserialize, Tsify)]
pub struct DiagramRequest {
    pub palette: Palette,
}

#[derive(Serialize, Tsify)]
pub struct Diagram {
    /// For each layer: `[input][unit]`, and then the biases.
    pub weights: Vec<Floats>,
    /// A square tile for each input and then each neuron, one under another.
    pub tiles: Pixels,
}

#[derive(Default)]
pub struct DiagramView {
    grid: Option<Grid>,
}

impl View for DiagramView {
    type Request = DiagramRequest;
    type Picture = Diagram;

    fn draw(
        &mut self,
        request: &DiagramRequest,
        Context { run, pass, home, .. }: &mut Context,
    ) -> Diagram {
        let layers = run.network().layers.iter().enumerate();
        let neurons: Vec<_> = layers
            .flat_map(|(layer, own)| (0..own.size.units).map(move |unit| Neuron { layer, unit }))
            .collect();
        let finest = if neurons.len() > MANY_NEURONS { 12 } else { 28 };
        let side = affordable_side(MOVING_BUDGET, run.network().cost()).clamp(12, finest);
        draw(run, pass, Grid::cached(&mut self.grid, run, *home, side), neurons, &request.palette)
    }
}

fn draw(
    run: &Run,
    pass: &mut Pass,
    grid: &Grid,
    neurons: Vec<Neuron>,
    palette: &Palette,
) -> Diagram {
    let layers = &run.network().layers;
    let activations =
        grid.places.activations(run, pass, neurons.iter().copied().map(Signal::Output).collect());

    let curve_side = if neurons.len() > MANY_NEURONS { 16 } else { 48 };
    let side = if grid.rows > 2 { grid.columns } else { curve_side };
    let mut data = Vec::new();
    let mut tile = |activation, unit: usize, values: &[f32]| {
        let range = regions::neuron_range(activation, values);
        match grid.rows {
            1 | 2 => filled_curve(&values[..grid.columns], range, side, palette, &mut data),
            _ if activation == Activation::Softmax => {
                data.extend(regions::chances(grid, values, unit, palette).data.0)
            }
            _ => data.extend(regions::values(grid, values, range, palette, 0.85).data.0),
        }
    };
    for input in 0..layers[0].size.inputs {
        let values: Vec<_> =
            (0..grid.count()).map(|node| grid.places.examples.inputs(node)[input]).collect();
        tile(Activation::Linear, input, &values);
    }
    for neuron in neurons {
        tile(layers[neuron.layer].activation, neuron.unit, activations.get(Signal::Output(neuron)));
    }
    Diagram {
        weights: Floats::by_layer(run.network(), &run.network().parameters),
        tiles: Pixels { width: side, height: data.len() / (4 * side), data: Bytes(data) },
    }
}

/// For one input: the curve, filled towards the middle of its range.
fn filled_curve(
    values: &[f32],
    range: [f64; 2],
    side: usize,
    palette: &Palette,
    data: &mut Vec<u8>,
) {
    let half = side as f32 / 2.0;
    let height = |column: usize| {
        let value = values[column * (values.len() - 1) / (side - 1)];
        share(value.into(), padded(range)) * side as f32 - half
    };
    let heights: Vec<_> = (0..side).map(height).collect();
    for row in 0..side {
        // The pixel spans this height and one more; its tint is how much of it is covered.
        let low = half - row as f32 - 1.0;
        let covered = |&top: &f32| (top - low).clamp(0.0, 1.0) - (-low).clamp(0.0, 1.0);
        data.extend(heights.iter().flat_map(|top| palette.signed(covered(top), 0.85)));
    }
}
