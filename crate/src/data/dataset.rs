//! A set of points, however it was made.

use super::{Cloud, Formula};
use crate::names::named;
use ndarray::Array2;

named! {
    #[derive(tsify::Tsify)]
    Task {
        Classification = "classification",
        Regression = "regression",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    /// The inputs' names, and then the target's.
    pub names: Vec<String>,
    /// The classes in order, when the one target column holds an index into them.
    pub labels: Option<Vec<String>>,
    pub inputs: usize,
    /// A row for each point: its inputs, then its targets.
    pub rows: Array2<f64>,
    pub truth: Option<Truth>,
    /// Points that were left out because a formula has no value there.
    pub undefined: usize,
}

/// The best possible rule or curve, where the generator knows it.
#[derive(Clone, Debug, PartialEq)]
pub enum Truth {
    Formula(Formula),
    Cloud { cloud: Cloud, classes: usize },
}

impl Dataset {
    pub fn new(rows: Array2<f64>, inputs: usize, labels: Option<Vec<String>>) -> Self {
        Self { names: Self::usual_names(inputs), labels, inputs, rows, truth: None, undefined: 0 }
    }

    /// `x` or `x1`, `x2`, ..., and then `y`.
    pub fn usual_names(inputs: usize) -> Vec<String> {
        let name = |i| if inputs == 1 { "x".into() } else { format!("x{}", i + 1) };
        (0..inputs).map(name).chain(["y".into()]).collect()
    }

    pub fn numbered_labels(classes: usize) -> Vec<String> {
        (0..classes).map(|class| class.to_string()).collect()
    }

    pub fn count(&self) -> usize {
        self.rows.nrows()
    }

    pub fn target_columns(&self) -> usize {
        self.rows.ncols() - self.inputs
    }

    /// One point's inputs and targets.
    pub fn point(&self, row: usize) -> (&[f64], &[f64]) {
        self.rows.row(row).to_slice().expect("rows are contiguous").split_at(self.inputs)
    }
}

impl Truth {
    /// The true value at `x`; or, for a rule, a score that is highest for the likeliest class.
    pub fn score(&self, x: &[f64], class: usize) -> f64 {
        match self {
            Self::Formula(formula) if !formula.is_rule() => formula.value(x),
            Self::Formula(formula) => class as f64 * formula.margin(x),
            Self::Cloud { cloud, classes } => cloud.best_score([x[0], x[1]], class, *classes),
        }
    }
}
