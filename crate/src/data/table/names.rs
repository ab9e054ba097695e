//! Gives columns their names, and finds a column again by one.

use super::spelling::{Distinct, is_blank, plain};
use super::{Column, TableFault};
use crate::problem::clip;

/// Untitled columns are called x1, x2, ... by their place. A repeated title gains its place.
pub fn unique(titles: &[&str], width: usize) -> Vec<String> {
    let mut taken = Distinct::default();
    let mut names = vec![String::new(); width];
    let mut claim = |mut name: String, place: usize| {
        while !taken.is_new(&name) {
            name = format!("{name} ({place})");
        }
        name
    };
    for (column, title) in titles.iter().enumerate().filter(|(_, title)| !title.is_empty()) {
        names[column] = claim(on_one_line(title), column + 1);
    }
    for (column, name) in names.iter_mut().enumerate().filter(|(_, name)| name.is_empty()) {
        *name = claim(format!("x{}", column + 1), column + 1);
    }
    names
}

fn on_one_line(title: &str) -> String {
    title.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// An exact name comes first. Failing that, case, spacing and underscores may differ.
pub fn locate(names: &[String], column: &Column) -> Result<usize, TableFault> {
    match column {
        Column::Index(index) if *index < names.len() => Ok(*index),
        Column::Index(index) => Err(TableFault::UnknownColumn { column: index.to_string() }),
        Column::Name(wanted) => {
            let loosely = || {
                let wanted = loose(wanted);
                names.iter().position(|name| loose(name) == wanted)
            };
            let found = names.iter().position(|name| name == wanted).or_else(loosely);
            found.ok_or_else(|| TableFault::UnknownColumn { column: clip(wanted) })
        }
    }
}

fn loose(name: &str) -> String {
    let mut loose = plain(name).to_lowercase();
    loose.retain(|character| character != '_');
    loose
}
