//! The picture of a regression on one input.

use super::window::{Window, padded, share};
use super::{
    buffers::Floats,
    grid::Grid,
    lines,
    plot::{Plot, PlotRequest},
    regions,
};
use crate::experiment::Neuron;
use crate::net::{Network, Pass};
use crate::train::{Activations, Run, Signal};

/// The neurons that feed the output.
fn feeders(network: &Network) -> Vec<Signal> {
    network
        .layers
        .len()
        .checked_sub(2)
        .map_or(Vec::new(), |layer| Signal::layer(network, layer, Signal::Output))
}

pub fn signals(network: &Network, request: &PlotRequest) -> Vec<Signal> {
    if request.parts { feeders(network) } else { Vec::new() }
}

/// An upright line from each of these points to the curve.
pub fn residuals(run: &Run, pass: &mut Pass, rows: &[u32], window: Window) -> Floats {
    let (network, mut path) = (run.network(), Floats::default());
    let output = Signal::Output(Neuron { layer: network.layers.len() - 1, unit: 0 });
    let activations = Activations::take(vec![output], network, pass, (&run.data.examples, rows));
    for (&row, &predicted) in rows.iter().zip(activations.get(output)) {
        let (x, y) = run.data.points.point(row as usize);
        path.line_to(window.to_unit(x[0], y[0]));
        path.line_to(window.to_unit(x[0], run.data.encoder.targets[0].undo(predicted.into())));
        path.lift();
    }
    path
}

pub fn draw(
    plot: &mut Plot,
    run: &Run,
    grid: &Grid,
    activations: &Activations,
    request: &PlotRequest,
    lined: &[Neuron],
) {
    let (network, scale) = (run.network(), run.data.encoder.targets[0]);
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

    let predicted = heights(activations.get(Signal::Output(Neuron { layer: last, unit: 0 })), 1.0);
    plot.boundary = curve(&predicted);
    let kinks = |&neuron: &Neuron| {
        lines::kinks(neuron, activations.get(Signal::Sum(neuron)), grid, &predicted)
    };
    plot.lines = lined.iter().filter_map(kinks).collect();
    let part = |(unit, &signal): (usize, &Signal)| {
        curve(&heights(activations.get(signal), network.weights(last)[[unit, 0]]))
    };
    plot.parts = signals(network, request).iter().enumerate().map(part).collect();
    if let Some(neuron) = request.chosen {
        let outputs = activations.get(Signal::Output(neuron));
        let range = regions::neuron_range(network.layers[neuron.layer].activation, outputs);
        let own: Vec<_> =
            outputs.iter().map(|&output| share(output.into(), padded(range))).collect();
        (plot.own, plot.range) = (curve(&own), Some(padded(range)));
    }
}
