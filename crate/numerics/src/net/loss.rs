//! Losses, scaled as in Keras, and their gradients.

use super::Activation;
use super::activation::{across, largest};
use crate::kernels::{Lanes, flush_tiny_gradient, ln, sign, splat};
use crate::names::named;

named! {
    Loss {
        Mse = "mse",
        Mae = "mae",
        Huber = "huber",
        Bce = "bce",
        Cce = "cce",
    }
}

const ZERO: Lanes = Lanes::ZERO;
const ONE: Lanes = Lanes::ONE;

/// The output layer's sheets for one block of samples.
pub(super) struct Answers<'a> {
    pub activation: Activation,
    pub sums: &'a [Lanes],
    pub outputs: &'a [Lanes],
    pub targets: &'a [Lanes],
    /// One row: what each sample counts for in the mean. Zero in the spare lanes.
    pub shares: &'a [Lanes],
}

impl Loss {
    /// The output activation that this loss is defined on, if it needs one.
    pub fn required_output(self) -> Option<Activation> {
        match self {
            Self::Bce => Some(Activation::Sigmoid),
            Self::Cce => Some(Activation::Softmax),
            Self::Mse | Self::Mae | Self::Huber => None,
        }
    }

    /// How many terms of one sample are averaged. Categorical cross-entropy adds them instead.
    pub(super) fn terms(self, outputs: usize) -> usize {
        if self == Self::Cce { 1 } else { outputs }
    }

    /// Returns the loss, and writes its gradient at the output layer's sums into `deltas`.
    #[inline]
    pub(super) fn measure(self, answers: &Answers, deltas: &mut [Lanes]) -> f32 {
        let total = match self {
            Self::Mse => each(answers, deltas, |_, y, t| ((y - t) * (y - t), splat(2.0) * (y - t))),
            Self::Mae => each(answers, deltas, |_, y, t| ((y - t).abs(), sign(y - t))),
            Self::Huber => each(answers, deltas, |_, y, t| {
                let slope = (y - t).fast_max(-ONE).fast_min(ONE);
                (slope * (y - t - splat(0.5) * slope), slope)
            }),
            Self::Bce => binary_cross_entropy(answers, deltas),
            Self::Cce => cross_entropy(answers, deltas),
        };
        // A cross-entropy's gradient, y - t, has already passed through its activation.
        if self.required_output().is_none() {
            answers.activation.chain(answers.sums, answers.outputs, deltas, answers.shares.len());
        }
        total.reduce_add()
    }
}

/// Adds up `term(sum, output, target)`, which returns one term of the loss and its slope.
#[inline(always)]
fn each(
    answers: &Answers,
    deltas: &mut [Lanes],
    term: impl Fn(Lanes, Lanes, Lanes) -> (Lanes, Lanes),
) -> Lanes {
    let Answers { sums, outputs, targets, shares, .. } = *answers;
    let (mut total, mut v) = (ZERO, 0);
    for (((delta, &z), &y), &t) in deltas.iter_mut().zip(sums).zip(outputs).zip(targets) {
        let (loss, slope) = term(z, y, t);
        total += loss * shares[v];
        *delta = slope * shares[v];
        v = if v + 1 < shares.len() { v + 1 } else { 0 };
    }
    total
}

/// Written in the logit z, since ln(y) is infinite once y rounds to 0 or 1:
/// the loss is max(z, 0) - z t - ln(the larger of y and 1 - y).
#[inline(always)]
fn binary_cross_entropy(answers: &Answers, deltas: &mut [Lanes]) -> Lanes {
    let linear =
        each(answers, deltas, |z, y, t| (z.fast_max(ZERO) - z * t, flush_tiny_gradient(y - t)));
    // One logarithm of a product serves a whole row. No factor is below a half, so none is lost.
    let Answers { outputs, shares, .. } = *answers;
    let counted = shares[shares.len() - 1].simd_gt(ZERO);
    outputs.chunks(shares.len()).fold(linear, |total, row| {
        let likelier = |y: Lanes| y.fast_max(ONE - y);
        let [whole @ .., last] = row else { return total };
        let product = whole.iter().fold(ONE, |product, &y| product * likelier(y));
        let product = product * counted.select(likelier(*last), ONE);
        total - ln(product) * shares[0]
    })
}

fn cross_entropy(answers: &Answers, deltas: &mut [Lanes]) -> Lanes {
    let Answers { sums: z, outputs: y, targets: t, shares, .. } = *answers;
    let width = shares.len();
    let mut total = ZERO;
    for (v, &share) in shares.iter().enumerate() {
        // -ln y[i] is the likeliest class's -ln y, which is never large, plus the gap in logits.
        let (top, surprise) = (largest(z, v, width), -ln(largest(y, v, width)));
        for i in across(z, v, width) {
            total += t[i] * (surprise + (top - z[i])) * share;
            deltas[i] = flush_tiny_gradient(y[i] - t[i]) * share;
        }
    }
    total
}
