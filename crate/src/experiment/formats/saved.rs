//! The saved run: a config and a position, as JSON. It is stored data, as a link is.

use super::{Tree, config, json};
use crate::experiment::{Experiment, Position};
use crate::limits;
use crate::problem::{Cause, Result, whole};

const FORMAT: &str = "neuroline-run";
const VERSION: u32 = 1;

/// The platform's parser, which spares the download one. None if the text is not JSON.
pub type ParseJson = fn(&str) -> Option<Tree>;

pub fn write(experiment: &Experiment, at: Position) -> String {
    let entries = [
        ("format", json::value(&FORMAT)),
        ("version", VERSION.to_string()),
        ("config", config::write(experiment)),
        ("at", json::value(&at)),
    ];
    json::object(&entries) + "\n"
}

pub fn read(text: &str, parse: ParseJson) -> Result<(Experiment, Position)> {
    // Some editors add a byte-order mark.
    let saved = match parse(text.trim_start_matches('\u{feff}')) {
        Some(saved) => saved,
        None if text.contains(&format!("\"{FORMAT}\"")) => return Err(Cause::DamagedFile.at("")),
        None => Tree::Nothing,
    };
    if !matches!(saved.get("format"), Some(Tree::Text(format)) if format == FORMAT) {
        return Err(Cause::ForeignFile.at(""));
    }
    // The version comes first: a newer file may well be laid out differently.
    match saved.get("version").and_then(|version| version.read::<u32>().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => {
            return Err(Cause::NewerVersion { version: version.to_string() }.at("version"));
        }
        _ => return Err(Cause::DamagedFile.at("version")),
    }
    let config = saved.get("config").filter(|config| config.entries().is_ok());
    let config = config.ok_or(Cause::DamagedFile.at("config"))?;
    let at = saved.get("at").and_then(|at| at.read::<Position>().ok());
    let at = at.ok_or(Cause::DamagedFile.at("at"))?;
    whole("epoch", at.epoch.into(), 0, limits::EPOCHS as usize)?;
    Ok((config::read(config)?, at))
}
