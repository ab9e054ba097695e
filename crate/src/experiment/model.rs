//! A network's layers, and where its starting weights come from.

use super::{LayerWeights, OutputLayer};
use crate::limits;
use crate::names::Named;
use crate::net::{Activation, Init};
use crate::problem::{Cause, Result, at_most, whole};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub hidden: Vec<HiddenLayer>,
    /// No one has chosen their sizes, so other data brings its own usual ones.
    pub has_usual_sizes: bool,
    pub output: OutputLayer,
    pub kernel_init: Init,
    pub bias_init: Init,
    /// Starting weights that were given, in place of random ones.
    pub weights: Option<Vec<LayerWeights>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct HiddenLayer {
    pub units: usize,
    pub activation: Activation,
}

/// A hidden layer as it is written down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LayerConfig {
    pub units: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub activation: Option<Activation>,
}

/// A neuron's place. Layer 0 is the first after the inputs, and the last layer is the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Neuron {
    pub layer: usize,
    pub unit: usize,
}

impl Model {
    /// Each layer's units and activation, the output's too.
    pub fn layers(&self) -> Vec<(usize, Activation)> {
        let hidden = self.hidden.iter().map(|layer| (layer.units, layer.activation));
        hidden.chain([(self.output.units, self.output.activation)]).collect()
    }

    pub fn has(&self, Neuron { layer, unit }: Neuron) -> bool {
        self.layers().get(layer).is_some_and(|&(units, _)| unit < units)
    }

    /// The units of the largest hidden layer.
    pub fn widest(&self) -> usize {
        self.hidden.iter().map(|layer| layer.units).max().unwrap_or(0)
    }

    /// Whether any hidden layer is more than linear.
    pub fn is_nonlinear(&self) -> bool {
        self.hidden.iter().any(|layer| layer.activation != Activation::Linear)
    }

    /// The hidden layers at another depth and width. New ones take the last one's activation.
    pub fn reshaped(&self, depth: usize, units: f64) -> Vec<LayerConfig> {
        let layer = |index: usize| {
            let old = self.hidden.get(index).or(self.hidden.last());
            LayerConfig { units, activation: old.map(|layer| layer.activation) }
        };
        (0..depth).map(layer).collect()
    }
}

impl HiddenLayer {
    pub fn activations() -> Vec<Activation> {
        Activation::ALL.iter().copied().filter(|&each| !each.is_for_classes()).collect()
    }

    /// `activation` is for the layers that name none.
    pub(super) fn resolve(layers: &[LayerConfig], activation: Activation) -> Result<Vec<Self>> {
        at_most("layers", layers.len(), limits::HIDDEN_LAYERS)?;
        let activation = for_hidden_layer(activation)?;
        let resolve = |layer: &LayerConfig| -> Result<Self> {
            Ok(Self {
                units: whole("units", layer.units, 1, limits::UNITS)?,
                activation: for_hidden_layer(layer.activation.unwrap_or(activation))?,
            })
        };
        let named = |(i, layer)| resolve(layer).map_err(|problem| problem.within_item("layers", i));
        layers.iter().enumerate().map(named).collect()
    }
}

fn for_hidden_layer(activation: Activation) -> Result<Activation> {
    if !activation.is_for_classes() {
        return Ok(activation);
    }
    let known: Vec<_> = HiddenLayer::activations().into_iter().map(Activation::name).collect();
    Err(Cause::unknown_value(activation.name(), &known).at("activation"))
}

impl LayerConfig {
    pub fn list(units: &[u8]) -> Vec<Self> {
        units.iter().map(|&units| Self { units: units.into(), activation: None }).collect()
    }
}
