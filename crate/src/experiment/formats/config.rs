//! Configs and updates: the nested objects of the engine API and of saved runs.

use super::{Tree, json};
use crate::experiment::{Change, Experiment, KEYS, Key, Scope, Settings};
use crate::problem::{Cause, Result, excerpt, owned};

const CHANGES: &str = "changes";

fn in_config(key: &Key) -> bool {
    key.scope != Scope::Timeline
}

fn in_update(key: &Key) -> bool {
    key.scope != Scope::Start
}

pub fn read(config: &Tree) -> Result<Experiment> {
    let (mut settings, mut changes) = (Settings::default(), Vec::new());
    for (name, value) in config.entries()? {
        if name == CHANGES {
            let items = value.items().map_err(|problem| problem.within(CHANGES))?.iter();
            let change = |(i, item)| read_change(item).map_err(|p| p.within_item(CHANGES, i));
            changes = items.enumerate().map(change).collect::<Result<_>>()?;
        } else if !read_entry(&mut settings, name, value, in_config)? {
            return Err(unknown(name, [groups(in_config), vec![CHANGES]].concat()));
        }
    }
    Experiment::new(&settings, changes)
}

pub fn read_update(update: &Tree) -> Result<Settings> {
    let mut settings = Settings::default();
    for (name, value) in update.entries()? {
        if !read_entry(&mut settings, name, value, in_update)? {
            let of_config = name == CHANGES || groups(in_config).contains(&name.as_str());
            return Err(if of_config {
                Cause::NeedsRestart.at(name)
            } else {
                unknown(name, groups(in_update))
            });
        }
    }
    Ok(settings)
}

fn read_change(change: &Tree) -> Result<Change> {
    let parts = ["at", "update"];
    if let Some((name, _)) =
        change.entries()?.iter().find(|(name, _)| !parts.contains(&name.as_str()))
    {
        return Err(unknown(name, parts.into()));
    }
    let [at, update] = parts.map(|name| change.get(name).ok_or(Cause::Missing.at(name)));
    Ok(Change {
        at: at?.read().map_err(|problem| problem.within("at"))?,
        settings: read_update(update?).map_err(|problem| problem.within("update"))?,
        by_reader: false,
    })
}

/// Reads one top-level key. Returns whether it is among the `allowed` ones.
fn read_entry(
    settings: &mut Settings,
    name: &str,
    value: &Tree,
    allowed: fn(&Key) -> bool,
) -> Result<bool> {
    let group: Vec<_> = KEYS.iter().filter(|key| allowed(key) && key.group() == name).collect();
    let read = match group[..] {
        [] => return Ok(false),
        [key] if key.path == name => (key.read)(settings, value),
        _ => read_group(settings, &group, value),
    };
    read.map(|()| true).map_err(|problem| problem.within(name))
}

fn read_group(settings: &mut Settings, group: &[&Key], object: &Tree) -> Result<()> {
    for (name, value) in object.entries()? {
        let Some(key) = group.iter().find(|key| inner(key) == name) else {
            return Err(unknown(name, group.iter().map(|key| inner(key)).collect()));
        };
        (key.read)(settings, value).map_err(|problem| problem.within(name))?;
    }
    Ok(())
}

/// Its name within its group, such as `learningRate`.
fn inner(key: &Key) -> &'static str {
    &key.path[key.group().len() + 1..]
}

fn groups(allowed: fn(&Key) -> bool) -> Vec<&'static str> {
    let mut groups = Vec::new();
    for group in KEYS.iter().filter(|key| allowed(key)).map(Key::group) {
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
}

fn unknown(name: &str, known: Vec<&str>) -> Box<crate::problem::Problem> {
    Cause::UnknownKey { known: owned(&known) }.at(&excerpt(name))
}

/// As JSON.
pub fn write(experiment: &Experiment) -> String {
    let mut config = write_entries(&experiment.shortest_settings());
    if !experiment.changes.is_empty() {
        let changes: Vec<_> = experiment.changes.iter().map(write_change).collect();
        config.push((CHANGES, json::list(&changes)));
    }
    json::object(&config)
}

fn write_change(Change { at, settings, .. }: &Change) -> String {
    json::object(&[("at", json::value(at)), ("update", json::object(&write_entries(settings)))])
}

/// Each top-level key that holds a setting, with its value.
fn write_entries(settings: &Settings) -> Vec<(&'static str, String)> {
    let given: Vec<_> = settings.keys().collect();
    let entry = |name| {
        let group: Vec<_> = given.iter().filter(|key| key.group() == name).collect();
        let value = match group[..] {
            [] => return None,
            [key] if key.path == name => (key.write)(settings),
            _ => {
                let entries: Vec<_> =
                    group.iter().map(|key| (inner(key), (key.write)(settings))).collect();
                json::object(&entries)
            }
        };
        Some((name, value))
    };
    groups(|_| true).into_iter().filter_map(entry).collect()
}
