//! The ways of writing an experiment down.

pub mod attributes;
pub mod config;
pub(super) mod json;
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

use super::{Experiment, PagePart, Position};
use crate::problem::Result;

/// Reads the text of a saved run, a link of TensorFlow Playground's or one of ours. Gives the
/// experiment, and the position to open it at.
pub fn read(text: &str, parse: saved::ParseJson) -> Result<(Experiment, Position)> {
    if is_json(text) {
        return saved::read(text, parse);
    }
    link::read(playground::import(text).as_ref().map_or(text, |imported| &imported.link))
}

/// The views and controls that such a text leaves to the reader.
pub fn parts_shown(text: &str) -> Vec<PagePart> {
    let link = if is_json(text) { "" } else { text };
    attributes::Attributes::new(vec![("link".into(), link.into())]).view(None).0.parts
}

fn is_json(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with(['{', '['])
}
