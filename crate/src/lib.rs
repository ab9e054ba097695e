//! Neuroline's engine. Imports run one way, from the top of this list to the bottom:
//!
//! - `wasm`: the boundary with JavaScript
//! - `picture` and `export`: what the page draws, and what a person takes away
//! - `study` and `landscape`: many runs, for comparisons and advice; and the loss surface
//! - `train`: one run and its timeline
//! - `experiment`: all that determines a result, and the ways of writing it down
//! - `data`: points, however they are made
//! - `problem`, `limits` and `decimal`: refusals, the largest jobs, and numbers as text
//! - `net` and `kernels`, from `crate/numerics`: networks, and the SIMD code that trains them

pub mod data;
pub mod decimal;
pub mod experiment;
pub mod export;
pub mod landscape;
pub mod limits;
pub mod picture;
pub mod problem;
pub mod study;
pub mod train;
pub mod wasm;

pub use neuroline_numerics::{kernels, names, net, random};
