//! Dense networks. To follow backpropagation, read `reference.rs`; `pass.rs` is its fast version.

mod activation;
mod dropout;
mod examples;
mod init;
mod loss;
mod network;
mod optimizer;
mod pass;
mod penalty;
pub mod reference;

pub use activation::Activation;
pub use dropout::Dropout;
pub use examples::Examples;
pub use init::{Init, initialize};
pub use loss::Loss;
pub use network::{Layer, Network};
pub use optimizer::{Optimizer, OptimizerName, OptimizerState};
pub use pass::Pass;
pub use penalty::Penalty;
