//! The built-in sample of real data.

use super::Dataset;
use super::table::{Column, Table, TableChoices};

/// Five columns of the Palmer penguins (CC0), from the `@observablehq/sample-datasets` package.
pub const PENGUINS: &str = include_str!("penguins.csv");

/// Species, by the length and the depth of the bill.
pub fn penguins() -> Dataset {
    let (inputs, target) = (Some(vec![Column::Index(1), Column::Index(2)]), Some(Column::Index(0)));
    let choices = TableChoices { inputs, target, ..TableChoices::default() };
    let Ok(reading) = Table::parse(PENGUINS, None).and_then(|table| table.read(&choices)) else {
        unreachable!("the sample is a sound table")
    };
    Dataset { names: reading.names, ..Dataset::new(reading.rows, 2, reading.labels) }
}
