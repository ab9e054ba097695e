//! Reads the chosen columns into points, and accounts for every row that is left out.

use super::classes::{Classes, Label, Merge, classify};
use super::{Picked, Table, TableChoices, TableFault};
use crate::data::Task;
use crate::limits;
use crate::problem::clip;
use ndarray::Array2;
use serde::Serialize;
use tsify::Tsify;

const LISTED_SKIPS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub picked: Picked,
    /// Of the inputs, then of the target.
    pub names: Vec<String>,
    /// The classes, sorted by value if all are numbers and by text otherwise.
    pub labels: Option<Vec<String>>,
    /// The inputs, then the class's index or the target's value.
    pub rows: Array2<f64>,
    pub notes: TableNotes,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TableNotes {
    pub kept: usize,
    pub skipped: usize,
    /// The first 200.
    pub skipped_rows: Vec<SkippedRow>,
    pub merges: Vec<Merge>,
}

/// The cell for which a row was left out.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SkippedRow {
    /// Of the file, counted from 1.
    pub line: usize,
    /// The column's name.
    pub column: String,
    pub value: String,
}

/// A chosen column's value in each data row.
type Values = Vec<Option<f64>>;

impl Table {
    pub fn read(&self, choices: &TableChoices) -> Result<Reading, TableFault> {
        let picked = self.guess(choices)?;
        let mut values = Vec::new();
        for &input in &picked.inputs {
            values.push(self.values(input, choices.decimal)?);
        }
        let (target, labels, merges) = match picked.task {
            Task::Regression => (self.values(picked.target, choices.decimal)?, None, Vec::new()),
            Task::Classification => {
                let classes = self.classes(picked.target, &values, choices)?;
                (classes.of_cells, Some(classes.labels), classes.merges)
            }
        };
        values.push(target);

        let columns = [&picked.inputs[..], &[picked.target]].concat();
        let (rows, notes) = self.complete_rows(&columns, &values);
        if let (0, Some(SkippedRow { line, column, value })) =
            (notes.kept, notes.skipped_rows.first().cloned())
        {
            return Err(TableFault::NoCompleteRows { column, line, value });
        }
        if let Some([label]) = labels.as_deref() {
            let column = self.quoted_name(picked.target);
            return Err(TableFault::OneClass { column, value: clip(label) });
        }
        let names = columns.iter().map(|&column| self.layout.names[column].clone()).collect();
        Ok(Reading { picked, names, labels, rows, notes: TableNotes { merges, ..notes } })
    }

    /// Only rows whose inputs can be read have a say, so a row of units makes no class.
    fn classes(
        &self,
        target: usize,
        inputs: &[Values],
        choices: &TableChoices,
    ) -> Result<Classes, TableFault> {
        // Labels that do not work as numbers still work as text.
        let numbers = self.values(target, choices.decimal).unwrap_or_default();
        let mut cells: Vec<Label> = Vec::new();
        for (at, row) in self.data_rows().enumerate() {
            let has_inputs = inputs.iter().all(|input| input[at].is_some());
            let text = if has_inputs { row.cell(target) } else { "" };
            cells.push((text, numbers.get(at).copied().flatten()));
        }
        let limit = limits::CLASSES;
        classify(&cells, choices.keep_apart.as_deref().unwrap_or_default(), limit).map_err(
            |count| TableFault::TooManyClasses { column: self.quoted_name(target), count, limit },
        )
    }

    fn complete_rows(&self, columns: &[usize], values: &[Values]) -> (Array2<f64>, TableNotes) {
        let mut notes = TableNotes::default();
        let mut kept = Vec::new();
        let mut at = 0;
        for entry in &self.layout.body {
            let row = self.grid.row(entry.row);
            let culprit = if entry.is_data {
                values.iter().position(|values| values[at].is_none()).map(|gap| columns[gap])
            } else {
                Some(row.lead().0.min(self.layout.names.len() - 1))
            };
            match culprit {
                None => kept.push(at),
                Some(culprit) if notes.skipped_rows.len() < LISTED_SKIPS => {
                    let (column, line, value) = self.cite(row, culprit);
                    notes.skipped_rows.push(SkippedRow { line, column, value });
                }
                Some(_) => {}
            }
            at += usize::from(entry.is_data);
        }
        notes.kept = kept.len();
        notes.skipped = self.row_count() - kept.len();
        let value = |(row, column): (usize, usize)| values[column][kept[row]].unwrap_or_default();
        (Array2::from_shape_fn((kept.len(), columns.len()), value), notes)
    }
}
