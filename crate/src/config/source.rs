//! The `data` setting: where the points come from.

use super::{DataKind, Inputs, Rows, optional_settings};
use crate::data::table::{Column, Decimal, Reading, Table, TableChoices};
use crate::data::{Cloud, Dataset, Formula, Recipe, Task, penguins, sample_formula};
use crate::limits::{self, MAGNITUDE};
use crate::names::Named;
use crate::problem::{Cause, Expected, Result, at_most, between, exactly, matrix, numbers, whole};
use ndarray::Array2;

optional_settings! {
    DataConfig {
        kind: Option<DataKind>,
        points: Option<f64>,
        noise: Option<f64>,
        classes: Option<f64>,
        range: Option<Vec<f64>>,
        formula: Option<String>,
        text: Option<String>,
        /// A table's input columns, or the rows of `arrays`.
        #[tsify(type = "Column[] | number[][]")]
        inputs: Option<Inputs>,
        target: Option<Column>,
        header: Option<bool>,
        decimal: Option<Decimal>,
        keep_apart: Option<Vec<String>>,
        targets: Option<Rows>,
        /// Of `points`: the inputs' names, then the target's.
        columns: Option<Vec<String>>,
        /// Of `points`: the classes. Without them, the target is a number.
        labels: Option<Vec<String>>,
        /// Of `points`: for each, its inputs, then its class's index or its value.
        rows: Option<Rows>,
    }
}

impl DataConfig {
    pub fn kind(&self) -> DataKind {
        self.kind.unwrap_or(DataKind::Cloud(Cloud::Circle))
    }

    pub fn merged_over(self, base: Self) -> Self {
        if self.kind.is_some_and(|kind| kind != base.kind()) { self } else { self.over(base) }
    }

    /// The chosen columns of a table, alone. Nothing else in the file can then reach a link, and
    /// a link does not depend on how tables are read.
    pub fn from_reading(reading: &Reading) -> Self {
        Self {
            kind: Some(DataKind::Points),
            columns: Some(reading.names.clone()),
            labels: reading.labels.clone(),
            rows: Some(
                reading.rows.outer_iter().map(|row| row.to_vec()).collect::<Vec<_>>().into(),
            ),
            ..Self::default()
        }
    }

    pub(super) fn read_table(&self, task: Option<Task>) -> Result<Reading> {
        self.refuse_unused()?;
        let inputs = match &self.inputs {
            Some(Inputs::Rows(_)) => {
                Err(Cause::WrongType { expected: Expected::Column }.at("inputs"))?
            }
            Some(Inputs::Columns(columns)) => Some(columns.clone()),
            None => None,
        };
        let Self { header, decimal, .. } = *self;
        let (target, keep_apart) = (self.target.clone(), self.keep_apart.clone());
        let choices = TableChoices { inputs, target, task, header, decimal, keep_apart };
        Table::parse(required("text", &self.text)?, header)
            .and_then(|table| table.read(&choices))
            .map_err(|fault| Cause::Table { fault }.at(""))
    }

    pub(super) fn load(&self, seed: u64) -> Result<Dataset> {
        self.refuse_unused()?;
        match self.kind() {
            DataKind::Cloud(cloud) => Ok(cloud.generate(self.recipe()?, seed)),
            DataKind::Penguins => Ok(penguins()),
            DataKind::Formula => {
                let text = required("formula", &self.formula)?;
                let formula = Formula::parse(text, 2).map_err(|p| p.within("formula"))?;
                let data = sample_formula(formula, self.recipe()?, seed);
                if data.count() == 0 { Err(Cause::Undefined.at("formula")) } else { Ok(data) }
            }
            DataKind::Arrays => self.load_arrays(),
            DataKind::Points | DataKind::Table => self.load_points(),
        }
    }

    pub fn recipe(&self) -> Result<Recipe> {
        let mut recipe = match self.kind() {
            DataKind::Cloud(cloud) => cloud.usual_recipe(),
            _ => Recipe::default(),
        };
        if let Some(range) = &self.range {
            numbers("range", range, 2, MAGNITUDE)?;
            recipe.range = [range[0], range[1]];
            if range[0] >= range[1] {
                return Err(Cause::WrongType { expected: Expected::Interval }.at("range"));
            }
        }
        let count =
            |key, given: Option<f64>, usual, max| whole(key, given.unwrap_or(usual as f64), 2, max);
        recipe.points = count("points", self.points, recipe.points, limits::POINTS)?;
        recipe.classes = count("classes", self.classes, recipe.classes, limits::CLASSES)?;
        recipe.noise = between("noise", self.noise.unwrap_or(recipe.noise), 0.0, 1.0)?;
        Ok(recipe)
    }

