//! Turns the output layer's sums into a class.

use crate::experiment::{Encoding, OutputLayer};
use crate::net::Activation;

/// It works on the sums, not the outputs, which stay apart long after a sigmoid has saturated.
#[derive(Clone, Copy, PartialEq)]
pub struct Classifier {
    pub output: OutputLayer,
    /// For two classes: the sum above which the answer is the positive class.
    pub cut: f32,
}

impl Classifier {
    /// `threshold` runs from 0, at the negative class's target, to 1 at the positive class's.
    pub fn new(output: OutputLayer, threshold: f64) -> Self {
        let threshold = threshold.clamp(1e-6, 1.0 - 1e-6);
        let logit = libm::log(threshold / (1.0 - threshold));
        let cut = match (output.activation, output.encoding) {
            (Activation::Step, _) => 0.0,
            (Activation::Tanh, _) => logit / 2.0,
            (Activation::Linear, Encoding::PlusMinus | Encoding::OneHot) => 2.0 * threshold - 1.0,
            (Activation::Linear, Encoding::ZeroOne) => threshold,
            _ => logit,
        };
        Self { output, cut: cut as f32 }
    }

    /// For two classes: positive where the answer is the positive class. `sum(unit)` gives the
    /// output layer's sums.
    #[inline(always)]
    pub fn margin(self, sum: impl Fn(usize) -> f32) -> f32 {
        (if self.output.units == 2 { sum(1) - sum(0) } else { sum(0) }) - self.cut
    }

    /// The answer, and by how much its sum leads the next best.
    #[inline(always)]
    pub fn classify(self, sum: impl Fn(usize) -> f32) -> (usize, f32) {
        if self.output.units <= 2 {
            let margin = self.margin(sum);
            return (usize::from(margin > 0.0), margin.abs());
        }
        let (best, top, second) = leaders(self.output.units, sum);
        (best, top - second)
    }
}

/// The class with the highest score, that score, and the next highest.
#[inline(always)]
pub fn leaders(classes: usize, score: impl Fn(usize) -> f32) -> (usize, f32, f32) {
    let (mut best, mut top, mut second) = (0, score(0), f32::MIN);
    for class in 1..classes {
        let value = score(class);
        let beaten = if value > top { top } else { value };
        second = if beaten > second { beaten } else { second };
        (best, top) = if value > top { (class, value) } else { (best, top) };
    }
    (best, top, second)
}
