use super::{Lanes, ROUNDER, polynomial, splat};
use std::f32::consts::LOG2_E;

/// e^x for x up to 80, with a relative error below 3e-7 + 8e-8 |x|.
/// Below -80 it stays at e^-80, so the result is never subnormal.
#[inline(always)]
pub fn exp(x: Lanes) -> Lanes {
    exp2(x * splat(LOG2_E))
}

/// 1 / (1 + e^-x), within 2e-7; small results are as accurate, relatively, as `exp`.
#[inline(always)]
pub fn sigmoid(x: Lanes) -> Lanes {
    Lanes::ONE / (Lanes::ONE + exp2(x * splat(-LOG2_E)))
}

#[inline(always)]
fn exp2(x: Lanes) -> Lanes {
    // A minimax fit of 2^f on [-1/2, 1/2], exact at 0.
    #[expect(clippy::approx_constant, reason = "the fit is near ln 2, not equal to it")]
    const FIT: [f32; 6] = [1.0, 0.693147, 0.24022242, 0.055507336, 0.009671513, 0.0013264727];
    let x = x.fast_max(splat(-115.5)).fast_min(splat(115.5));
    let shifted = x + splat(ROUNDER);
    let fraction = x - (shifted - splat(ROUNDER));
    // Adding the whole part to the exponent's bits multiplies by that power of two.
    Lanes::from_bits(polynomial(fraction, FIT).to_bits() + (shifted.to_bits() << 23))
}
