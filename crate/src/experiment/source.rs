//! Where an experiment's points come from.

use super::{DataKind, Inputs, Rows, Settings};
use crate::data::table::{Reading, Table, TableChoices};
use crate::data::{Cloud, Dataset, Formula, Sampling, penguins, sample_formula};
use crate::limits::{self, MAGNITUDE};
use crate::names::Named;
use crate::problem::{Cause, Expected, Result, at_most, between, exactly, matrix, numbers, whole};
use ndarray::Array2;

/// A smaller table trains on every row: it can spare none, and a score on a few would be luck.
const FEWEST_TO_SPLIT: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Cloud(Cloud, Sampling),
    Formula(String, Sampling),
    Penguins,
    /// A table's chosen columns; or, with no rows, a blank sheet that spans `range`.
    Points {
        columns: Vec<String>,
        labels: Option<Vec<String>>,
        rows: Rows,
        range: [f64; 2],
    },
    Arrays {
        inputs: Rows,
        targets: Rows,
    },
}

impl Source {
    pub fn kind(&self) -> DataKind {
        match *self {
            Self::Cloud(cloud, _) => DataKind::Cloud(cloud),
            Self::Formula(..) => DataKind::Formula,
            Self::Penguins => DataKind::Penguins,
            Self::Points { .. } => DataKind::Points,
            Self::Arrays { .. } => DataKind::Arrays,
        }
    }

    /// Whether it began blank, for the reader to draw on.
    pub fn is_sheet(&self) -> bool {
        matches!(self, Self::Points { rows, .. } if rows.values.is_empty())
    }

    pub fn is_generated(&self) -> bool {
        matches!(self, Self::Cloud(..) | Self::Formula(..)) && !self.kind().is_gate()
    }

    pub(super) fn resolve(given: &Settings) -> Result<Self> {
        let kind = given.data.unwrap_or(DataKind::Cloud(Cloud::Circle));
        refuse_unused(kind, given)?;
        Ok(match kind {
            DataKind::Cloud(cloud) => Self::Cloud(cloud, sampling(given, cloud.usual_sampling())?),
            DataKind::Penguins => Self::Penguins,
            DataKind::Formula => Self::Formula(
                required("formula", &given.formula)?.clone(),
                sampling(given, Sampling::default())?,
            ),
            DataKind::Arrays => Self::Arrays {
                inputs: array_inputs(required("inputs", &given.inputs)?)?,
                targets: required("targets", &given.targets)?.clone(),
            },
            DataKind::Points | DataKind::Table => {
                let rows = given.rows.clone().unwrap_or_else(|| Vec::new().into());
                let width = rows.values.first().map_or(3, Vec::len);
                if given.columns.is_none() {
                    exactly("columns", width, width.clamp(2, 3))?;
                }
                Self::Points {
                    columns: given
                        .columns
                        .clone()
                        .unwrap_or_else(|| Dataset::usual_names(width - 1)),
                    labels: given.labels.clone(),
                    range: sampling(given, Sampling::default())?.range,
                    rows,
                }
            }
        })
    }

    /// Every setting that it reads.
    pub(super) fn settings(&self) -> Settings {
        let sampled = |&Sampling { points, noise, classes, range }: &Sampling| Settings {
            points: Some(points as f64),
            noise: Some(noise),
            classes: Some(classes as f64),
            range: Some(range.into()),
            ..Settings::default()
        };
        let all = match self.clone() {
            Self::Cloud(_, sampling) => sampled(&sampling),
            Self::Formula(text, sampling) => Settings { formula: Some(text), ..sampled(&sampling) },
            Self::Penguins => Settings::default(),
            Self::Points { columns, labels, rows, range } => Settings {
                columns: Some(columns),
                labels,
                rows: (!rows.values.is_empty()).then_some(rows),
                range: Some(range.into()),
                ..Settings::default()
            },
            Self::Arrays { inputs, targets } => Settings {
                inputs: Some(Inputs::Rows(inputs)),
                targets: Some(targets),
                ..Settings::default()
            },
        };
        Settings { data: Some(self.kind()), ..all }.only(|key| reads(self.kind(), key.path))
    }

    pub(super) fn load(&self, seed: u64) -> Result<Dataset> {
        match self {
            Self::Cloud(cloud, sampling) => Ok(cloud.generate(*sampling, seed)),
            Self::Penguins => Ok(penguins()),
            Self::Formula(text, sampling) => {
                let formula = Formula::parse(text, 2).map_err(|p| p.within("formula"))?;
                let data = sample_formula(formula, *sampling, seed);
                if data.count() == 0 { Err(Cause::Undefined.at("formula")) } else { Ok(data) }
            }
            Self::Arrays { inputs, targets } => load_arrays(&inputs.values, &targets.values),
            Self::Points { columns, labels, rows, .. } => {
                load_points(columns, labels, &rows.values)
            }
        }
    }
}

impl Settings {
    /// The chosen columns of a table, alone. Nothing else in the file can then reach a link, and
    /// a link does not depend on how tables are read.
    pub fn of_table(reading: &Reading) -> Self {
        let rows: Vec<_> = reading.rows.outer_iter().map(|row| row.to_vec()).collect();
        Self {
            data: Some(DataKind::Points),
            columns: Some(reading.names.clone()),
            labels: reading.labels.clone(),
            test_share: (rows.len() < FEWEST_TO_SPLIT).then_some(0.0),
            rows: Some(rows.into()),
            ..Self::default()
        }
    }

