//! Reads a table as people really save it.
//!
//! [`Table::parse`] does what needs no choices: it finds the `separator`, splits the `lines` into
//! a `grid`, finds the `layout` of header and data in it, and takes a `profile` of each column.
//! [`Table::read`] then turns the chosen columns into `values` and `classes`.

mod choices;
mod classes;
mod date;
mod foreign;
mod grid;
mod guess;
mod header;
mod layout;
mod lines;
mod names;
mod number;
mod profile;
mod reading;
mod separator;
mod shape;
mod spelling;
mod values;

pub use choices::{Column, Decimal, Picked, TableChoices};
pub use classes::Merge;
pub use profile::{ColumnKind, TableColumn};
pub use reading::{Reading, SkippedRow, TableNotes};

use crate::limits;
use crate::problem::{TableFault, clip};
use grid::{Grid, Row};
use layout::Layout;
use profile::Profile;
use separator::Separator;

/// A table split into cells, from which any choice of columns can be read.
#[derive(Clone, Debug)]
pub struct Table {
    grid: Grid,
    separator: Separator,
    layout: Layout,
    profiles: Vec<Profile>,
}

impl Table {
    /// `header` says whether a row names the columns. `None` lets the text decide.
    pub fn parse(text: &str, header: Option<bool>) -> Result<Table, TableFault> {
        if text.len() > limits::BYTES {
            return Err(TableFault::TooLarge { bytes: text.len(), limit: limits::BYTES });
        }
        let text = text.trim_start_matches('\u{feff}');
        if let Some(format) = foreign::recognize(text) {
            return Err(TableFault::NotATable { format });
        }
        let separator = Separator::of(text);
        let grid = Grid::split(text, separator)?;
        let layout = Layout::find(&grid, separator, header)?;
        let profiles = profile::of_columns(&grid, &layout);
        Ok(Table { grid, separator, layout, profiles })
    }

    pub fn columns(&self) -> Vec<TableColumn> {
        let column = |(name, profile): (&String, &Profile)| TableColumn {
            name: name.clone(),
            kind: profile.kind,
        };
        self.layout.names.iter().zip(&self.profiles).map(column).collect()
    }

    pub fn has_header(&self) -> bool {
        self.layout.has_header
    }

    /// The first rows under the header, each with one cell for every column.
    pub fn first_rows(&self, count: usize) -> Vec<Vec<String>> {
        let width = self.layout.names.len();
        let cells = |row: Row| (0..width).map(|column| row.cell(column).to_owned()).collect();
        self.layout.body.iter().take(count).map(|entry| cells(self.grid.row(entry.row))).collect()
    }

    /// The rows under the header. Every reading either keeps or skips each of them.
    pub fn row_count(&self) -> usize {
        self.layout.body.len()
    }

    /// The rows that may hold a point, which leaves out totals and notes.
    fn data_rows(&self) -> impl Iterator<Item = Row<'_>> {
        let data = self.layout.body.iter().filter(|entry| entry.is_data);
        data.map(|entry| self.grid.row(entry.row))
    }

    /// A column's name, short enough for a message.
    fn quoted_name(&self, column: usize) -> String {
        clip(&self.layout.names[column])
    }
}
