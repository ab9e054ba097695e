//! The inner loop of Neuroline's engine, which re-exports these modules as its own.
//!
//! It is a crate apart so that it can be compiled for speed while the rest is compiled for size.
//! A generic or `#[inline]` function is compiled in the crate that calls it, so the ways in from
//! outside are neither.

pub mod kernels;
pub mod names;
pub mod net;
pub mod random;
