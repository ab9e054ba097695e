//! Picks the columns and the task that the reader has left open.

use super::names::locate;
use super::number::{Number, is_whole};
use super::spelling::is_among;
use super::{ColumnKind, Decimal, Picked, Table, TableChoices, TableFault};
use crate::data::Task;
use crate::limits;

const TARGET_NAMES: &str = "target label class species outcome diagnosis survived variety \
    clase classe klasse etiqueta 标签 类别";

impl Table {
    /// Completes the choices, and checks that they name different columns that exist.
    pub fn guess(&self, choices: &TableChoices) -> Result<Picked, TableFault> {
        let names = &self.layout.names;
        let mut inputs = Vec::new();
        if let Some(chosen) = &choices.inputs {
            if !(1..=2).contains(&chosen.len()) {
                return Err(TableFault::InputCount { count: chosen.len() });
            }
            for column in chosen {
                inputs.push(locate(names, column)?);
            }
        }
        let target = match &choices.target {
            Some(column) => locate(names, column)?,
            None => self.guess_target(&inputs),
        };
        if inputs.is_empty() {
            inputs = self.guess_inputs(target);
        }
        for (at, &input) in inputs.iter().enumerate() {
            if input == target || inputs[..at].contains(&input) {
                return Err(TableFault::SameColumn { column: self.quoted_name(input) });
            }
        }
        let task = choices.task.unwrap_or_else(|| self.guess_task(target, choices.decimal));
        Ok(Picked { inputs, target, task })
    }

    /// A column named as a target, else labels at either end, else the last column of numbers.
    fn guess_target(&self, inputs: &[usize]) -> usize {
        let free = || (0..self.profiles.len()).filter(|column| !inputs.contains(column));
        let mut usable: Vec<usize> =
            free().filter(|&column| self.is_measured(column) || self.is_labelled(column)).collect();
        // The only column of numbers is needed as the input.
        let mut numeric = free().filter(|&column| self.profiles[column].holds_numbers);
        if let (true, Some(only), None) = (inputs.is_empty(), numeric.next(), numeric.next()) {
            usable.retain(|&column| column != only);
        }
        let named = |list: &str| {
            let name = |column: usize| self.layout.names[column].to_lowercase();
            usable.iter().copied().rfind(|&column| is_among(&name(column), list))
        };
        let labelled = |end: Option<&usize>| end.copied().filter(|&end| self.is_labelled(end));
        named(TARGET_NAMES)
            // Beside x, y is as likely to be the second coordinate.
            .or_else(|| named("y").filter(|_| named("x").is_none()))
            .or_else(|| labelled(usable.last()))
            .or_else(|| labelled(usable.first()).filter(|_| self.could_be_classes(usable[0])))
            .or(usable.last().copied())
            .or_else(|| free().rfind(|&column| self.profiles[column].kind != ColumnKind::Empty))
            .or_else(|| free().next_back())
            .unwrap_or(0)
    }

    /// The first two measurements. Without any, the best other column, even if it cannot be read.
    fn guess_inputs(&self, target: usize) -> Vec<usize> {
        let others = || (0..self.profiles.len()).filter(move |&column| column != target);
        let mut inputs: Vec<usize> = others().filter(|&at| self.is_measured(at)).take(2).collect();
        if inputs.is_empty() {
            inputs.extend(others().min_by_key(|&column| match &self.profiles[column] {
                profile if profile.kind == ColumnKind::Dates => 0,
                profile if profile.holds_numbers => 1,
                profile if profile.kind != ColumnKind::Empty => 2,
                _ => 3,
            }));
        }
        inputs
    }

    /// Numbers are classes when they are a few whole ones, each met twice on average.
    fn guess_task(&self, target: usize, decimal: Option<Decimal>) -> Task {
        if !self.profiles[target].holds_numbers {
            return Task::Classification;
        }
        let decimal = decimal.or(self.profiles[target].proofs.verdict()).or(Some(Decimal::Point));
        let mut seen = Vec::new();
        let mut count = 0;
        for number in self.data_rows().filter_map(|row| Number::read(row.cell(target))) {
            match number.value(decimal).filter(|&value| is_whole(value)) {
                Some(value) if seen.contains(&value) => {}
                Some(value) if seen.len() < limits::CLASSES => seen.push(value),
                _ => return Task::Regression,
            }
            count += 1;
        }
        let are_classes = seen.len() > 1 && seen.len() * 2 <= count;
        if are_classes { Task::Classification } else { Task::Regression }
    }

    fn is_measured(&self, column: usize) -> bool {
        let profile = &self.profiles[column];
        profile.kind == ColumnKind::Numbers && profile.distinct > 1
    }

    /// Whether it holds a few words, and is not a column of scattered remarks.
    fn is_labelled(&self, column: usize) -> bool {
        // Stray spellings may yet be merged.
        const SPELLINGS: usize = limits::CLASSES + 2;
        let profile = &self.profiles[column];
        let is_filled = profile.present * 2 >= profile.sampled;
        profile.kind == ColumnKind::Text && (2..=SPELLINGS).contains(&profile.distinct) && is_filled
    }

    /// Words that never repeat are the rows' names.
    fn could_be_classes(&self, column: usize) -> bool {
        self.profiles[column].distinct < self.profiles[column].present
    }
}
