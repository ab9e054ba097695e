//! The mean loss and gradient over some rows, which can pause between blocks.

use super::Budget;
use crate::kernels::Lanes;
use crate::net::{Dropout, Examples, Loss, Network, Pass};

/// The work of a step on this many samples, given that of one sample's forward pass. The backward
/// pass costs twice that, and a step's fixed part as much as a few samples.
#[inline]
pub fn step_cost(forward: usize, samples: usize) -> usize {
    3 * forward * (samples + 8)
}

/// What a gradient is taken of.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub examples: &'a Examples,
    pub rows: &'a [u32],
    pub loss: Loss,
    pub dropout: Option<Dropout>,
}

pub struct GradientMeter {
    /// Laid out like the parameters.
    pub gradient: Vec<Lanes>,
    /// The rows that were done when it paused, and their part of the loss.
    partial: (usize, f64),
}

impl GradientMeter {
    pub fn new(network: &Network) -> Self {
        Self { gradient: vec![Lanes::ZERO; network.parameters.len()], partial: (0, 0.0) }
    }

    /// The gradient, all at once.
    pub fn measure(network: &Network, pass: &mut Pass, batch: Batch) -> Vec<Lanes> {
        let mut meter = Self::new(network);
        meter.advance(network, pass, batch, &mut Budget::unlimited());
        meter.gradient
    }

    /// Adds to the gradient. Returns the loss once every row is done, and None if the budget ran
    /// out first.
    #[inline(always)]
    pub fn advance(
        &mut self,
        network: &Network,
        pass: &mut Pass,
        Batch { examples, rows, loss, dropout }: Batch,
        budget: &mut Budget,
    ) -> Option<f64> {
        let (mut done, mut total) = std::mem::take(&mut self.partial);
        while done < rows.len() {
            if budget.is_spent() {
                self.partial = (done, total);
                return None;
            }
            let block = &rows[done..rows.len().min(done + pass.capacity)];
            pass.forward_with_dropout(network, examples, block, dropout);
            total += f64::from(pass.loss(network, loss, rows.len()));
            pass.backward(network, &mut self.gradient);
            done += block.len();
            budget.spend(step_cost(pass.sample_cost, block.len()));
        }
        Some(total)
    }

    pub fn reset(&mut self) {
        self.gradient.fill(Lanes::ZERO);
        self.partial = (0, 0.0);
    }
}
