//! The ways of writing an experiment down.

pub mod attributes;
pub mod config;
pub mod link;
mod packing;
mod pairs;
pub mod playground;
pub mod saved;
mod text;
mod tree;
mod view_keys;

pub use text::{Text, Word};
pub use tree::Tree;

use super::{Experiment, Position};
use crate::problem::Result;

/// Reads the text of a saved run, a link of TensorFlow Playground's or one of ours. Gives the
/// experiment, and the position to open it at.
pub fn read(text: &str) -> Result<(Experiment, Position)> {
    if text.trim_start_matches('\u{feff}').trim_start().starts_with(['{', '[']) {
        return saved::read(text);
    }
    link::read(playground::import(text).as_ref().map_or(text, |imported| &imported.link))
}
