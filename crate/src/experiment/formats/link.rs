//! The link format: a whole run as `v=1&lesson=rings&layers=4,2&rate=0.01&at=42`.
//!
//! Links are stored data. What a key means, and what its absence means, never changes within
//! a version.

use super::pairs::Pairs;
use super::{Text, packing, view_keys};
use crate::experiment::settings::LinkKey;
use crate::experiment::{
    Change, DataKind, Experiment, KEYS, Position, Scope, Settings, ViewSettings,
};
use crate::limits;
use crate::net::Activation;
use crate::problem::{Cause, Result, exactly, excerpt, owned};

const VERSION: u32 = 1;
/// The keys whose lists of numbers may be long enough to pack.
const PACKED: &[&str] = &["weights", "rows", "inputs", "targets", "changes"];
/// Marks a link from which the reader's own `data`, or their `points` on other data, were left out.
pub(super) const OMITTED: &str = "omitted";

fn keys_of(scopes: &'static [Scope]) -> impl Iterator<Item = &'static LinkKey> {
    KEYS.iter().filter(|key| scopes.contains(&key.scope)).filter_map(|key| key.link.as_ref())
}

fn starting_keys() -> impl Iterator<Item = &'static LinkKey> {
    keys_of(&[Scope::Start, Scope::Anytime, Scope::Whole])
}

fn change_keys() -> impl Iterator<Item = &'static LinkKey> {
    keys_of(&[Scope::Anytime, Scope::Timeline])
}

/// The keys that describe the run itself.
pub(super) fn run_keys() -> Vec<&'static str> {
    ["v"].into_iter().chain(starting_keys().map(|key| key.name)).chain(["changes", "at"]).collect()
}

/// The experiment, and the position to open it at.
pub fn read(link: &str) -> Result<(Experiment, Position)> {
    let (settings, changes, at) = read_pairs(&Pairs::read(link)?)?;
    Ok((Experiment::new(&settings, changes)?, at))
}

/// Only what the link spells out, with no defaults.
pub fn read_settings(link: &str) -> Result<Settings> {
    read_pairs(&Pairs::read(link)?).map(|(settings, ..)| settings)
}

pub(super) fn read_pairs(pairs: &Pairs) -> Result<(Settings, Vec<Change>, Position)> {
    check_keys(pairs)?;
    let mut room = limits::BYTES;
    let mut read = |name: &str, read: &mut dyn FnMut(&str) -> Result<()>| {
        let Some(text) = pairs.get(name) else { return Ok(()) };
        let text =
            if PACKED.contains(&name) { packing::unpack(text, &mut room) } else { Ok(text.into()) };
        text.and_then(|text| read(&text)).map_err(|problem| problem.within(name))
    };
    let (mut settings, mut changes, mut at) = (Settings::default(), Vec::new(), Position::START);
    for key in starting_keys() {
        read(key.name, &mut |text| match key.name {
            "layers" if matches!(text.trim(), "none" | "0") => (key.read)(&mut settings, ""),
            "activation" if text.contains(',') => read_activations(&mut settings, text),
            _ => (key.read)(&mut settings, text),
        })?;
    }
    // A formula needs no `data=formula` beside it.
    settings.data = settings.data.or(settings.formula.is_some().then_some(DataKind::Formula));
    read("changes", &mut |text| Text::read(text).map(|list| changes = list))?;
    read("at", &mut |text| Text::read(text).map(|position| at = position))?;
    Ok((settings, changes, at))
}

fn check_keys(pairs: &Pairs) -> Result<()> {
    // The version comes first: a newer link may well hold keys that are unknown here.
    match pairs.get("v").map(|version| version.parse::<u32>()) {
        None | Some(Ok(VERSION)) => {}
        Some(Ok(version)) if version > VERSION => {
            return Err(Cause::NewerVersion { version: version.to_string() }.at("v"));
        }
        Some(_) => return Err(Cause::DamagedLink.at("v")),
    }
    let known = [&run_keys(), view_keys::KEYS, &[OMITTED]].concat();
    match pairs.0.iter().find(|(key, _)| !known.contains(&key.as_str()) && !is_tracker(key)) {
        Some((key, _)) => Err(Cause::UnknownKey { known: owned(&known) }.at(&excerpt(key))),
        None => Ok(()),
    }
}

