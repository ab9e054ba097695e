use super::{Lanes, ROUNDER, polynomial, splat};
use std::f32::consts::FRAC_1_PI;

/// sin x, within 3e-7 for |x| up to 10,000. Further out it loses accuracy, but stays in [-1, 1].
#[inline(always)]
pub fn sin(x: Lanes) -> Lanes {
    shifted_sin(x, 0.0)
}

/// cos x, as accurate as `sin`.
#[inline(always)]
pub fn cos(x: Lanes) -> Lanes {
    shifted_sin(x, 0.5)
}

/// sin(x + pi `shift`)
#[inline(always)]
fn shifted_sin(x: Lanes, shift: f32) -> Lanes {
    // A minimax fit of sin(r) / r on [0, pi/2], in r^2.
    const FIT: [f32; 5] = [1.0, -0.1666666, 0.0083330665, -0.00019809602, 2.6057805e-6];
    // Pi in three parts. The first two are short, so their products with `half_turns` are exact.
    const PI_PARTS: [f32; 3] = [3.140625, 0.00096702576, 6.2783295e-7];
    let rounded = x * splat(FRAC_1_PI) + splat(shift) + splat(ROUNDER);
    let half_turns = rounded - splat(ROUNDER) - splat(shift);
    let r = PI_PARTS.iter().fold(x, |r, &part| r - half_turns * splat(part));
    let value = (r * polynomial(r * r, FIT)).fast_max(-Lanes::ONE).fast_min(Lanes::ONE);
    // An odd number of half turns flips the sign.
    value ^ Lanes::from_bits(rounded.to_bits() << 31)
}
