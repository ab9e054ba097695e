//! The link format: a whole run as `v=1&lesson=rings&layers=4,2&rate=0.01&at=42`.
//!
//! Links are stored data. What a key means, and what its absence means, never changes within
//! a version.

mod keys;
mod packing;
mod playground;
mod values;

pub use playground::{Imported, import_playground};
pub use values::{Value, read_value};

use super::{Config, Position};
use crate::limits;
use crate::problem::{Cause, Result, excerpt, owned};
use keys::KEYS;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub const VERSION: u32 = 1;

/// The keys that say how a run is shown. They are the page's to read.
pub const VIEW_KEYS: &[&str] = &[
    "speed",
    "autoplay",
    "show",
    "hide",
    "lang",
    "theme",
    "caption",
    "regions",
    "scale",
    "threshold",
    "instant",
    "compare",
    "sweep",
    "values",
    "view",
    "tool",
];

/// Left as they are, so that a link stays readable. Brackets and stars would end a link in Markdown.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'~')
    .remove(b',')
    .remove(b':')
    .remove(b';')
    .remove(b'/');

/// The keys that describe the run itself.
pub fn run_keys() -> Vec<&'static str> {
    ["v"].into_iter().chain(KEYS.iter().map(|key| key.name)).chain(["at"]).collect()
}

/// Takes a link's keys, or a whole address with the keys after its `#`.
pub fn read(link: &str) -> Result<(Config, Position)> {
    let pairs = pairs(link)?;
    let get =
        |name: &str| pairs.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str());
    // The version comes first: a newer link may well hold keys that are unknown here.
    match get("v").map(|version| version.parse::<u32>()) {
        None | Some(Ok(VERSION)) => {}
        Some(Ok(version)) if version > VERSION => {
            return Err(Cause::NewerVersion { version: version.to_string() }.at("v"));
        }
        Some(_) => return Err(Cause::DamagedLink.at("v")),
    }
    let known = [&run_keys(), VIEW_KEYS].concat();
    if let Some((key, _)) = pairs.iter().find(|(key, _)| !known.contains(&key.as_str())) {
        return Err(Cause::UnknownKey { known: owned(&known) }.at(&excerpt(key)));
    }
    let (mut config, mut room) = (Config::default(), limits::BYTES);
    for key in KEYS {
        let Some(text) = get(key.name) else { continue };
        let unpacked = if key.packs { packing::unpack(text, &mut room) } else { Ok(text.into()) };
        unpacked
            .and_then(|text| (key.read)(&mut config, &text))
            .map_err(|problem| problem.within(key.name))?;
    }
    let at = get("at").map(read_value).transpose().map_err(|problem| problem.within("at"))?;
    Ok((config, at.unwrap_or_default()))
}

/// The config's table, if it had one, must have been reduced to `points`.
pub fn write(config: &Config, at: Position) -> Result<String> {
    let mut link = format!("v={VERSION}");
    let keys = KEYS.iter().map(|key| (key.name, key.packs, (key.write)(config)));
    let at = (at != Position::START).then(|| at.write());
    let mut room = limits::BYTES;
    for (name, packs, text) in keys.chain([("at", false, at)]) {
        let Some(text) = text else { continue };
        let text = if packs { packing::pack(text) } else { text };
        room = room
            .checked_sub(packing::unpacked_size(&text))
            .ok_or(Cause::TooLarge { limit: limits::BYTES }.at(name))?;
        link.extend(["&", name, "="]);
        link.extend(utf8_percent_encode(&text, ESCAPED));
    }
    Ok(link)
}

/// Decoded keys and values. A plus sign is a plus sign, so that a formula can be typed as it is.
fn pairs(link: &str) -> Result<Vec<(String, String)>> {
    if link.len() > limits::BYTES {
        return Err(Cause::TooLarge { limit: limits::BYTES }.at(""));
    }
    let keys = link.split_once('#').map_or(link, |(_, keys)| keys).trim();
    let decode = |text: &str, key: &str| match percent_decode_str(text).decode_utf8() {
        Ok(text) => Ok(text.into_owned()),
        Err(_) => Err(Cause::DamagedLink.at(&excerpt(key))),
    };
    let pair = |pair: &str| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        // A link copied out of HTML keeps its `&amp;`.
        let key = key.strip_prefix("amp;").unwrap_or(key);
        Ok((decode(key, key)?, decode(value, key)?))
    };
    // No sound link repeats its keys, so a flood of them is refused unread.
    let pairs: Vec<_> = keys
        .split('&')
        .filter(|pair| !pair.is_empty())
        .take(201)
        .map(pair)
        .collect::<Result<_>>()?;
    if pairs.len() > 200 { Err(Cause::DamagedLink.at("")) } else { Ok(pairs) }
}