/// Mail services and social sites add such keys to the end of any address.
fn is_tracker(key: &str) -> bool {
    ["utm_", "mc_", "_hs", "mkt_"].iter().any(|prefix| key.starts_with(prefix))
        || key.ends_with("clid")
}

/// One activation for each layer.
fn read_activations(settings: &mut Settings, text: &str) -> Result<()> {
    let names = Vec::<Activation>::read(text)?;
    let lessons = settings.lesson.and_then(|lesson| lesson.settings().layers);
    let mut layers = settings.layers.take().or(lessons).ok_or(Cause::Missing.at("layers"))?;
    exactly("", names.len(), layers.len())?;
    layers.iter_mut().zip(names).for_each(|(layer, name)| layer.activation = Some(name));
    settings.layers = Some(layers);
    Ok(())
}

/// Refused if it would be too large to open.
pub fn write(experiment: &Experiment, at: Position) -> Result<String> {
    let pairs = pairs_of(&experiment.shortest_settings(), &experiment.changes);
    let mut room = limits::BYTES;
    for (name, text) in &pairs.0 {
        room = room
            .checked_sub(packing::unpacked_size(text))
            .ok_or(Cause::TooLarge { limit: limits::BYTES }.at(name))?;
    }
    Ok(format!("v={VERSION}{}{}", pairs.write(), position_key(at)))
}

/// The link without the reader's own points, which says that they are missing. None if it has none.
pub fn write_public(experiment: &Experiment) -> Option<String> {
    let link = write(&experiment.without_private_data()?, Position::START).ok()?;
    let omitted = if experiment.has_own_source() { "data" } else { "points" };
    Some(format!("{link}&{OMITTED}={omitted}"))
}

pub fn write_settings(settings: &Settings) -> String {
    format!("v={VERSION}{}", pairs_of(settings, &[]).write())
}

/// What follows a link to make it open at this position.
pub fn position_key(at: Position) -> String {
    if at == Position::START { String::new() } else { format!("&at={}", at.write()) }
}

/// What follows the experiment's link to make it open with this view.
pub fn view_keys(view: &ViewSettings, experiment: &Experiment) -> String {
    view_keys::write(view, experiment.lesson).write()
}

/// A link's keys as an element's attributes.
pub fn as_attributes(link: &str) -> Result<Vec<(String, String)>> {
    Pairs::read(link).map(|pairs| pairs.0)
}

fn pairs_of(settings: &Settings, changes: &[Change]) -> Pairs {
    let layers = settings.layers.as_deref();
    let activations: Option<Vec<_>> =
        layers.and_then(|all| all.iter().map(|l| l.activation).collect());
    let text_of = |key: &LinkKey| match (key.name, &activations) {
        ("layers", _) if layers.is_some_and(<[_]>::is_empty) => Some("none".into()),
        ("activation", Some(names)) if !names.is_empty() => Some(names.write()),
        _ => (key.write)(settings),
    };
    let changes = (!changes.is_empty()).then(|| changes.to_vec().write());
    let mut pairs = Pairs::default();
    for (name, text) in
        starting_keys().map(|key| (key.name, text_of(key))).chain([("changes", changes)])
    {
        pairs.push(name, if PACKED.contains(&name) { text.map(packing::pack) } else { text });
    }
    pairs
}

/// `20:rate:0.01` or `20:3:l2:0.1:batch:8`: a position, then keys and values.
impl Text for Change {
    const SEPARATOR: char = '~';

    fn read(text: &str) -> Result<Self> {
        let start = text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len());
        let at = Position::read(text[..start].trim_end_matches(':'))?;
        let (mut settings, mut parts) = (Settings::default(), text[start..].split_terminator(':'));
        while let Some(name) = parts.next() {
            let unknown =
                || Cause::UnknownKey { known: change_keys().map(|key| key.name.into()).collect() };
            let key = change_keys()
                .find(|key| key.name == name)
                .ok_or_else(|| unknown().at(&excerpt(name)))?;
            let value = parts.next().unwrap_or_default();
            (key.read)(&mut settings, value).map_err(|problem| problem.within(name))?;
        }
        Ok(Self { at, settings, by_reader: false })
    }

    fn write(&self) -> String {
        let pair = |key: &LinkKey| Some(format!(":{}:{}", key.name, (key.write)(&self.settings)?));
        change_keys().filter_map(pair).fold(self.at.write(), |text, pair| text + &pair)
    }
}
