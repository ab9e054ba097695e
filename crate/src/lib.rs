//! Neuroline's engine. Imports run one way, from the top of this list to the bottom:
//!
//! - `wasm`: the boundary with JavaScript
//! - `picture` and `export`: what the page draws, and what a person takes away
//! - `train`: a run and its timeline
//! - `config`: settings, lessons and links
//! - `net` and `data`: networks, and the points that they learn
//! - `kernels`: SIMD building blocks
//!
//! `net` and `kernels` are in `crate/numerics`, which is compiled for speed.

pub mod config;
pub mod data;
pub mod decimal;
pub mod export;
pub mod limits;
pub mod picture;
pub mod problem;
pub mod train;
pub mod wasm;

pub use neuroline_numerics::{kernels, names, net, random};
