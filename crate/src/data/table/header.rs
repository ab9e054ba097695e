//! Finds the row that names the columns, and the row where the data starts.

use super::TableFault;
use super::grid::{Grid, Row};
use super::number::Number;
use super::shape::Shape;
use super::spelling::{Distinct, trim};

/// How many rows may come before the first full row of numbers.
const SEARCHED_ROWS: usize = 1000;

pub struct Header<'a> {
    row: Row<'a>,
    /// One for each column from the first, though some may be empty.
    pub titles: Vec<&'a str>,
}

impl<'a> Header<'a> {
    fn new(row: Row<'a>, shape: &Shape) -> Header<'a> {
        let mut titles: Vec<&str> = row.cells().collect();
        if row.is_comment(shape.separator) {
            // NumPy writes its header as a comment.
            if !titles[0].starts_with("# of ") && !titles[0].starts_with("% ") {
                titles[0] = trim(titles[0].trim_start_matches(['#', '%', '/']));
            }
            if titles[0].is_empty() {
                titles.remove(0);
            }
        } else if row.written() + 1 == shape.width && shape.may_have_row_names {
            // R writes no title at all over its row names.
            titles.insert(0, "");
        }
        Header { row, titles }
    }

    /// Files that were joined end to end have the header again.
    pub fn is_repeated_by(&self, row: Row) -> bool {
        // Data can equal a header such as 0,1,2 by chance.
        row.cells().eq(self.row.cells()) && row.cells().any(|cell| whole(cell).is_none())
    }

    fn fits(&self, shape: &Shape) -> bool {
        self.titles.len() == shape.width || shape.fits(self.row)
    }

    /// Group names above the header and units below it have gaps and repeats.
    fn distinct_titles(&self) -> usize {
        let mut seen = Distinct::default();
        self.titles.iter().filter(|title| !title.is_empty() && seen.is_new(title)).count()
    }
}

/// The header, if any, and the index of the first row under it.
pub fn find<'a>(
    grid: &'a Grid,
    shape: &Shape,
    has_header: Option<bool>,
) -> Result<(Option<Header<'a>>, usize), TableFault> {
    let searched = || 0..grid.row_count().min(SEARCHED_ROWS);
    let first_data = searched().find(|&at| is_plainly_data(grid.row(at), shape));
    let above = first_data.unwrap_or(searched().end);
    let mut found = best_header(grid, shape, above);
    let start = match found {
        Some(at) => at,
        None => first_data.map_or(0, |at| start_of_block(grid, shape, at)),
    };
    if found.is_none() && has_header != Some(false) {
        found = misfit_header(grid, shape, start)?;
    }
    Ok(match (found, has_header) {
        (_, Some(false)) | (None, None) => (None, start),
        (found, _) => {
            let at = found.unwrap_or(start);
            (Some(Header::new(grid.row(at), shape)), at + 1)
        }
    })
}

fn is_plainly_data(row: Row, shape: &Shape) -> bool {
    shape.fits(row)
        && !row.is_comment(shape.separator)
        && shape.tally(row).numbers * 2 > shape.numeric_columns()
        && !has_numbered_titles(row, shape)
}

fn could_name_columns(row: Row, shape: &Shape) -> bool {
    let tally = shape.tally(row);
    let is_wordy = tally.words * 2 >= shape.numeric_columns() && tally.words >= tally.numbers;
    let is_spoilt_data = tally.numbers > 0 && (tally.words == 1 || shape.shares_label(row));
    let is_detail = row.filled() == 2 && row.cell(0).ends_with(':');
    (is_wordy && !is_spoilt_data && !is_detail && row.filled() > 1)
        || has_numbered_titles(row, shape)
}

/// The fullest row of names among the first `above` rows.
fn best_header(grid: &Grid, shape: &Shape, above: usize) -> Option<usize> {
    let mut best = None;
    for at in 0..above {
        let row = grid.row(at);
        let header = Header::new(row, shape);
        let is_comment = row.is_comment(shape.separator);
        let is_wordy = could_name_columns(row, shape) || (is_comment && !has_number(&header));
        let is_inner_comment =
            is_comment && at + 1 < above && grid.row(at + 1).is_comment(shape.separator);
        if !header.fits(shape) || !is_wordy || is_inner_comment {
            continue;
        }
        let rank = (!is_comment, header.distinct_titles(), !has_number(&header));
        // Of two equals the lower is a row of units, unless it starts afresh.
        let wins_tie = is_comment || (row.follows_blank() && shape.numeric_columns() > 0);
        if best.is_none_or(|(_, best)| rank > best || (rank == best && wins_tie)) {
            best = Some((at, rank));
        }
        if shape.numeric_columns() == 0 && !is_comment {
            break;
        }
    }
    best.map(|(at, _)| at)
}

fn has_number(header: &Header) -> bool {
    header.titles.iter().any(|title| Number::read(title).is_some())
}

/// Rows with gaps just above the first full one are data too.
fn start_of_block(grid: &Grid, shape: &Shape, first_data: usize) -> usize {
    let is_data = |at: usize| {
        let (row, tally) = (grid.row(at), shape.tally(grid.row(at)));
        let is_gappy = tally.words == 0 && row.filled() > 1;
        (tally.is_numeric() || is_gappy) && (shape.fits(row) || tally.words == 0)
    };
    let first = (0..first_data).rev().take_while(|&at| is_data(at)).last();
    first.unwrap_or(first_data)
}

/// Judges names that stand right above the data, but are more or fewer than its columns.
fn misfit_header(grid: &Grid, shape: &Shape, start: usize) -> Result<Option<usize>, TableFault> {
    let (Some(at), data) = (start.checked_sub(1), grid.row(start)) else { return Ok(None) };
    let row = grid.row(at);
    let is_title = shape.separator.is_spacing()
        || data.follows_blank()
        || row.is_comment(shape.separator)
        || shape.fits(row)
        || !could_name_columns(row, shape);
    if is_title {
        Ok(None)
    } else if row.filled() > shape.width {
        // Some programs leave out the empty cells at the end of a row.
        Ok(Some(at))
    } else {
        // The likely cause is a comma within each number, which must not pass for a separator.
        let (cells, expected) = (data.filled(), row.filled());
        Err(TableFault::RaggedRow { line: data.line(), cells, expected })
    }
}

/// Whether the row counts its columns, as pandas does (0, 1, 2) or as a table of years does.
fn has_numbered_titles(row: Row, shape: &Shape) -> bool {
    let mut numbered = row.cells().enumerate().filter(|(_, cell)| Number::read(cell).is_some());
    let Some((column, cell)) = numbered.next() else { return false };
    let is_year = |cell: &str| whole(cell).is_some_and(|year| (1800..2200).contains(&year));
    let Some(first) = whole(cell).filter(|&first| first == 0 || is_year(cell)) else {
        return false;
    };
    let mut last = first;
    let counts_up = numbered.all(|(_, cell)| {
        last += 1;
        whole(cell) == Some(last)
    });
    if !counts_up || last == first || row.line() > shape.sample[0].line() {
        return false;
    }
    let below = || shape.sample.iter().filter(|other| other.line() > row.line());
    if first > 0 {
        return !below().any(|other| is_year(other.cell(column)));
    }
    // 0,1,2 is fine data too, but not above columns that hold no other whole number.
    let is_alien = |&column: &usize| below().all(|other| whole(other.cell(column)).is_none());
    let aliens = (column..row.filled()).filter(is_alien).take(2).count();
    row.cell(0).is_empty() || (aliens == 2 && below().count() >= 3 && last > 1)
}

fn whole(cell: &str) -> Option<usize> {
    cell.parse().ok()
}
