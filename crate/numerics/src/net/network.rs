//! A network's shape and its parameters.

use super::Activation;
use crate::kernels::{Dense, Lanes, scalars, scalars_mut};
use ndarray::{ArrayView2, ArrayViewMut2};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Layer {
    pub size: Dense,
    pub activation: Activation,
    /// The units that the reader has switched off, whose output is always zero.
    pub off: Vec<usize>,
    /// Where its parameters lie among the network's.
    pub(super) vectors: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Network {
    pub layers: Vec<Layer>,
    /// Every weight and bias in one row, so that an optimiser's update is one loop.
    /// Each layer is padded with zeros to a whole number of vectors.
    pub parameters: Vec<Lanes>,
}

impl Network {
    /// A network of zeros. `layers` gives each one's units and activation, the output's too.
    pub fn new(mut inputs: usize, layers: &[(usize, Activation)]) -> Self {
        let mut end = 0;
        let layers = layers.iter().map(|&(units, activation)| {
            let size = Dense { inputs: std::mem::replace(&mut inputs, units), units };
            let start = end;
            end += size.vector_count();
            Layer { size, activation, off: Vec::new(), vectors: start..end }
        });
        Self { layers: layers.collect(), parameters: vec![Lanes::ZERO; end] }
    }

    pub fn output(&self) -> &Layer {
        &self.layers[self.layers.len() - 1]
    }

    /// One layer's weights as `[input][unit]`, with the biases as the last row.
    pub fn weights(&self, layer: usize) -> ArrayView2<'_, f32> {
        self.layers[layer].view(&self.parameters)
    }

    pub fn weights_mut(&mut self, layer: usize) -> ArrayViewMut2<'_, f32> {
        let Layer { size, ref vectors, .. } = self.layers[layer];
        let values = scalars_mut(&mut self.parameters[vectors.clone()]);
        ArrayViewMut2::from_shape((size.inputs + 1, size.units), values).expect("a layer's size")
    }

    /// Its weights and biases.
    pub fn parameter_count(&self) -> usize {
        self.layers.iter().map(|layer| (layer.size.inputs + 1) * layer.size.units).sum()
    }

    /// The work in one sample's forward pass, in multiplies or their like.
    pub fn cost(&self) -> usize {
        const ACTIVATION: usize = 12;
        self.layers.iter().map(|layer| (layer.size.inputs + ACTIVATION) * layer.size.units).sum()
    }
}

impl Layer {
    /// This layer's part of anything that is laid out like the parameters, such as a gradient.
    pub fn view<'a>(&self, all: &'a [Lanes]) -> ArrayView2<'a, f32> {
        let values = scalars(&all[self.vectors.clone()]);
        ArrayView2::from_shape((self.size.inputs + 1, self.size.units), values)
            .expect("a layer's size")
    }
}
