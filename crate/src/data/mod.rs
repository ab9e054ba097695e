//! Points in the data's own units, and how they become the network's inputs.

mod clouds;
mod dataset;
mod encoder;
mod formula;
mod penguins;
mod sampled;
mod split;
pub mod table;

pub use clouds::{Cloud, Sampling};
pub use dataset::{Dataset, Task, Truth};
pub use encoder::{Encoder, Scale};
pub use formula::{Formula, Function, Operator};
pub use penguins::{PENGUINS, penguins};
pub use sampled::sample_formula;
pub use split::{Subset, split};
