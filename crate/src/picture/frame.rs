//! One moment of a run, ready to draw. Every part of it is of the same weights and settings.

use super::buffers::{Bytes, Floats};
use super::curves::Prediction;
use super::hidden::HiddenSpace;
use super::losses::Losses;
use super::plot::Plot;
use super::points::{Dots, Points};
use super::setup::Setup;
use super::thumbnails::Diagram;
use crate::config::Position;
use crate::kernels::Lanes;
use crate::net::Network;
use crate::train::{Diagnosis, Line, Metrics, Probe, Roc};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Frame {
    /// Null when it is as in the last frame, and so is `scenery`.
    pub setup: Option<Setup>,
    pub scenery: Option<Scenery>,
    /// The furthest position that the timeline has reached.
    pub reached: Position,
    /// Where a link must aim, to open on this moment.
    pub bookmark: Position,
    pub metrics: Metrics,
    /// The scores are of the points shown, which are only a sample.
    pub estimated: bool,
    /// Asking again at rest would give a sharper picture or exact scores.
    pub rough: bool,
    /// For the training points, then the test points.
    pub roc: [Option<Roc>; 2],
    pub diagnosis: Option<Diagnosis>,
    pub plot: Plot,
    /// The predicted class of each point shown.
    pub verdicts: Bytes,
    pub sprinkles: Option<Dots>,
    pub losses: Losses,
    /// With no hidden layer, each output's sum in the data's own units.
    pub equations: Vec<Line>,
    /// For each layer: `[input][unit]`, and then the biases.
    pub weights: Vec<Floats>,
    pub diagram: Option<Diagram>,
    pub probe: Option<Probed>,
    pub hidden: Option<HiddenSpace>,
    pub predictions: Vec<Prediction>,
}

/// The part of the plot that does not move with the weights.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Scenery {
    pub points: Points,
    /// The true curve, or the best possible boundary.
    pub truth: Floats,
    /// The best possible rule's, on the training points and then the test points.
    pub best_accuracy: [Option<f64>; 2],
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Probed {
    pub place: Vec<f64>,
    pub inputs: Vec<f32>,
    /// For each layer.
    pub sums: Vec<Floats>,
    pub outputs: Vec<Floats>,
    pub value: f64,
    pub class: Option<usize>,
    /// The rest is only there at one of the data's points.
    pub targets: Vec<f32>,
    pub loss: Option<f32>,
    /// Laid out like the weights.
    pub gradients: Vec<Floats>,
}

/// Anything that is laid out like the parameters, layer by layer.
pub fn by_layer(network: &Network, all: &[Lanes]) -> Vec<Floats> {
    let values = |layer: &crate::net::Layer| {
        layer.view(all).to_slice().map(<[f32]>::to_vec).unwrap_or_default()
    };
    network.layers.iter().map(values).map(Floats).collect()
}

impl Probed {
    pub fn new(probe: Probe, network: &Network) -> Self {
        let Probe { place, inputs, layers, value, class, error } = probe;
        let part = |i: usize| {
            layers.iter().map(|layer| Floats(layer.iter().map(|pair| pair[i]).collect())).collect()
        };
        let (targets, loss, gradients) = error.map_or_else(Default::default, |error| {
            (error.targets, Some(error.loss), by_layer(network, &error.gradient))
        });
        Self {
            place,
            inputs,
            sums: part(0),
            outputs: part(1),
            value,
            class,
            targets,
            loss,
            gradients,
        }
    }
}
