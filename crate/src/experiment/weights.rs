//! A network's weights as plain lists, the form in which they are given and taken.

use crate::kernels::{Dense, Lanes};
use crate::net::{Layer, Network};
use crate::problem::{Cause, Result, exactly, matrix, numbers, whole};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LayerWeights {
    /// `[input][unit]`
    pub kernel: Vec<Vec<f64>>,
    pub bias: Vec<f64>,
}

/// One weight's place in a network.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Weight {
    pub layer: usize,
    pub unit: usize,
    /// The input that it multiplies. One past the last input is the bias.
    pub input: usize,
}

impl Weight {
    /// Refused unless layers of these sizes have it.
    pub fn check(self, shape: &[Dense]) -> Result<()> {
        let last = shape.len().checked_sub(1).ok_or(Cause::Missing.at("layers"))?;
        let size = shape[whole("layer", self.layer as f64, 0, last)?];
        whole("unit", self.unit as f64, 0, size.units - 1)?;
        whole("input", self.input as f64, 0, size.inputs).map(drop)
    }
}

impl LayerWeights {
    pub fn of(network: &Network) -> Vec<Self> {
        Self::laid_out(network, &network.parameters)
    }

    /// Anything that is laid out like the network's parameters, such as a gradient.
    pub fn laid_out(network: &Network, all: &[Lanes]) -> Vec<Self> {
        let layer = |layer: &Layer| {
            let weights = layer.view(all).mapv(f64::from);
            let mut kernel: Vec<_> = weights.outer_iter().map(|row| row.to_vec()).collect();
            Self { bias: kernel.pop().unwrap_or_default(), kernel }
        };
        network.layers.iter().map(layer).collect()
    }

    pub fn check(weights: &[Self], shape: &[Dense]) -> Result<()> {
        exactly("weights", weights.len(), shape.len())?;
        for (index, (Self { kernel, bias }, layer)) in weights.iter().zip(shape).enumerate() {
            exactly("kernel", kernel.len(), layer.inputs)
                .and_then(|()| matrix("kernel", kernel, layer.units, f32::MAX.into()))
                .and_then(|()| numbers("bias", bias, layer.units, f32::MAX.into()))
                .map_err(|problem| problem.within_item("weights", index))?;
        }
        Ok(())
    }

    /// The weights must have passed `check`.
    pub fn load(weights: &[Self], network: &mut Network) {
        for (index, Self { kernel, bias }) in weights.iter().enumerate() {
            let values = kernel.iter().flatten().chain(bias);
            network
                .weights_mut(index)
                .iter_mut()
                .zip(values)
                .for_each(|(w, &value)| *w = value as f32);
        }
    }
}
