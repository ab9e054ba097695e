//! A small picture of each input and neuron in the network diagram.

use super::buffers::{Bytes, Pixels};
use super::window::{padded, share};
use super::{Palette, grid::Grid, regions};
use crate::limits;
use crate::net::{Activation, Neuron, Pass};
use crate::train::{Run, Tap};

/// One tile under another: the network's inputs first, then the neurons asked for.
pub fn draw(
    run: &Run,
    pass: &mut Pass,
    grid: &Grid,
    neurons: &[Neuron],
    palette: &Palette,
) -> Pixels {
    let survey = grid.places.survey(run, pass, neurons.iter().copied().map(Tap::Output).collect());
    let side = if grid.rows > 2 { grid.columns } else { 40 };
    let mut data = Vec::new();
    let mut tile = |activation, values: &[f32]| {
        let range = regions::neuron_range(activation, values);
        match grid.rows {
            1 | 2 => filled_curve(&values[..grid.columns], range, side, palette, &mut data),
            _ => data.extend(regions::values(grid, values, range, palette, 0.9).data.0),
        }
    };
    for input in 0..run.settings.features.len().min(limits::FEATURES) {
        let values: Vec<_> =
            (0..grid.count()).map(|node| grid.places.examples.inputs(node)[input]).collect();
        tile(Activation::Linear, &values);
    }
    for &neuron in neurons {
        tile(run.network().layers[neuron.layer].activation, survey.get(Tap::Output(neuron)));
    }
    Pixels { width: side, height: data.len() / (4 * side), data: Bytes(data) }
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
        let covered = |&top: &f32| top.clamp(low, low + 1.0) - 0f32.clamp(low, low + 1.0);
        data.extend(heights.iter().flat_map(|top| palette.signed(covered(top), 0.85)));
    }
}
