use super::{Lanes, polynomial, splat};
use bytemuck::cast;
use std::f32::consts::{FRAC_1_SQRT_2, LN_2};
use wide::i32x4;

/// The natural logarithm of a positive, normal x, within 3e-7 relatively, and exactly 0 at 1.
#[inline(always)]
pub fn ln(x: Lanes) -> Lanes {
    // A minimax fit of 2 atanh(s) / s, in s^2.
    const FIT: [f32; 4] = [2.0, 0.66666776, 0.39977318, 0.2987694];
    // x = m 2^e, with m between the square roots of 1/2 and 2.
    let bits: i32x4 = cast(x);
    let e = (bits - i32x4::splat(FRAC_1_SQRT_2.to_bits() as i32)) >> 23;
    let m: Lanes = cast::<i32x4, _>(bits - (e << 23));
    let s = (m - Lanes::ONE) / (m + Lanes::ONE);
    Lanes::from_i32x4(e) * splat(LN_2) + s * polynomial(s * s, FIT)
}
