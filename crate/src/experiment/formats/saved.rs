//! The saved run: a config and a position, as JSON. It is stored data, as a link is.

use super::{Tree, config};
use crate::experiment::{Experiment, Position};
use crate::limits;
use crate::problem::{Cause, Result, whole};
use serde_json::Value;

const FORMAT: &str = "neuroline-run";
const VERSION: u32 = 1;

pub fn write(experiment: &Experiment, Position { epoch, batch }: Position) -> String {
    // By hand, so that the format and its version come first.
    let (config, at) =
        (config::write(experiment), format!(r#"{{"epoch":{epoch},"batch":{batch}}}"#));
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"config\":{config},\"at\":{at}}}\n")
}

pub fn read(text: &str) -> Result<(Experiment, Position)> {
    // Some editors add a byte-order mark.
    let saved: Tree = match serde_json::from_str::<Value>(text.trim_start_matches('\u{feff}')) {
        Ok(value) => value.into(),
        Err(_) if text.contains(&format!("\"{FORMAT}\"")) => return Err(Cause::DamagedFile.at("")),
        Err(_) => Tree::Nothing,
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
