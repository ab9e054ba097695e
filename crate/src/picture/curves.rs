//! The picture of a regression on one input.

use super::window::{padded, share};
use super::{buffers::Floats, grid::Grid, lines, look::PlotLook, plot::Plot, regions};
use crate::net::{Network, Neuron};
use crate::train::{Run, Survey, Tap};
use serde::Serialize;
use tsify::Tsify;

/// A prediction beside the truth, where that is known.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Prediction {
    pub x: f64,
    pub predicted: Option<f64>,
    pub truth: Option<f64>,
}

/// The neurons that feed the output.
fn feeders(network: &Network) -> Vec<Tap> {
    network
        .layers
        .len()
        .checked_sub(2)
        .map_or(Vec::new(), |layer| Tap::layer(network, layer, Tap::Output))
}

pub fn taps(network: &Network, look: &PlotLook) -> Vec<Tap> {
    if look.parts { feeders(network) } else { Vec::new() }
}

pub fn draw(
    plot: &mut Plot,
    run: &Run,
    grid: &Grid,
    survey: &Survey,
    look: &PlotLook,
    lined: &[Neuron],
) {
    let (network, scale) = (run.network(), run.corpus.encoder.targets[0]);
    let last = network.layers.len() - 1;
    let heights = |values: &[f32], weight: f32| -> Vec<f32> {
        values
            .iter()
            .map(|&value| share(scale.undo((weight * value).into()), grid.window.y))
            .collect()
    };
    let curve = |heights: &[f32]| {
        Floats::path(&mut heights.iter().enumerate().map(|(i, &v)| [grid.across(i as f32), v]))
    };

    let predicted = heights(survey.get(Tap::Output(Neuron { layer: last, unit: 0 })), 1.0);
    plot.boundary = curve(&predicted);
    let kinks =
        |&neuron: &Neuron| lines::kinks(neuron, survey.get(Tap::Sum(neuron)), grid, &predicted);
    plot.lines = lined.iter().filter_map(kinks).collect();
    let part = |(unit, &tap): (usize, &Tap)| {
        curve(&heights(survey.get(tap), network.weights(last)[[unit, 0]]))
    };
    plot.parts = taps(network, look).iter().enumerate().map(part).collect();
    if let Some(neuron) = look.chosen {
        let outputs = survey.get(Tap::Output(neuron));
        let range = regions::neuron_range(network.layers[neuron.layer].activation, outputs);
        let own: Vec<_> =
            outputs.iter().map(|&output| share(output.into(), padded(range))).collect();
        (plot.own, plot.range) = (curve(&own), Some(padded(range)));
    }
}

/// Up to 100 predictions across a range. Whole ends 10 to 99 apart give each whole number.
pub fn predictions(run: &Run, [from, to]: [f64; 2]) -> Vec<Prediction> {
    let whole =
        from.fract() == 0.0 && to.fract() == 0.0 && (10.0..100.0).contains(&(to - from).abs());
    let steps = if whole {
        (to - from).abs() as usize
    } else if from == to {
        0
    } else {
        20
    };
    let prediction = |step: usize| {
        let x = from + (to - from) * step as f64 / steps.max(1) as f64;
        let predicted = run.predict(&[vec![x]]).ok().map(|rows| rows[0][0]);
        let truth = run.corpus.data.truth.as_ref().map(|truth| truth.score(&[x], 0));
        Prediction { x, predicted, truth: truth.filter(|value| value.is_finite()) }
    };
    (0..=steps).map(prediction).collect()
}
