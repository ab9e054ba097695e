//! Losses, scaled as in Keras, and their gradients.

use super::Activation;
use super::activation::{column_indices, column_max};
use crate::kernels::{Lanes, flush_tiny_gradient, ln, sign, splat};
use crate::names::named;

named! {
    Loss {
        Mse = "mse",
        /// Half of that, as in most textbooks, which makes its derivative the plain error.
        HalfMse = "half_mse",
        Mae = "mae",
        Huber = "huber",
        Bce = "bce",
        Cce = "cce",
        /// How far a point lies on the wrong side. With SGD at batch 1, this is Rosenblatt's rule.
        Perceptron = "perceptron",
    }
}

const ZERO: Lanes = Lanes::ZERO;
const ONE: Lanes = Lanes::ONE;

/// The output layer's matrices and the targets, for one block of samples.
pub(super) struct OutputLayer<'a> {
    pub activation: Activation,
    pub sums: &'a [Lanes],
    pub outputs: &'a [Lanes],
    pub targets: &'a [Lanes],
    /// One row: each sample's weight in the mean loss. Zero in the padding lanes.
    pub sample_weights: &'a [Lanes],
}

impl Loss {
    /// The output activation that this loss is defined on, if it needs one.
    pub fn required_output(self) -> Option<Activation> {
        match self {
            Self::Bce => Some(Activation::Sigmoid),
            Self::Cce => Some(Activation::Softmax),
            Self::Perceptron => Some(Activation::Step),
            Self::Mse | Self::HalfMse | Self::Mae | Self::Huber => None,
        }
    }

    /// Whether it can train an output with this activation. A step has no slope to follow.
    pub fn suits(self, output: Activation) -> bool {
        self.required_output().map_or(output != Activation::Step, |required| required == output)
    }

    /// What one sample's loss is divided by. Most losses average over the outputs, but categorical
    /// cross-entropy sums over them.
    pub(super) fn divisor(self, outputs: usize) -> usize {
        if self == Self::Cce { 1 } else { outputs }
    }

    /// Returns the loss, and writes its gradient at the output layer's sums into `deltas`.
    #[inline]
    pub(super) fn evaluate(self, layer: &OutputLayer, deltas: &mut [Lanes]) -> f32 {
        let total = match self {
            Self::Mse => {
                sum_terms(layer, deltas, |_, y, t| ((y - t) * (y - t), splat(2.0) * (y - t)))
            }
            Self::HalfMse => {
                sum_terms(layer, deltas, |_, y, t| (splat(0.5) * (y - t) * (y - t), y - t))
            }
            Self::Mae => sum_terms(layer, deltas, |_, y, t| ((y - t).abs(), sign(y - t))),
            Self::Huber => sum_terms(layer, deltas, |_, y, t| {
                let derivative = (y - t).fast_max(-ONE).fast_min(ONE);
                (derivative * (y - t - splat(0.5) * derivative), derivative)
            }),
            Self::Bce => binary_cross_entropy(layer, deltas),
            Self::Cce => categorical_cross_entropy(layer, deltas),
            Self::Perceptron => sum_terms(layer, deltas, |z, _, t| {
                // A point on the line is a mistake too, or weights of zero would never move.
                let side = t + t - ONE;
                ((-side * z).fast_max(ZERO), (side * z).simd_le(ZERO) & -side)
            }),
        };
        // A loss that is defined on one activation gives the gradient at the sums directly, and
        // a linear output leaves it as it is.
        if self.required_output().is_none() && layer.activation != Activation::Linear {
            layer.activation.backward(
                layer.sums,
                layer.outputs,
                deltas,
                layer.sample_weights.len(),
            );
        }
        total.reduce_add()
    }
}

/// Adds up `term(sum, output, target)`, which returns one term of the loss and its derivative.
#[inline(always)]
fn sum_terms(
    layer: &OutputLayer,
    deltas: &mut [Lanes],
    term: impl Fn(Lanes, Lanes, Lanes) -> (Lanes, Lanes),
) -> Lanes {
    let OutputLayer { sums, outputs, targets, sample_weights, .. } = *layer;
    let (mut total, mut v) = (ZERO, 0);
    for (((delta, &z), &y), &t) in deltas.iter_mut().zip(sums).zip(outputs).zip(targets) {
        let (loss, derivative) = term(z, y, t);
        total += loss * sample_weights[v];
        *delta = derivative * sample_weights[v];
        v = if v + 1 < sample_weights.len() { v + 1 } else { 0 };
    }
    total
}

/// Written in the logit z, since ln(y) is infinite once y rounds to 0 or 1:
/// the loss is max(z, 0) - z t - ln(the larger of y and 1 - y).
#[inline(always)]
fn binary_cross_entropy(layer: &OutputLayer, deltas: &mut [Lanes]) -> Lanes {
    let linear =
        sum_terms(layer, deltas, |z, y, t| (z.fast_max(ZERO) - z * t, flush_tiny_gradient(y - t)));
    // A row's logarithms are summed as the logarithm of one product. Every factor is at least 1/2
    // and `Pass::new` keeps rows short, so the product cannot underflow.
    let OutputLayer { outputs, sample_weights, .. } = *layer;
    let is_sample = sample_weights[sample_weights.len() - 1].simd_gt(ZERO);
    outputs.chunks(sample_weights.len()).fold(linear, |total, row| {
        let larger_probability = |y: Lanes| y.fast_max(ONE - y);
        let [whole @ .., last] = row else { return total };
        let product = whole.iter().fold(ONE, |product, &y| product * larger_probability(y));
        let product = product * is_sample.select(larger_probability(*last), ONE);
        total - ln(product) * sample_weights[0]
    })
}

fn categorical_cross_entropy(layer: &OutputLayer, deltas: &mut [Lanes]) -> Lanes {
    let OutputLayer { sums: z, outputs: y, targets: t, sample_weights, .. } = *layer;
    let width = sample_weights.len();
    let mut total = ZERO;
    for (v, &weight) in sample_weights.iter().enumerate() {
        // -ln y[i] = -ln(max y) + (max z - z[i]), which stays finite even if y[i] underflows.
        let (max_logit, min_loss) = (column_max(z, v, width), -ln(column_max(y, v, width)));
        for i in column_indices(z, v, width) {
            total += t[i] * (min_loss + (max_logit - z[i])) * weight;
            deltas[i] = flush_tiny_gradient(y[i] - t[i]) * weight;
        }
    }
    total
}