    /// These settings, with a table's points as their data.
    pub fn on_table(&self, reading: &Reading) -> Self {
        self.without(&["data"]).over(Self::of_table(reading))
    }

    /// Reads the table that `data.text` holds.
    pub(super) fn read_table(&self) -> Result<Reading> {
        refuse_unused(DataKind::Table, self)?;
        let inputs = match &self.inputs {
            Some(Inputs::Rows(_)) => {
                Err(Cause::WrongType { expected: Expected::Column }.at("inputs"))?
            }
            Some(Inputs::Columns(columns)) => Some(columns.clone()),
            None => None,
        };
        let Self { header, decimal, task, .. } = *self;
        let (target, keep_apart) = (self.target.clone(), self.keep_apart.clone());
        let choices = TableChoices { inputs, target, task, header, decimal, keep_apart };
        Ok(Table::parse(required("text", &self.text)?, header)?.read(&choices)?)
    }
}

/// Whether this kind of data makes use of a setting.
fn reads(kind: DataKind, path: &str) -> bool {
    use DataKind::*;
    let cloud = if let Cloud(cloud) = kind { Some(cloud) } else { None };
    match path.strip_prefix("data.") {
        Some("points" | "noise") => (cloud.is_some() && !kind.is_gate()) || kind == Formula,
        Some("classes") => cloud.is_some_and(|cloud| cloud.takes_classes()),
        Some("range") => {
            matches!(kind, Formula | Points) || cloud.is_some_and(|c| c.formula().is_some())
        }
        Some("formula") => kind == Formula,
        Some("inputs") => matches!(kind, Table | Arrays),
        Some("text" | "target" | "header" | "decimal" | "keepApart") => kind == Table,
        Some("targets") => kind == Arrays,
        Some("columns" | "labels" | "rows") => kind == Points,
        _ => true,
    }
}

fn refuse_unused(kind: DataKind, given: &Settings) -> Result<()> {
    match given.keys().find(|key| !reads(kind, key.path)) {
        Some(key) => {
            Err(Cause::Unused { by: kind.name().into() }.at(key.path.trim_start_matches("data.")))
        }
        None => Ok(()),
    }
}

fn sampling(given: &Settings, usual: Sampling) -> Result<Sampling> {
    let range = given.range.as_deref().unwrap_or(&usual.range);
    numbers("range", range, 2, MAGNITUDE)?;
    if range[0] >= range[1] {
        return Err(Cause::WrongType { expected: Expected::Interval }.at("range"));
    }
    let count =
        |key, given: Option<f64>, usual, max| whole(key, given.unwrap_or(usual as f64), 2, max);
    Ok(Sampling {
        points: count("points", given.points, usual.points, limits::POINTS)?,
        classes: count("classes", given.classes, usual.classes, limits::CLASSES)?,
        noise: between("noise", given.noise.unwrap_or(usual.noise), 0.0, 1.0)?,
        range: [range[0], range[1]],
    })
}

fn array_inputs(inputs: &Inputs) -> Result<Rows> {
    match inputs {
        Inputs::Rows(rows) => Ok(rows.clone()),
        Inputs::Columns(none) if none.is_empty() => Err(Cause::Missing.at("inputs")),
        Inputs::Columns(_) => Err(Cause::WrongType { expected: Expected::List }.at("inputs[0]")),
    }
}

fn load_arrays(inputs: &[Vec<f64>], targets: &[Vec<f64>]) -> Result<Dataset> {
    exactly("targets", targets.len(), inputs.len())?;
    let width = |key: &str, rows: &[Vec<f64>]| -> Result<usize> {
        let first = rows.first().filter(|row| !row.is_empty()).ok_or(Cause::Missing.at(key))?;
        at_most("[0]", first.len(), limits::UNITS).map_err(|p| p.within(key))?;
        matrix(key, rows, first.len(), MAGNITUDE).map(|()| first.len())
    };
    let (x, y) = (width("inputs", inputs)?, width("targets", targets)?);
    let cell = |(row, i): (usize, usize)| if i < x { inputs[row][i] } else { targets[row][i - x] };
    Ok(Dataset::new(Array2::from_shape_fn((inputs.len(), x + y), cell), x, None))
}

fn load_points(
    names: &[String],
    labels: &Option<Vec<String>>,
    rows: &[Vec<f64>],
) -> Result<Dataset> {
    let width = names.len();
    at_most("rows", rows.len(), limits::POINTS)?;
    exactly("columns", width, width.clamp(2, 3))?;
    matrix("rows", rows, width, MAGNITUDE)?;
    if let Some(labels) = labels {
        exactly("labels", labels.len(), labels.len().clamp(2, limits::CLASSES))?;
        for (index, row) in rows.iter().enumerate() {
            whole("", row[width - 1], 0, labels.len() - 1)
                .map_err(|p| p.within_item("rows", index))?;
        }
    }
    let rows = Array2::from_shape_fn((rows.len(), width), |(row, i)| rows[row][i]);
    Ok(Dataset { names: names.into(), ..Dataset::new(rows, width - 1, labels.clone()) })
}

fn required<'a, T>(key: &str, value: &'a Option<T>) -> Result<&'a T> {
    value.as_ref().ok_or_else(|| Cause::Missing.at(key))
}
