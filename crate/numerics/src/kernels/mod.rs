//! SIMD building blocks, and the only `unsafe` code in the crate.
//!
//! A layer's inputs, sums, outputs and deltas are matrices with a row for each neuron and a column
//! for each sample. A row is `width` vectors long and each lane is one sample, so a three-neuron
//! layer wastes no lanes. The lanes after the last sample are padding.
//!
//! Only separate multiplies and adds are used, never a fused one, so that every machine rounds
//! alike and a run replays bit for bit.
#![allow(unsafe_code)]

mod dense;
mod dot_products;
mod exp;
mod gather;
mod input_gradients;
mod ln;
mod normal;
mod outer_products;
mod product;
mod sin;
mod tanh;
mod transpose;
mod weighted_sums;

pub use dense::Dense;
pub use exp::{exp, sigmoid};
pub use gather::gather;
pub use input_gradients::input_gradients;
pub use ln::ln;
pub use normal::{normal_cdf, normal_pdf};
pub use outer_products::add_outer_products;
pub use sin::{cos, sin};
pub use tanh::tanh;
pub use weighted_sums::weighted_sums;

pub type Lanes = wide::f32x4;
pub const LANES: usize = 4;

#[inline(always)]
pub const fn splat(value: f32) -> Lanes {
    Lanes::splat(value)
}

/// How many vectors hold this many numbers. This is `div_ceil` without its guard against overflow.
#[inline(always)]
const fn vectors_for(count: usize) -> usize {
    (count + LANES - 1) >> LANES.ilog2()
}

/// The number of samples and the width in vectors, hidden from the optimiser.
///
/// Call this once for each layer. If the compiler knew that every layer has the same shape, it
/// would hoist the setup for every tile size out of the loop, though a small network uses few.
#[inline(always)]
pub fn opaque_shape(samples: usize) -> (usize, usize) {
    let samples = std::hint::black_box(samples);
    (samples, vectors_for(samples))
}

/// Views vectors as a slice of floats.
#[inline(always)]
pub fn scalars(vectors: &[Lanes]) -> &[f32] {
    bytemuck::cast_slice(vectors)
}

#[inline(always)]
pub fn scalars_mut(vectors: &mut [Lanes]) -> &mut [f32] {
    bytemuck::cast_slice_mut(vectors)
}

/// -1, 0 or 1. Unlike `signum`, the sign of zero is zero, which is what a gradient needs.
#[inline(always)]
pub fn sign(x: Lanes) -> Lanes {
    x.simd_ne(Lanes::ZERO) & Lanes::ONE.copysign(x)
}

/// Replaces each `x` with `f(x, other)`, pairing the two slices up.
#[inline(always)]
pub fn update(values: &mut [Lanes], others: &[Lanes], f: impl Fn(Lanes, Lanes) -> Lanes) {
    for (value, &other) in values.iter_mut().zip(others) {
        *value = f(*value, other);
    }
}

/// As `update`, unrolled four times, for an `f` that costs less than the loop's own overhead.
#[inline(always)]
pub fn update_unrolled(values: &mut [Lanes], others: &[Lanes], f: impl Fn(Lanes, Lanes) -> Lanes) {
    let whole = values.len().min(others.len()) / 4 * 4;
    let (fours, rest) = values.split_at_mut(whole);
    for (values, others) in fours.as_chunks_mut::<4>().0.iter_mut().zip(others.as_chunks::<4>().0) {
        update(values, others, &f);
    }
    update(rest, &others[whole..], f);
}

/// Sets numbers that are too small to matter to zero. Wasm cannot flush subnormals, and some
/// processors take a hundred times longer over them.
pub fn flush_tiny(values: &mut [Lanes]) {
    for value in values {
        *value &= value.abs().simd_gt(splat(1e-30));
    }
}

/// Zeroes a gradient that is too small to affect any optimiser. A very confident, correct
/// prediction would otherwise send slow subnormals back through every layer.
#[inline(always)]
pub fn flush_tiny_gradient(x: Lanes) -> Lanes {
    x & x.abs().simd_gt(splat(1e-19))
}

/// `c[0] + c[1] x + c[2] x^2 + ...`, by Horner's rule in x^2 on pairs of terms, which the processor
/// can evaluate in parallel.
#[inline(always)]
fn polynomial<const N: usize>(x: Lanes, coefficients: [f32; N]) -> Lanes {
    let square = x * x;
    let pair = |i: usize| match coefficients.get(i + 1) {
        Some(&next) => splat(coefficients[i]) + splat(next) * x,
        None => splat(coefficients[i]),
    };
    let last = (N - 1) / 2;
    (0..last).rev().fold(pair(2 * last), |sum, i| sum * square + pair(2 * i))
}

/// 1.5 × 2^23. Adding it to a float below 2^22 in size rounds that float to the nearest integer,
/// and leaves the integer in the sum's lowest bits.
const ROUNDER: f32 = 12_582_912.0;
