//! The values of the `data` setting that are more than a number or a word.

use crate::data::Cloud;
use crate::data::table::Column;
use crate::names::Named;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{cell::OnceCell, fmt, rc::Rc};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Tsify)]
#[tsify(type = "Cloud | \"penguins\" | \"formula\" | \"table\" | \"arrays\" | \"points\"")]
pub enum DataKind {
    Cloud(Cloud),
    Penguins,
    Formula,
    Table,
    Arrays,
    Points,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Inputs {
    Columns(Vec<Column>),
    Rows(Rows),
}

/// Rows of numbers, shared between the copies of an experiment.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Rows {
    #[tsify(type = "number[][]")]
    pub values: Rc<Vec<Vec<f64>>>,
    /// Their text in a link, which is slow to pack and asked for at every change.
    #[serde(skip)]
    pub(crate) packed: Rc<OnceCell<String>>,
}

impl DataKind {
    const fn word(self) -> &'static str {
        match self {
            Self::Cloud(cloud) => Cloud::NAMES[cloud as usize],
            Self::Penguins => "penguins",
            Self::Formula => "formula",
            Self::Table => "table",
            Self::Arrays => "arrays",
            Self::Points => "points",
        }
    }

    /// Whether it is the four points of a logic gate.
    pub fn is_gate(self) -> bool {
        matches!(self, Self::Cloud(cloud) if cloud.truth_table().is_some())
    }

    /// Whether the points are the reader's own, and so private.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Table | Self::Arrays | Self::Points)
    }
}

impl Named for DataKind {
    const ALL: &[Self] = &{
        let own = [Self::Penguins, Self::Formula, Self::Table, Self::Arrays, Self::Points];
        let mut all = [Self::Points; Cloud::ALL.len() + 5];
        let mut i = 0;
        while i < all.len() {
            all[i] = if i < Cloud::ALL.len() {
                Self::Cloud(Cloud::ALL[i])
            } else {
                own[i - Cloud::ALL.len()]
            };
            i += 1;
        }
        all
    };

    const NAMES: &[&str] = &{
        let mut names = [""; Self::ALL.len()];
        let mut i = 0;
        while i < names.len() {
            names[i] = Self::ALL[i].word();
            i += 1;
        }
        names
    };

    fn name(self) -> &'static str {
        self.word()
    }
}

impl Serialize for DataKind {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for DataKind {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::names::deserialize(from)
    }
}

impl From<Vec<Vec<f64>>> for Rows {
    fn from(values: Vec<Vec<f64>>) -> Self {
        Self { values: values.into(), packed: Rc::default() }
    }
}

impl PartialEq for Rows {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.values, &other.values) || self.values == other.values
    }
}

/// One item of `inputs`. Reading item by item lets an error name the row at fault.
enum Input {
    Column(Column),
    Row(Vec<f64>),
}

impl<'de> Deserialize<'de> for Inputs {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (mut columns, mut rows) = (Vec::new(), Vec::new());
        for input in Vec::deserialize(from)? {
            match input {
                Input::Column(column) => columns.push(column),
                Input::Row(row) => rows.push(row),
            }
        }
        match (columns.is_empty(), rows.is_empty()) {
            (true, false) => Ok(Self::Rows(rows.into())),
            (_, true) => Ok(Self::Columns(columns)),
            _ => Err(de::Error::custom("")),
        }
    }
}

impl<'de> Deserialize<'de> for Column {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Input::deserialize(from) {
            Ok(Input::Column(column)) => Ok(column),
            _ => Err(de::Error::custom("")),
        }
    }
}

impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct ColumnOrRow;
        impl<'de> de::Visitor<'de> for ColumnOrRow {
            type Value = Input;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a column or a row")
            }

            // A fraction or a negative number is no index, and is reported as an unknown name.
            fn visit_f64<E: de::Error>(self, index: f64) -> Result<Input, E> {
                self.visit_str(&crate::decimal::write(index))
            }

            fn visit_u64<E>(self, index: u64) -> Result<Input, E> {
                Ok(Input::Column(Column::Index(index as usize)))
            }

            fn visit_str<E>(self, name: &str) -> Result<Input, E> {
                Ok(Input::Column(Column::Name(name.into())))
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, row: A) -> Result<Input, A::Error> {
                Vec::deserialize(de::value::SeqAccessDeserializer::new(row)).map(Input::Row)
            }
        }
        from.deserialize_any(ColumnOrRow)
    }
}
