//! Judges from a sample of the rows what each column holds.

use super::grid::{Grid, Row, spread};
use super::layout::Layout;
use super::number::{DATE, Number};
use super::spelling::{Distinct, is_among, is_missing};
use super::values::Proofs;
use serde::Serialize;
use tsify::Tsify;

const SAMPLED_ROWS: usize = 1000;
/// A very wide table gets a sample of fewer rows.
const SAMPLED_CELLS: usize = 500_000;
const ID_NAMES: &str = "# № id idx index no no. nr nr. row rowid rownames rownumber obs \
    unnamed:0 samplenumber samplecodenumber serialno. studentnumber studentno studentno. \
    序号 序號 编号 編號 学号 學號 座号 座號 番号";

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TableColumn {
    pub name: String,
    pub kind: ColumnKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ColumnKind {
    Numbers,
    /// Read as years with a fraction.
    Dates,
    Text,
    /// It names or counts the rows. A guess passes over it, but it can be chosen.
    Id,
    Empty,
}

#[derive(Clone, Debug)]
pub struct Profile {
    pub kind: ColumnKind,
    pub holds_numbers: bool,
    /// How many cells were looked at, how many have a value, and how many of those differ.
    pub sampled: usize,
    pub present: usize,
    pub distinct: usize,
    pub proofs: Proofs,
}

pub fn of_columns(grid: &Grid, layout: &Layout) -> Vec<Profile> {
    let data = layout.body.iter().filter(|entry| entry.is_data);
    let rows: Vec<Row> = data.map(|entry| grid.row(entry.row)).collect();
    let count = (SAMPLED_CELLS / layout.names.len()).clamp(3, SAMPLED_ROWS);
    let sample: Vec<Row> = spread(rows.len(), count).map(|at| rows[at]).collect();
    let profile = |(column, name): (usize, &String)| {
        let mut profile = of_column(&sample, column);
        // In a table of two columns, the one that counts 1, 2, 3 is the input.
        let may_be_index = column == 0 && layout.names.len() > 2;
        let is_id = is_id_name(name) || (may_be_index && is_index(layout, &rows, &profile));
        // A column called "index" or "no" that has few values is a measurement or a class.
        if is_id && profile.distinct * 4 > profile.present && profile.kind != ColumnKind::Dates {
            profile.kind = ColumnKind::Id;
        }
        profile
    };
    layout.names.iter().enumerate().map(profile).collect()
}

fn of_column(sample: &[Row], column: usize) -> Profile {
    let (mut present, mut numbers, mut dates) = (0, 0, 0);
    let mut seen = Distinct::default();
    let mut proofs = Proofs::default();
    for cell in sample.iter().map(|row| row.cell(column)).filter(|cell| !is_missing(cell)) {
        present += 1;
        seen.index(cell);
        if let Some(number) = Number::read(cell) {
            numbers += 1;
            dates += usize::from(number.unit == DATE);
            proofs.add(number.proves());
        }
    }
    let holds_numbers = numbers * 2 > present;
    let kind = match holds_numbers {
        true if dates * 2 > numbers => ColumnKind::Dates,
        true => ColumnKind::Numbers,
        false if present == 0 => ColumnKind::Empty,
        false => ColumnKind::Text,
    };
    Profile { kind, holds_numbers, sampled: sample.len(), present, distinct: seen.count(), proofs }
}

fn is_id_name(name: &str) -> bool {
    let mut lower = name.to_lowercase();
    let has_suffix = ["_id", " id", ".id", "-id"].iter().any(|suffix| lower.ends_with(suffix));
    let is_camel_case = (name.strip_suffix("Id").or(name.strip_suffix("ID")))
        .is_some_and(|stem| stem.ends_with(|last: char| last.is_ascii_lowercase()));
    lower.retain(|character| character != ' ' && character != '_');
    has_suffix || is_camel_case || is_among(&lower, ID_NAMES)
}

/// Whether the first column's values give it away as row names, a count or serial numbers.
fn is_index(layout: &Layout, rows: &[Row], profile: &Profile) -> bool {
    let opening = || rows.iter().take(SAMPLED_ROWS).map(|row| row.cell(0));
    let counts_from = |first: usize| opening().zip(first..).all(|(cell, n)| cell.parse() == Ok(n));
    // A roll starts at 1001 or so. A small start may be an age, and one near 2000 a year.
    let first = opening().next().and_then(|cell| cell.parse().ok());
    let first = first.filter(|first| matches!(first, 0 | 1 | 1000..1500 | 2200..));
    let is_serial = |cell: &str| cell.len() >= 5 && cell.bytes().all(|byte| byte.is_ascii_digit());
    // Longer than a price, and shorter than a time in seconds.
    let length = rows.first().map_or(0, |row| row.cell(0).len());
    let is_code = |cell: &str| (7..10).contains(&length) && cell.len() == length && is_serial(cell);
    let is_variable = layout.has_header && is_among(&layout.names[0], "x x1 x_1 X1 t time");
    (layout.has_row_names && profile.distinct == profile.present)
        || (rows.len() >= 3 && !is_variable && first.is_some_and(counts_from))
        || (!layout.has_header && opening().all(is_serial))
        || (!is_variable && profile.distinct == profile.present && opening().all(is_code))
}
