//! A network's weights as plain lists, the form in which they are given and taken.

use crate::kernels::Dense;
use crate::net::Network;
use crate::problem::{Result, exactly, matrix, numbers};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LayerWeights {
    /// `[input][unit]`
    pub kernel: Vec<Vec<f64>>,
    pub bias: Vec<f64>,
}

impl LayerWeights {
    pub fn of(network: &Network) -> Vec<Self> {
        let layer = |index| {
            let weights = network.weights(index).mapv(f64::from);
            let mut kernel: Vec<_> = weights.outer_iter().map(|row| row.to_vec()).collect();
            Self { bias: kernel.pop().unwrap_or_default(), kernel }
        };
        (0..network.layers.len()).map(layer).collect()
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
