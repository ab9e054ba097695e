//! SIMD building blocks, and the only `unsafe` code in the crate.
//!
//! A *sheet* is a matrix with one row for each neuron. A row is `width` vectors long and each
//! lane is one sample, so a three-neuron layer wastes no lanes.
//!
//! Only separate multiplies and adds are used, never a fused one, so that every machine rounds
//! alike and a run replays bit for bit.
#![allow(unsafe_code)]

mod dense;
mod dots;
mod exp;
mod gather;
mod ln;
mod normal;
mod outer;
mod product;
mod pull;
mod sin;
mod sums;
mod tanh;
mod turn;

pub use dense::Dense;
pub use exp::{exp, sigmoid};
pub use gather::gather;
pub use ln::ln;
pub use normal::{normal_cdf, normal_pdf};
pub use outer::add_outer_products;
pub use pull::pull_back;
pub use sin::{cos, sin};
pub use sums::weighted_sums;
pub use tanh::tanh;

pub type Lanes = wide::f32x4;
pub const LANES: usize = 4;

#[inline(always)]
pub const fn splat(value: f32) -> Lanes {
    Lanes::splat(value)
}

/// The vectors that hold this many numbers. `div_ceil` would also guard against overflow.
#[inline(always)]
const fn vectors_for(count: usize) -> usize {
    (count + LANES - 1) >> LANES.ilog2()
}

/// The samples in a sheet, and its width.
///
/// Ask for each layer. A compiler that knew them to be the same would prepare every kind of tile
/// before the first, though a small network uses few of them.
#[inline(always)]
pub fn extent(samples: usize) -> (usize, usize) {
    let samples = std::hint::black_box(samples);
    (samples, vectors_for(samples))
}

/// The same numbers, one by one.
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

/// As `update`, for an `f` that costs less than a turn of the loop does.
#[inline(always)]
pub fn update_by_fours(values: &mut [Lanes], others: &[Lanes], f: impl Fn(Lanes, Lanes) -> Lanes) {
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

/// Zero, if `x` is too small for any optimiser to notice. A point that is classed right beyond all
/// doubt would otherwise send subnormals back through every layer.
#[inline(always)]
pub fn unless_faint(x: Lanes) -> Lanes {
    x & x.abs().simd_gt(splat(1e-19))
}

/// `c[0] + c[1] x + c[2] x^2 + ...`, as even and odd halves that the processor can overlap.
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

/// Adding this pushes the fraction out of a float below 2^22, which leaves the nearest whole
/// number in its lowest bits.
const ROUNDER: f32 = 12_582_912.0;
