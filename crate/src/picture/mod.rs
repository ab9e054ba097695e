//! Everything that the page draws, as numbers.
//!
//! Places on a plot are in the unit square: 0 to 1 across, and 0 to 1 upwards.

mod buffers;
mod catalogue;
mod contour;
mod curves;
mod frame;
mod gallery;
mod grid;
mod hidden;
mod lines;
mod look;
mod losses;
mod plot;
mod points;
mod regions;
mod setup;
mod stage;
mod thumbnails;
mod window;

pub use buffers::{Bytes, Floats};
pub use catalogue::Catalogue;
pub use frame::Frame;
pub use gallery::{Gallery, GalleryUpdate};
pub use look::{Look, Palette};
pub use stage::Stage;
