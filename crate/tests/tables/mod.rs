//! What the table tests share.
#![allow(dead_code, reason = "each test file uses only some of these")]

use neuroline::data::table::{Column, Reading, Table, TableChoices};
use neuroline::problem::TableFault;

pub fn try_read(text: &str, choices: &TableChoices) -> Result<Reading, TableFault> {
    Table::parse(text, choices.header)?.read(choices)
}

#[track_caller]
pub fn read_with(text: &str, choices: &TableChoices) -> Reading {
    match try_read(text, choices) {
        Ok(reading) => reading,
        Err(fault) => panic!("{fault:?} for {text:?}"),
    }
}

#[track_caller]
pub fn read(text: &str) -> Reading {
    read_with(text, &TableChoices::default())
}

#[track_caller]
pub fn fault(text: &str) -> TableFault {
    try_read(text, &TableChoices::default()).expect_err(text)
}

pub fn columns(inputs: &[usize], target: usize) -> TableChoices {
    TableChoices {
        inputs: Some(inputs.iter().copied().map(Column::Index).collect()),
        target: Some(Column::Index(target)),
        ..TableChoices::default()
    }
}

pub fn column(reading: &Reading, index: usize) -> Vec<f64> {
    reading.rows.column(index).to_vec()
}

pub fn skipped_lines(reading: &Reading) -> Vec<usize> {
    reading.notes.skipped_rows.iter().map(|row| row.line).collect()
}
