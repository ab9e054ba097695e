//! Why a table is refused. Lines count from 1, and a `column` is a column's name.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "fault", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[tsify(missing_as_null)]
pub enum TableFault {
    TooLarge { bytes: usize, limit: usize },
    TooManyRows { limit: usize },
    TooManyColumns { limit: usize },
    NotATable { format: ForeignFormat },
    Empty,
    OneColumn { line: usize, value: String },
    UnclosedQuote { line: usize },
    RaggedRow { line: usize, cells: usize, expected: usize },
    UnknownColumn { column: String },
    InputCount { count: usize },
    SameColumn { column: String },
    NoNumbers { column: String, line: usize, value: String },
    AmbiguousNumber { column: String, line: usize, value: String },
    MixedUnits { column: String, line: usize, value: String, other: String },
    NumberTooLarge { column: String, line: usize, value: String, limit: f64 },
    NoCompleteRows { column: String, line: usize, value: String },
    OneClass { column: String, value: String },
    TooManyClasses { column: String, count: usize, limit: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ForeignFormat {
    Workbook,
    Utf16,
    Binary,
    Json,
    Html,
}

const QUOTED_CHARACTERS: usize = 60;

/// Shortens text from the file to a length that a message can quote.
pub fn clip(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}
