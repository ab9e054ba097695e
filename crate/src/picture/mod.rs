//! Everything that the page draws, as numbers. `frame.rs` lists the views.
//!
//! Places on a plot are in the unit square: 0 to 1 across, and 0 to 1 upwards.

mod buffers;
mod catalogue;
mod contour;
mod curves;
mod diagram;
mod equation;
mod frame;
mod gradients;
mod grid;
mod grip;
mod hidden;
mod lines;
mod losses;
mod palette;
mod plot;
mod points;
mod predictions;
mod probe;
mod regions;
mod relief;
mod scores;
mod setup;
mod step;
mod stroke;
mod surface;
mod thumbnail;
mod truth;
mod view;
mod window;

pub use buffers::{Bytes, Floats};
pub use catalogue::Catalogue;
pub use frame::{Frame, FrameRequest, Views};
pub use grip::LineMove;
pub use palette::Palette;
pub use stroke::Stroke;
pub use thumbnail::{Thumbnail, ThumbnailRequest};
