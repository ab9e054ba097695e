use super::{Lanes, polynomial, splat};

/// tanh x, within 5e-7 relatively. It never leaves [-1, 1], and is exactly -1 or 1 once |x|
/// passes 8.01, so that a saturated neuron has no gradient.
#[inline(always)]
pub fn tanh(x: Lanes) -> Lanes {
    // A minimax rational fit of tanh(x) / x on [0, 8], in x^2.
    const NUMERATOR: [f32; 4] = [1.0, 0.12930357, 0.0029558113, 1.1475153e-5];
    const DENOMINATOR: [f32; 5] = [1.0, 0.4626361, 0.0238358, 0.00023931544, 2.473245e-7];
    let square = (x * x).fast_min(splat(64.0));
    let ratio = x * polynomial(square, NUMERATOR) / polynomial(square, DENOMINATOR);
    ratio.fast_max(-Lanes::ONE).fast_min(Lanes::ONE)
}
