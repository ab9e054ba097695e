//! L1 and L2 penalties, on the kernels and never on the biases.

use super::Network;
use crate::kernels::{Lanes, scalars_mut, sign, splat};

/// Adds `l1 Σ|w| + l2 Σw²` to a loss.
pub struct Penalty {
    /// Laid out like the parameters: 1 at a kernel's weight, and 0 elsewhere.
    in_kernel: Vec<Lanes>,
}

impl Penalty {
    pub fn new(network: &Network) -> Self {
        let mut in_kernel = vec![Lanes::ZERO; network.parameters.len()];
        for layer in &network.layers {
            let kernel = layer.size.inputs * layer.size.units;
            scalars_mut(&mut in_kernel[layer.vectors.clone()])[..kernel].fill(1.0);
        }
        Self { in_kernel }
    }

    pub fn value(&self, l1: f64, l2: f64, network: &Network) -> f32 {
        self.total(l1, l2, network, std::iter::repeat(()), |(), _| {})
    }

    /// Returns the penalty, and adds its slope to the gradient.
    pub fn apply(&self, l1: f64, l2: f64, network: &Network, gradient: &mut [Lanes]) -> f32 {
        self.total(l1, l2, network, gradient.iter_mut(), |g, slope| *g += slope)
    }

    #[inline(always)]
    fn total<T>(
        &self,
        l1: f64,
        l2: f64,
        network: &Network,
        places: impl Iterator<Item = T>,
        add_slope: impl Fn(T, Lanes),
    ) -> f32 {
        if l1 == 0.0 && l2 == 0.0 {
            return 0.0;
        }
        let (l1, l2) = (splat(l1 as f32), splat(l2 as f32));
        let mut total = Lanes::ZERO;
        for ((&w, &counts), place) in network.parameters.iter().zip(&self.in_kernel).zip(places) {
            let w = w * counts;
            let pull = l1 * sign(w) + l2 * w;
            total += pull * w;
            add_slope(place, pull + l2 * w);
        }
        total.reduce_add()
    }
}
