//! A table's trimmed cells, packed into one string so that millions of them stay cheap.

use super::TableFault;
use super::lines::{DELIMITER, Lines, Origin};
use super::separator::Separator;
use super::spelling::trim;

#[derive(Clone, Debug)]
pub struct Grid {
    text: String,
    /// Cell `i` lies between bounds `i` and `i + 1` of the text.
    bounds: Vec<u32>,
    spans: Vec<Span>,
}

#[derive(Clone, Copy, Debug)]
struct Span {
    first_cell: usize,
    filled: usize,
    written: usize,
    origin: Origin,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    grid: &'a Grid,
    span: &'a Span,
}

impl Grid {
    /// Leaves out the rows that hold nothing.
    pub fn split(text: &str, separator: Separator) -> Result<Grid, TableFault> {
        let mut lines = Lines::new(text, separator);
        lines.rewrite()?;
        Ok(Grid::from_lines(&lines))
    }

    /// The rows that come before the first fault.
    pub fn split_leniently(text: &str, separator: Separator) -> Grid {
        let mut lines = Lines::new(text, separator);
        lines.rewrite().ok();
        Grid::from_lines(&lines)
    }

    fn from_lines(lines: &Lines) -> Grid {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(DELIMITER)
            .has_headers(false)
            .flexible(true)
            .from_reader(lines.strict.as_bytes());
        let text = String::with_capacity(lines.strict.len());
        let mut grid = Grid { text, bounds: vec![0], spans: Vec::new() };
        let mut record = csv::StringRecord::new();
        for &origin in &lines.origins {
            if matches!(reader.read_record(&mut record), Ok(true)) {
                grid.push(&record, origin);
            }
        }
        grid
    }

    fn push(&mut self, record: &csv::StringRecord, origin: Origin) {
        let first_cell = self.bounds.len() - 1;
        let mut filled = 0;
        for (column, cell) in record.iter().map(trim).enumerate() {
            self.text.push_str(cell);
            self.bounds.push(self.text.len() as u32);
            if !cell.is_empty() {
                filled = column + 1;
            }
        }
        self.bounds.truncate(first_cell + filled + 1);
        if filled > 0 {
            self.spans.push(Span { first_cell, filled, written: record.len(), origin });
        }
    }

    pub fn row_count(&self) -> usize {
        self.spans.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        Row { grid: self, span: &self.spans[index] }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.spans.iter().map(|span| Row { grid: self, span })
    }
}

impl<'a> Row<'a> {
    /// Empty past the end of the row.
    pub fn cell(self, column: usize) -> &'a str {
        if column >= self.filled() {
            return "";
        }
        let bounds = &self.grid.bounds[self.span.first_cell + column..];
        &self.grid.text[bounds[0] as usize..bounds[1] as usize]
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.filled()).map(move |column| self.cell(column))
    }

    /// The first cell that is not empty, with its column.
    pub fn lead(self) -> (usize, &'a str) {
        self.cells().enumerate().find(|(_, cell)| !cell.is_empty()).unwrap_or_default()
    }

    /// How many cells there are up to the last one that holds something.
    pub fn filled(self) -> usize {
        self.span.filled
    }

    /// How many cells were written, empty ones at the end included.
    pub fn written(self) -> usize {
        self.span.written
    }

    pub fn line(self) -> usize {
        self.span.origin.line
    }

    pub fn follows_blank(self) -> bool {
        self.span.origin.follows_blank
    }

    /// A mark alone does not make a comment: `#`, `#1` and `#N/A` are all seen as first cells.
    pub fn is_comment(self, separator: Separator) -> bool {
        let first = self.cell(0);
        let Some(rest) = ["#", "%", "//"].iter().find_map(|mark| first.strip_prefix(mark)) else {
            return false;
        };
        let is_alone = self.written() == 1;
        is_alone || rest.starts_with(' ') || (rest.is_empty() && separator.is_spacing())
    }
}

/// Up to `count` indices spread evenly below `length`, since files are often sorted.
pub fn spread(length: usize, count: usize) -> impl Iterator<Item = usize> {
    let count = count.min(length);
    // An uneven offset keeps the sample out of step with rows that alternate.
    (0..count).map(move |step| step * length / count + step % 97 % (length / count))
}
