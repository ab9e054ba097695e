use super::{Lanes, ROUNDER, polynomial, splat};
use std::f32::consts::LOG2_E;

/// e^x for x up to 80, with a relative error below 3e-7 + 8e-8 |x|.
/// Below -80 it stays near e^-80, so the result is never subnormal.
#[inline(always)]
pub fn exp(x: Lanes) -> Lanes {
    // A minimax fit of 2^f on [-1/2, 1/2], exact at 0.
    #[expect(clippy::approx_constant, reason = "the fit is near ln 2, not equal to it")]
    const FIT: [f32; 6] = [1.0, 0.693147, 0.24022242, 0.055507336, 0.009671513, 0.0013264727];
    let (fraction, scale) = reduce_range(x * splat(LOG2_E));
    scale(polynomial(fraction, FIT))
}

/// 1 / (1 + e^-x), within 3e-7. From -80 up, its relative error is below 8e-7 + 8e-8 |x|.
#[inline(always)]
pub fn sigmoid(x: Lanes) -> Lanes {
    // A minimax fit of 2^f as (even + odd) / (even - odd), so one division serves both the fit
    // and the sigmoid.
    let (f, scale) = reduce_range(x * splat(-LOG2_E));
    let (even, odd) = (f * f + splat(25.039106), f * splat(8.677839));
    (even - odd) / (even - odd + scale(even + odd))
}

/// Returns x - n, where n is the integer nearest to x, and a function that multiplies by 2^n.
#[inline(always)]
fn reduce_range(x: Lanes) -> (Lanes, impl Fn(Lanes) -> Lanes) {
    let x = x.fast_max(splat(-115.5)).fast_min(splat(115.5));
    let shifted = x + splat(ROUNDER);
    // Adding n to the exponent's bits multiplies by that power of two.
    let scale = move |y: Lanes| Lanes::from_bits(y.to_bits() + (shifted.to_bits() << 23));
    (x - (shifted - splat(ROUNDER)), scale)
}
