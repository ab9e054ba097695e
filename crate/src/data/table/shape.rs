//! What a typical row looks like. Titles, headers and notes are the rows that differ from it.

use super::grid::{Grid, Row, spread};
use super::number::{Number, is_number};
use super::separator::Separator;
use super::spelling::{Distinct, is_missing};

const SAMPLED_ROWS: usize = 200;
/// So many columns tell a header from data, and a very wide table stays quick.
const JUDGED_COLUMNS: usize = 200;

pub struct Shape<'a> {
    pub separator: Separator,
    /// The number of columns, without empty ones at the end.
    pub width: usize,
    /// Rows of the typical length, at least one.
    pub sample: Vec<Row<'a>>,
    /// Which of the judged columns hold numbers.
    pub is_numeric: Vec<bool>,
    pub may_have_row_names: bool,
}

/// What a row holds in the columns where numbers are expected.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub numbers: usize,
    pub words: usize,
}

impl Tally {
    fn add(&mut self, cell: &str) {
        if is_number(cell) {
            self.numbers += 1;
        } else if !is_missing(cell) {
            self.words += 1;
        }
    }

    pub fn is_numeric(self) -> bool {
        self.numbers > 0 && self.numbers >= self.words
    }
}

impl<'a> Shape<'a> {
    /// `None` if the grid holds nothing but comments.
    pub fn of(grid: &'a Grid, separator: Separator) -> Option<Shape<'a>> {
        let mut rows: Vec<Row> = grid.rows().filter(|row| !row.is_comment(separator)).collect();
        let written = typical_length(&rows)?;
        rows.retain(|row| row.written() == written);
        let width = rows.iter().map(|row| row.filled()).max()?;
        let sample: Vec<Row> = spread(rows.len(), SAMPLED_ROWS).map(|at| rows[at]).collect();
        let is_numeric = |column: usize| {
            // Words above the first number are titles, and say nothing against the column.
            let cells = sample.iter().map(|row| row.cell(column));
            let mut tally = Tally::default();
            cells.skip_while(|cell| !is_number(cell)).for_each(|cell| tally.add(cell));
            tally.is_numeric() && tally.numbers * 10 >= sample.len()
        };
        let is_numeric = (0..width.min(JUDGED_COLUMNS)).map(is_numeric).collect();
        let may_have_row_names = width > 2 && could_be_row_names(&sample);
        Some(Shape { separator, width, sample, is_numeric, may_have_row_names })
    }

    pub fn numeric_columns(&self) -> usize {
        self.is_numeric.iter().filter(|&&is_numeric| is_numeric).count()
    }

    pub fn fits(&self, row: Row) -> bool {
        row.filled() <= self.width && self.width <= row.written()
    }

    pub fn tally(&self, row: Row) -> Tally {
        let mut tally = Tally::default();
        for (cell, _) in row.cells().zip(&self.is_numeric).filter(|&(_, &is_numeric)| is_numeric) {
            tally.add(cell);
        }
        tally
    }

    /// Whether the row shares a label with a row below it, as a header would not.
    pub fn shares_label(&self, row: Row) -> bool {
        let below = || self.sample.iter().filter(|other| other.line() > row.line());
        row.cells().zip(&self.is_numeric).enumerate().any(|(column, (cell, &is_numeric))| {
            !is_numeric && !is_missing(cell) && below().any(|other| other.cell(column) == cell)
        })
    }
}

/// Whether the first cells all differ, and are words or whole numbers.
fn could_be_row_names(rows: &[Row]) -> bool {
    let mut seen = Distinct::default();
    rows.iter().map(|row| row.cell(0)).all(|name| {
        Number::read(name).is_none_or(|number| number.whole().is_some()) && seen.is_new(name)
    })
}

/// The commonest number of cells. Rows that look like data outvote a long introduction.
fn typical_length(rows: &[Row]) -> Option<usize> {
    let mut votes = Vec::new();
    let mut leader = None;
    for row in spread(rows.len(), SAMPLED_ROWS).map(|at| rows[at]) {
        let is_data = row.filled() > 1 && row.cells().take(JUDGED_COLUMNS).any(is_number);
        votes.resize(votes.len().max(row.written() + 1), 0);
        votes[row.written()] += if is_data { 10 } else { row.filled().min(2) };
        if leader.is_none_or(|leader| votes[row.written()] > votes[leader]) {
            leader = Some(row.written());
        }
    }
    leader
}
