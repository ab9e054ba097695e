//! L1 and L2 penalties, on the weights and never on the biases.

use super::Network;
use crate::kernels::{Lanes, scalars_mut, sign, splat};

/// Adds `l1 Σ|w| + l2 Σw²` to a loss.
pub struct Penalty {
    /// Laid out like the parameters: 1 at a weight, and 0 at a bias or padding.
    weight_mask: Vec<Lanes>,
}

impl Penalty {
    pub fn new(network: &Network) -> Self {
        let mut weight_mask = vec![Lanes::ZERO; network.parameters.len()];
        for layer in &network.layers {
            let weight_count = layer.size.inputs * layer.size.units;
            scalars_mut(&mut weight_mask[layer.vectors.clone()])[..weight_count].fill(1.0);
        }
        Self { weight_mask }
    }

    #[inline(always)]
    pub fn value(&self, l1: f64, l2: f64, network: &Network) -> f32 {
        if l1 == 0.0 && l2 == 0.0 { 0.0 } else { self.total(l1, l2, network, None) }
    }

    /// Returns the penalty, and adds its derivative to the gradient.
    #[inline(always)]
    pub fn apply(&self, l1: f64, l2: f64, network: &Network, gradient: &mut [Lanes]) -> f32 {
        if l1 == 0.0 && l2 == 0.0 { 0.0 } else { self.total(l1, l2, network, Some(gradient)) }
    }

    fn total(
        &self,
        l1: f64,
        l2: f64,
        network: &Network,
        mut gradient: Option<&mut [Lanes]>,
    ) -> f32 {
        let (l1, l2) = (splat(l1 as f32), splat(l2 as f32));
        let mut total = Lanes::ZERO;
        for (i, (&w, &mask)) in network.parameters.iter().zip(&self.weight_mask).enumerate() {
            let w = w * mask;
            // The penalty is factor × w, and its derivative is factor + l2 w.
            let factor = l1 * sign(w) + l2 * w;
            total += factor * w;
            if let Some(gradient) = &mut gradient {
                gradient[i] += factor + l2 * w;
            }
        }
        total.reduce_add()
    }
}
