//! The formulas that the page shows, with enough digits to reproduce what it predicts.

use super::window::Window;
use crate::data::Scale;
use crate::decimal::rounded;
use crate::net::Activation;
use crate::train::{Line, Run};
use serde::Serialize;
use tsify::Tsify;

const FEWEST_DIGITS: usize = 3;
const MOST_DIGITS: usize = 16;

/// With no hidden layer and one output, the whole model is one line, in the data's own units: the
/// predicted value, or for classes a sum that is zero on the boundary.
#[derive(Serialize, Tsify)]
pub struct Equation {
    pub line: Line,
    /// The significant digits to show of each number.
    pub digits: usize,
}

impl Equation {
    pub fn of(run: &Run, window: Window) -> Option<Self> {
        let (model, classes) = (&run.experiment.model, run.experiment.model.output.classes());
        let is_straight = classes > 0 || model.output.activation == Activation::Linear;
        if !model.hidden.is_empty() || model.output.units > 1 || !is_straight {
            return None;
        }
        let (Line { a, b, c }, scale) = (*run.neuron_lines().first()?, run.data.encoder.targets[0]);
        let cut = if classes > 0 { run.classifier().cut.into() } else { 0.0 };
        let line = Line { a: a * scale.spread, b: b * scale.spread, c: scale.undo(c) - cut };

        let corners = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(|at| window.to_data(at));
        let largest = |Line { a, b, c }: Line| {
            corners.iter().map(|[x, y]| (a * x + b * y + c).abs()).fold(0.0, f64::max)
        };
        // A value is shown to five digits; a boundary need only lie within a pixel.
        let tolerance = largest(line) * if classes > 0 { 2e-4 } else { 2e-6 };
        let error = |digits| {
            let [a, b, c] = [line.a, line.b, line.c].map(|term| term - rounded(term, digits));
            largest(Line { a, b, c })
        };
        let digits = (FEWEST_DIGITS..MOST_DIGITS).find(|&digits| error(digits) <= tolerance);
        Some(Self { line, digits: digits.unwrap_or(MOST_DIGITS) })
    }
}

/// The significant digits for a first-layer neuron's formula. Inputs that lie close together and
/// far from zero, such as years, need more, since their terms nearly cancel the bias.
pub fn formula_digits(run: &Run, rows: &[u32]) -> usize {
    let data = &run.data;
    let cancelled = |feature: &crate::data::Formula| {
        let values = &mut rows.iter().map(|&row| feature.value(data.points.point(row as usize).0));
        let Scale { mean, spread } = Scale::of(values);
        (mean.abs() / spread).log10().round().max(0.0) as usize
    };
    (4 + data.encoder.features.iter().map(cancelled).max().unwrap_or(0)).min(MOST_DIGITS)
}
