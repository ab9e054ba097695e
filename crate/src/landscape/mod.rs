//! The training loss as a function of the weights: a plane through them, the loss on that plane,
//! and the path that the optimiser takes.

mod grid;
mod objective;
mod path;
mod plane;
mod report;
mod slice;

pub use grid::LossGrid;
pub use objective::Objective;
pub use path::{Path, Recorder};
pub use plane::Plane;
pub use report::{SurfaceOptions, SurfaceReport, surface};
pub use slice::Slice;