    fn load_arrays(&self) -> Result<Dataset> {
        let inputs = match required("inputs", &self.inputs)? {
            Inputs::Rows(rows) => &rows.values,
            Inputs::Columns(none) if none.is_empty() => Err(Cause::Missing.at("inputs"))?,
            Inputs::Columns(_) => {
                Err(Cause::WrongType { expected: Expected::List }.at("inputs[0]"))?
            }
        };
        let targets = &required("targets", &self.targets)?.values;
        exactly("targets", targets.len(), inputs.len())?;
        let width = |key: &str, rows: &[Vec<f64>]| -> Result<usize> {
            let first = rows.first().filter(|row| !row.is_empty()).ok_or(Cause::Missing.at(key))?;
            at_most("[0]", first.len(), limits::UNITS).map_err(|p| p.within(key))?;
            matrix(key, rows, first.len(), MAGNITUDE).map(|()| first.len())
        };
        let (x, y) = (width("inputs", inputs)?, width("targets", targets)?);
        let cell =
            |(row, i): (usize, usize)| if i < x { inputs[row][i] } else { targets[row][i - x] };
        Ok(Dataset::new(Array2::from_shape_fn((inputs.len(), x + y), cell), x, None))
    }

    fn load_points(&self) -> Result<Dataset> {
        self.recipe()?;
        let rows = self.rows.as_ref().map_or(&[][..], |rows| &rows.values);
        at_most("rows", rows.len(), limits::POINTS)?;
        let width = self.columns.as_ref().map(Vec::len).or(rows.first().map(Vec::len)).unwrap_or(3);
        exactly("columns", width, width.clamp(2, 3))?;
        matrix("rows", rows, width, MAGNITUDE)?;
        if let Some(labels) = &self.labels {
            exactly("labels", labels.len(), labels.len().clamp(2, limits::CLASSES))?;
            for (index, row) in rows.iter().enumerate() {
                whole("", row[width - 1], 0, labels.len() - 1)
                    .map_err(|p| p.within_item("rows", index))?;
            }
        }
        let rows = Array2::from_shape_fn((rows.len(), width), |(row, i)| rows[row][i]);
        let data = Dataset::new(rows, width - 1, self.labels.clone());
        Ok(Dataset { names: self.columns.clone().unwrap_or(data.names), ..data })
    }

    /// A key that this kind of data would ignore is an error.
    fn refuse_unused(&self) -> Result<()> {
        use DataKind::*;
        let kind = self.kind();
        let cloud = if let Cloud(cloud) = kind { Some(cloud) } else { None };
        let generated = cloud.is_some() || kind == Formula;
        let ranged =
            matches!(kind, Formula | Points) || cloud.is_some_and(|c| c.formula().is_some());
        let keys = [
            ("points", self.points.is_some(), generated),
            ("noise", self.noise.is_some(), generated),
            ("classes", self.classes.is_some(), cloud.is_some_and(|cloud| cloud.takes_classes())),
            ("range", self.range.is_some(), ranged),
            ("formula", self.formula.is_some(), kind == Formula),
            ("text", self.text.is_some(), kind == Table),
            ("inputs", self.inputs.is_some(), matches!(kind, Table | Arrays)),
            ("target", self.target.is_some(), kind == Table),
            ("header", self.header.is_some(), kind == Table),
            ("decimal", self.decimal.is_some(), kind == Table),
            ("keepApart", self.keep_apart.is_some(), kind == Table),
            ("targets", self.targets.is_some(), kind == Arrays),
            ("columns", self.columns.is_some(), kind == Points),
            ("labels", self.labels.is_some(), kind == Points),
            ("rows", self.rows.is_some(), kind == Points),
        ];
        match keys.iter().find(|&&(_, given, used)| given && !used) {
            Some((key, ..)) => Err(Cause::Unused { by: kind.name().into() }.at(key)),
            None => Ok(()),
        }
    }
}

fn required<'a, T>(key: &str, value: &'a Option<T>) -> Result<&'a T> {
    value.as_ref().ok_or_else(|| Cause::Missing.at(key))
}
