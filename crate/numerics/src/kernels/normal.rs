//! The standard normal distribution, for the exact GELU.

use super::{Lanes, exp, polynomial, splat};

/// The cumulative distribution function at x, within 3e-7.
#[inline(always)]
pub fn normal_cdf(x: Lanes) -> Lanes {
    // A minimax fit of the tail divided by t e^(-x^2 / 2), in t.
    const FIT: [f32; 6] =
        [0.11679458, 0.06580286, 0.27307308, -0.24207498, 0.39295572, -0.10655127];
    let t = Lanes::ONE / (Lanes::ONE + splat(0.28) * x.abs());
    let tail = t * polynomial(t, FIT) * gaussian(x);
    x.simd_gt(Lanes::ZERO).select(Lanes::ONE - tail, tail)
}

/// The density at x, within 2e-7.
#[inline(always)]
pub fn normal_pdf(x: Lanes) -> Lanes {
    splat(0.3989423) * gaussian(x)
}

#[inline(always)]
fn gaussian(x: Lanes) -> Lanes {
    exp(splat(-0.5) * x * x)
}
