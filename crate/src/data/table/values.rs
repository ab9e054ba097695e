//! Reads a whole column as numbers, with one decimal mark and one unit.

use super::grid::Row;
use super::number::{DATE, Number};
use super::separator::Separator;
use super::spelling::{is_among, is_missing};
use super::{Decimal, Table, TableFault};
use crate::limits;
use crate::problem::clip;

/// The decimal marks that some number has proved to be in use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Proofs {
    point: bool,
    comma: bool,
}

impl Proofs {
    pub fn add(&mut self, proved: Option<Decimal>) {
        self.point |= proved == Some(Decimal::Point);
        self.comma |= proved == Some(Decimal::Comma);
    }

    fn is_empty(self) -> bool {
        !self.point && !self.comma
    }

    pub fn verdict(self) -> Option<Decimal> {
        (self.point != self.comma).then_some(if self.point {
            Decimal::Point
        } else {
            Decimal::Comma
        })
    }
}

impl Table {
    /// One value for each data row, or `None` where the cell is missing or unreadable.
    pub(super) fn values(
        &self,
        column: usize,
        decimal: Option<Decimal>,
    ) -> Result<Vec<Option<f64>>, TableFault> {
        let numbers: Vec<_> = self.data_rows().map(|row| Number::read(row.cell(column))).collect();
        if numbers.iter().all(Option::is_none) {
            let shown = self.data_rows().min_by_key(|row| is_missing(row.cell(column)));
            let (column, line, value) = self.cite(shown.ok_or(TableFault::Empty)?, column);
            return Err(TableFault::NoNumbers { column, line, value });
        }
        self.check_units(column, &numbers)?;
        let proofs = self.proofs(&numbers);
        let read = |row: Row, number: Number| {
            let decimal = decimal
                .or(proofs.verdict())
                .or_else(|| self.customary_decimal(row.cell(column)).filter(|_| proofs.is_empty()));
            match number.value(decimal) {
                // Adding zero turns -0 into 0.
                Some(value) if value.abs() <= limits::MAGNITUDE => Ok(value + 0.0),
                found => {
                    let (column, line, value) = self.cite(row, column);
                    let limit = limits::MAGNITUDE;
                    Err(match found {
                        Some(_) => TableFault::NumberTooLarge { column, line, value, limit },
                        None => TableFault::AmbiguousNumber { column, line, value },
                    })
                }
            }
        };
        let mut values = Vec::with_capacity(numbers.len());
        for (row, number) in self.data_rows().zip(&numbers) {
            values.push(number.map(|number| read(row, number)).transpose()?);
        }
        Ok(values)
    }

    /// A column's own numbers speak first, and the other columns only if those prove nothing.
    fn proofs(&self, numbers: &[Option<Number>]) -> Proofs {
        let mut proofs = Proofs::default();
        numbers.iter().flatten().for_each(|number| proofs.add(number.proves()));
        if proofs.is_empty() {
            for profile in self.profiles.iter().filter(|profile| profile.holds_numbers) {
                proofs.point |= profile.proofs.point;
                proofs.comma |= profile.proofs.comma;
            }
        }
        proofs
    }

    /// Only a spreadsheet writes 1.234 for a thousand and more, and then with semicolons or tabs.
    fn customary_decimal(&self, cell: &str) -> Option<Decimal> {
        let from_spreadsheet = matches!(self.separator, Separator::Mark(';' | '\t'));
        let is_bare = cell.bytes().all(|byte| byte.is_ascii_digit() || b"+-.".contains(&byte));
        (is_bare && !from_spreadsheet).then_some(Decimal::Point)
    }

    /// 5 kg and 500 g cannot share an axis as 5 and 500, nor can 45% and 0.5.
    fn check_units(&self, column: usize, numbers: &[Option<Number>]) -> Result<(), TableFault> {
        let cells = || {
            let cells = self.data_rows().zip(numbers).filter_map(|(row, n)| Some((row, (*n)?)));
            cells.filter(|(_, number)| number.value(None) != Some(0.0))
        };
        let Some((first, Number { unit, .. })) = cells().find(|(_, n)| !n.unit.is_empty()) else {
            return Ok(());
        };
        let may_be_left_out = unit != DATE && !is_among(unit, "% ％ ‰");
        let agrees = |other: &str| other == unit || (other.is_empty() && may_be_left_out);
        let Some((row, _)) = cells().find(|(_, number)| !agrees(number.unit)) else {
            return Ok(());
        };
        // The later of the two is the one that broke the pattern.
        let (earlier, later) = if row.line() < first.line() { (row, first) } else { (first, row) };
        let other = clip(earlier.cell(column));
        let (column, line, value) = self.cite(later, column);
        Err(TableFault::MixedUnits { column, line, value, other })
    }

    /// A cell's column, line and text, for a message.
    pub(super) fn cite(&self, row: Row, column: usize) -> (String, usize, String) {
        (self.quoted_name(column), row.line(), clip(row.cell(column)))
    }
}
