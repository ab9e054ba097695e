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

/// A column shows all of this many units. A longer one shows a page of them at a time.
const WHOLE_COLUMN: usize = 10;
const PAGE: usize = 8;

#[derive(PartialEq, Deserialize, Tsify)]
pub struct DiagramRequest {
    pub palette: Palette,
    /// The first unit wanted in each column, the inputs' first.
    pub pages: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Diagram {
    /// For each layer: `[input][unit]`, and then the biases.
    pub weights: Vec<Floats>,
    /// The units shown in each column, the inputs' first.
    pub columns: Vec<Vec<usize>>,
    /// A square tile for each of those in turn, one under another.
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
        let side = affordable_side(MOVING_BUDGET, run.network().cost()).clamp(12, 28);
        draw(
            run,
            pass,
            Grid::cached(&mut self.grid, run, *home, side),
            &request.pages,
            &request.palette,
        )
    }
}

fn draw(run: &Run, pass: &mut Pass, grid: &Grid, pages: &[usize], palette: &Palette) -> Diagram {
    let layers = &run.network().layers;
    let sizes =
        [layers[0].size.inputs].into_iter().chain(layers.iter().map(|layer| layer.size.units));
    let shown = |(column, units): (usize, usize)| -> Vec<usize> {
        let first = pages.get(column).map_or(0, |&first| first.min(units.saturating_sub(PAGE)));
        if units <= WHOLE_COLUMN { 0..units } else { first..first + PAGE }.collect()
    };
    let columns: Vec<_> = sizes.enumerate().map(shown).collect();
    let mut neurons = Vec::new();
    for (layer, units) in columns[1..].iter().enumerate() {
        neurons.extend(units.iter().map(|&unit| Neuron { layer, unit }));
    }
    let activations =
        grid.places.activations(run, pass, neurons.iter().copied().map(Signal::Output).collect());

    let side = if grid.rows > 2 { grid.columns } else { 48 };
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
    for &input in &columns[0] {
        let values: Vec<_> =
            (0..grid.count()).map(|node| grid.places.examples.inputs(node)[input]).collect();
        tile(Activation::Linear, input, &values);
    }
    for neuron in neurons {
        tile(layers[neuron.layer].activation, neuron.unit, activations.get(Signal::Output(neuron)));
    }
    Diagram {
        weights: Floats::by_layer(run.network(), &run.network().parameters),
        columns,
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
