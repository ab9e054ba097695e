//! A first-layer neuron's line as something to take hold of: where its handle is, and the weights
//! that put the line where the reader has dragged it.

use super::buffers::Floats;
use super::grid::Places;
use super::lines;
use super::window::Window;
use crate::decimal::rounded;
use crate::experiment::{Neuron, WeightEdit};
use crate::train::{Line, Run};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A flat neuron's handle is this long, as a share of the plot. It grows by `HANDLE_GROWTH` each
/// time that the neuron becomes about e times as steep.
const SHORTEST_HANDLE: f64 = 0.04;
const HANDLE_GROWTH: f64 = 0.04;
const LONGEST_HANDLE: f64 = 0.4;

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GripRequest {
    pub unit: usize,
    /// The line as training finds it, rather than as it is now.
    pub at_start: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Grip {
    pub unit: usize,
    pub path: Floats,
    /// The middle of the part that is in sight.
    pub pivot: [f64; 2],
    /// On the positive side, and further out for a steeper neuron. Null if the line cannot turn.
    pub handle: Option<[f64; 2]>,
}

/// Places are in the window's unit square.
#[derive(Deserialize, Tsify)]
pub struct LineMove {
    pub unit: usize,
    pub window: Window,
    /// A place that the line must pass through.
    pub through: [f64; 2],
    /// Turns it about that place, and sets its steepness.
    #[tsify(optional)]
    pub handle: Option<[f64; 2]>,
}

impl Grip {
    /// None unless the line is straight and in sight.
    pub fn of(
        run: &Run,
        GripRequest { unit, at_start }: GripRequest,
        window: Window,
    ) -> Option<Self> {
        let start = at_start.then(|| run.at_start());
        let line @ Line { a, b, .. } = *start.as_ref().unwrap_or(run).neuron_lines().get(unit)?;
        let path = lines::straight(Neuron { layer: 0, unit }, line, window)?.path;
        let mut ends = path.places().iter().filter(|place| !place[0].is_nan());
        let (first, last) = (ends.next()?, ends.next_back()?);
        let pivot = [0, 1].map(|axis| f64::from(first[axis] + last[axis]) / 2.0);
        let gradient = [a * span(window.x), b * span(window.y)];
        let steepness = gradient[0].hypot(gradient[1]);
        let length = (SHORTEST_HANDLE + HANDLE_GROWTH * steepness.ln_1p()).min(LONGEST_HANDLE);
        let handle = [0, 1].map(|axis| pivot[axis] + length * gradient[axis] / steepness);
        Some(Self { unit, path, pivot, handle: turning_columns(run).map(|_| handle) })
    }
}

impl LineMove {
    /// Empty where a feature has no value, or there is no such neuron.
    pub fn edits(&self, run: &Run) -> Vec<WeightEdit> {
        let (all, places) =
            (run.network().weights(0), Places::new(run, self.window, 1, &|_| self.through));
        if self.unit >= all.ncols() || !places.defined[0] {
            return Vec::new();
        }
        let (inputs, turned) = (places.examples.inputs(0), self.turned_weights(run));
        let weight = |input: usize| match &turned {
            Some(weights) => weights[input],
            None => all[[input, self.unit]].into(),
        };
        let sum: f64 = inputs.iter().enumerate().map(|(i, &x)| weight(i) * f64::from(x)).sum();
        let bias = (inputs.len(), rounded(-sum, 7));
        let values = turned.iter().flatten().copied().enumerate().chain([bias]);
        values
            .map(|(input, value)| WeightEdit { layer: 0, unit: self.unit, input, value })
            .collect()
    }

    fn turned_weights(&self, run: &Run) -> Option<Vec<f64>> {
        let (handle, columns) = (self.handle?, turning_columns(run)?);
        let arm = [0, 1].map(|axis| handle[axis] - self.through[axis]);
        let length = arm[0].hypot(arm[1]);
        // Never quite flat, or the line would be lost.
        let spare = length.clamp(1.1 * SHORTEST_HANDLE, LONGEST_HANDLE) - SHORTEST_HANDLE;
        let steepness = (spare / HANDLE_GROWTH).exp_m1();
        let spans = [span(self.window.x), span(self.window.y)];
        let weights = columns.iter().zip(&run.data.encoder.inputs).map(|(&axis, scale)| {
            rounded(steepness * arm[axis] / length / spans[axis] * scale.spread, 5)
        });
        (length > 0.0).then(|| weights.collect())
    }
}

/// The axis that each input runs along, if the inputs are just the plot's two axes.
fn turning_columns(run: &Run) -> Option<Vec<usize>> {
    let columns = run.data.encoder.plain_columns()?;
    (run.data.points.inputs == 2 && matches!(columns[..], [0, 1] | [1, 0])).then_some(columns)
}

fn span([low, high]: [f64; 2]) -> f64 {
    high - low
}
