//! Starting weights.

use super::Network;
use crate::kernels::Dense;
use crate::names::named;
use crate::random::{Random, Stream, normal, uniform};

named! {
    Init {
        /// Uniform, with a variance of 2 / (inputs + units): Keras's `glorot_uniform`.
        Glorot = "glorot",
        /// Uniform, with a variance of 2 / inputs: Keras's `he_uniform`.
        He = "he",
        /// N(0, 1)
        Normal = "normal",
        Zero = "zero",
        /// Tenths from -0.9 to 0.9, but never zero: numbers to work with by hand.
        Blackboard = "blackboard",
    }
}

impl Init {
    fn draw(self, Dense { inputs, units }: Dense, random: &mut Random) -> f32 {
        let mut spread = |fan: usize| uniform(random, -1.0, 1.0) * (6.0 / fan as f64).sqrt();
        (match self {
            Self::Glorot => spread(inputs + units),
            Self::He => spread(inputs),
            Self::Normal => normal(random),
            Self::Zero => 0.0,
            Self::Blackboard => {
                let draw = uniform(random, -9.0, 9.0);
                (draw.abs().floor() + 1.0).copysign(draw) / 10.0
            }
        }) as f32
    }
}

pub fn initialize(network: &mut Network, kernel: Init, bias: Init, seed: u64) {
    for layer in 0..network.layers.len() {
        let size = network.layers[layer].size;
        let mut random = Stream::Weights(layer).open(seed);
        // Neuron by neuron, so that adding one leaves the others' random draws unchanged.
        for mut neuron in network.weights_mut(layer).columns_mut() {
            for (input, weight) in neuron.iter_mut().enumerate() {
                *weight = if input < size.inputs { kernel } else { bias }.draw(size, &mut random);
            }
        }
    }
}
