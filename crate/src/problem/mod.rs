//! Everything that can be wrong with a request, as a code with values. The page words them.

mod checks;
mod formula;
mod table;

pub use checks::*;
pub use formula::FormulaFault;
pub use table::{ForeignFormat, TableFault, clip};

use serde::Serialize;
use tsify::Tsify;

pub type Result<T> = std::result::Result<T, Box<Problem>>;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Problem {
    /// The setting at fault, such as `layers[1].units`. Empty when it is the whole request.
    pub setting: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Cause {
    UnknownKey {
        known: Vec<String>,
    },
    /// An attribute that is nearly the name of a setting.
    Misspelt {
        meant: String,
    },
    UnknownValue {
        value: String,
        known: Vec<String>,
    },
    Missing,
    WrongType {
        expected: Expected,
    },
    /// `below` is set when `max` itself is not allowed.
    OutOfRange {
        value: f64,
        min: f64,
        max: f64,
        below: bool,
    },
    TooMany {
        limit: usize,
    },
    TooLarge {
        limit: usize,
    },
    WrongLength {
        expected: usize,
        found: usize,
    },
    /// This setting's value cannot be used together with that of `other`.
    Mismatch {
        value: String,
        other: String,
        with: String,
    },
    /// This setting means nothing to the chosen optimiser or kind of data.
    Unused {
        by: String,
    },
    /// The targets are not what this loss or output can produce.
    UnfitTargets {
        by: String,
    },
    NeedsRestart,
    /// Both axes of a loss surface are one weight.
    SameWeight,
    /// A formula or a feature has no value at any point, or at the one asked for.
    Undefined,
    Formula {
        text: String,
        place: usize,
        fault: FormulaFault,
    },
    Table {
        fault: TableFault,
    },
    DamagedLink,
    /// These two are the page's own, since it fetches and decodes files.
    Unreachable {
        address: String,
    },
    NotUtf8,
    DamagedFile,
    /// The file is not a saved run at all.
    ForeignFile,
    NewerVersion {
        version: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Expected {
    Number,
    WholeNumber,
    Boolean,
    Text,
    List,
    Object,
    Column,
    Interval,
}

impl Cause {
    pub fn at(self, setting: &str) -> Box<Problem> {
        Box::new(Problem { setting: setting.into(), cause: self })
    }

    pub fn unknown_value(value: &str, known: &[&str]) -> Self {
        Self::UnknownValue { value: excerpt(value), known: owned(known) }
    }

    pub fn mismatch(value: &str, other: &str, with: &str) -> Self {
        Self::Mismatch { value: value.into(), other: other.into(), with: with.into() }
    }
}

impl From<TableFault> for Box<Problem> {
    fn from(fault: TableFault) -> Self {
        Cause::Table { fault }.at("")
    }
}

impl Problem {
    /// The same problem, seen from the object or list that holds the setting.
    pub fn within(mut self: Box<Self>, parent: &str) -> Box<Self> {
        let joint = if self.setting.is_empty() || self.setting.starts_with('[') { "" } else { "." };
        self.setting = [parent, joint, &self.setting].concat();
        self
    }

    pub fn within_item(self: Box<Self>, list: &str, index: usize) -> Box<Self> {
        self.within(&format!("{list}[{index}]"))
    }
}

pub fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.into()).collect()
}

/// As much of a user's text as belongs in a message.
pub fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}
