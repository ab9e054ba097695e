//! Sorts a grid's rows into titles, header, data and notes.

use super::grid::{Grid, Row};
use super::header::{self, Header};
use super::names;
use super::number::Number;
use super::separator::Separator;
use super::shape::Shape;
use super::spelling::is_among;
use super::{Decimal, TableFault};
use crate::limits;
use crate::problem::clip;

const SUMMARY_WORDS: &str = "total totals totale totaal grandtotal subtotal sum summe gesamt \
    somme suma soma mean average avg median mittelwert moyenne media média promedio min max \
    count std stdev sd итого всего среднее 合计 总计 合計 平均 합계";
/// How many rows at the foot of a table may sum it up.
const SUMMARY_ROWS: usize = 8;

#[derive(Clone, Debug)]
pub struct Layout {
    /// One for each column, and no two alike.
    pub names: Vec<String>,
    pub has_header: bool,
    /// Whether the header leaves the first column unnamed, as R and pandas do for row names.
    pub has_row_names: bool,
    pub body: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub row: usize,
    /// False for a total or a note, which every reading skips and reports.
    pub is_data: bool,
}

impl Layout {
    pub fn find(
        grid: &Grid,
        separator: Separator,
        has_header: Option<bool>,
    ) -> Result<Layout, TableFault> {
        let shape = Shape::of(grid, separator).ok_or(TableFault::Empty)?;
        if shape.width < 2 {
            let row = shape.sample[0];
            return Err(TableFault::OneColumn { line: row.line(), value: clip(row.cell(0)) });
        }
        let (header, start) = header::find(grid, &shape, has_header)?;
        let titles = header.as_ref().map_or(&[][..], |header| &header.titles);
        let width = shape.width.max(titles.len());
        let mut body = body(grid, &shape, header.as_ref(), start, width)?;
        mark_summaries(grid, &mut body);
        if !body.iter().any(|entry| entry.is_data) {
            return Err(TableFault::Empty);
        }
        if body.len() > limits::POINTS {
            return Err(TableFault::TooManyRows { limit: limits::POINTS });
        }
        Ok(Layout {
            names: names::unique(titles, width),
            has_header: header.is_some(),
            has_row_names: titles.first() == Some(&""),
            body,
        })
    }
}

fn body(
    grid: &Grid,
    shape: &Shape,
    header: Option<&Header>,
    start: usize,
    width: usize,
) -> Result<Vec<Entry>, TableFault> {
    let mut body = Vec::new();
    for index in start..grid.row_count() {
        let row = grid.row(index);
        let repeats_header = header.is_some_and(|header| header.is_repeated_by(row));
        if repeats_header || row.is_comment(shape.separator) {
            continue;
        }
        let is_short = shape.separator.is_spacing() && row.filled() < width;
        let lines_up = row.filled() <= width && !is_short;
        // Prose may be of any length, but stray numbers could belong to any column.
        if !lines_up && shape.tally(row).is_numeric() && !is_summary(row) {
            let cells = row.filled();
            return Err(TableFault::RaggedRow { line: row.line(), cells, expected: width });
        }
        body.push(Entry { row: index, is_data: lines_up });
    }
    Ok(body)
}

fn is_summary(row: Row) -> bool {
    let mut word = row.lead().1.to_lowercase();
    word.retain(|character| !" :：.".contains(character));
    is_among(&word, SUMMARY_WORDS)
}

/// Whether a row is a total with no label: its numbers, two at least, are the sums of those above.
fn adds_up(grid: &Grid, above: &[Entry], row: Row) -> bool {
    /// Fewer rows add up by chance.
    const FEWEST_ROWS: usize = 4;
    /// Each costs a pass over the rows.
    const CHECKED_COLUMNS: usize = 8;
    let totals = |decimal| {
        let value = |row: Row, column| Number::read(row.cell(column))?.value(Some(decimal));
        let numbers = (0..row.filled()).filter_map(|column| Some((column, value(row, column)?)));
        let (mut sums, mut stands_out) = (0, false);
        for (column, total) in numbers.take(CHECKED_COLUMNS) {
            let values = above.iter().filter_map(|entry| value(grid.row(entry.row), column));
            let (sum, most) =
                values.fold((0.0, 0.0), |(sum, most), x| (sum + x, x.abs().max(most)));
            // A spreadsheet rounds each cell that it saves.
            if (sum - total).abs() > 1e-3 * total.abs() {
                return false;
            }
            sums += usize::from(total != 0.0);
            // A series that doubles adds up too, as may a few small counts.
            stands_out |= total.abs() > 2.05 * most;
        }
        sums >= 2 && stands_out
    };
    above.len() >= FEWEST_ROWS && (totals(Decimal::Point) || totals(Decimal::Comma))
}

/// A total would be read as a point far from all others.
fn mark_summaries(grid: &Grid, body: &mut [Entry]) {
    let first_possible = body.len().saturating_sub(SUMMARY_ROWS).max(2);
    for at in (first_possible..body.len()).rev() {
        let row = grid.row(body[at].row);
        let (column, word) = row.lead();
        // "Average" may as well be a class, but then other rows have it too.
        let is_class = || body[..at].iter().any(|other| grid.row(other.row).cell(column) == word);
        let is_labelled_total = is_summary(row) && !is_class();
        if is_labelled_total || (body[at].is_data && adds_up(grid, &body[..at], row)) {
            body[at].is_data = false;
        } else if row.filled() > column + 1 && body[at].is_data {
            break;
        }
    }
}
