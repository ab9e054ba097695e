//! What a reader may decide about a table.

use crate::data::Task;
use crate::names::named;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Column {
    /// Counts from 0.
    Index(usize),
    Name(String),
}

named! {
    /// The mark before a number's fraction. The other one then groups thousands.
    #[derive(Tsify)]
    Decimal { Point = "point", Comma = "comma", }
}

/// Whatever is `None` is guessed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableChoices {
    /// One or two columns.
    #[tsify(optional)]
    pub inputs: Option<Vec<Column>>,
    #[tsify(optional)]
    pub target: Option<Column>,
    #[tsify(optional)]
    pub task: Option<Task>,
    /// Whether a row names the columns. It takes effect when the table is parsed.
    #[tsify(optional)]
    pub header: Option<bool>,
    /// Settles numbers that can be read in two ways, such as 1,234.
    #[tsify(optional)]
    pub decimal: Option<Decimal>,
    /// Spellings that are classes of their own, though they would be merged or count as missing.
    #[tsify(optional)]
    pub keep_apart: Option<Vec<String>>,
}

/// The columns and the task, with every guess made.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Picked {
    pub inputs: Vec<usize>,
    pub target: usize,
    pub task: Task,
}
