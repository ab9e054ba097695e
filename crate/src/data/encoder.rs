//! From the data's own units to the network's: derived features, then scaling.

use super::{Dataset, Formula};
use crate::limits;
use serde::Serialize;
use tsify::Tsify;

/// The network sees `(x - mean) / spread`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Scale {
    pub mean: f64,
    pub spread: f64,
}

impl Scale {
    pub const NONE: Self = Self { mean: 0.0, spread: 1.0 };

    /// The mean and standard deviation, by Welford's method, which keeps the differences between
    /// large, close values. A constant column gets a spread of 1.
    pub fn of(values: &mut dyn Iterator<Item = f64>) -> Self {
        let (mut count, mut mean, mut squares) = (0.0, 0.0, 0.0);
        for value in values {
            count += 1.0;
            let step = value - mean;
            mean += step / count;
            squares += step * (value - mean);
        }
        Self { mean, spread: if squares > 0.0 { (squares / count).sqrt() } else { 1.0 } }
    }

    pub fn apply(self, value: f64) -> f64 {
        (value - self.mean) / self.spread
    }

    pub fn undo(self, value: f64) -> f64 {
        value * self.spread + self.mean
    }
}

#[derive(Clone)]
pub struct Encoder {
    pub features: Vec<Formula>,
    /// One for each feature.
    pub inputs: Vec<Scale>,
    /// One for each output.
    pub targets: Vec<Scale>,
}

impl Encoder {
    pub fn unscaled(features: Vec<Formula>, outputs: usize) -> Self {
        let inputs = vec![Scale::NONE; features.len()];
        Self { features, inputs, targets: vec![Scale::NONE; outputs] }
    }

    /// Standardises the features, and the targets too if asked, on these rows alone.
    pub fn fit(&mut self, data: &Dataset, rows: &[u32], targets: bool) {
        let points = || rows.iter().map(|&row| data.point(row as usize));
        for (scale, feature) in self.inputs.iter_mut().zip(&self.features) {
            *scale = Scale::of(&mut points().map(|(x, _)| feature.value(x)));
        }
        for (column, scale) in self.targets.iter_mut().enumerate().filter(|_| targets) {
            *scale = Scale::of(&mut points().map(|(_, y)| y[column]));
        }
    }

    pub fn is_defined_at(&self, x: &[f64]) -> bool {
        self.features.iter().all(|feature| feature.value(x).abs() <= limits::MAGNITUDE)
    }

    /// Writes the network's inputs at `x`. Where a feature has no value, it writes a zero for it
    /// and returns false.
    pub fn encode(&self, x: &[f64], inputs: &mut [f32]) -> bool {
        let mut defined = true;
        for ((input, feature), scale) in inputs.iter_mut().zip(&self.features).zip(&self.inputs) {
            let value = feature.value(x);
            let usable = value.abs() <= limits::MAGNITUDE;
            let scaled = scale.apply(value).clamp(-limits::MAGNITUDE, limits::MAGNITUDE);
            *input = if usable { scaled as f32 } else { 0.0 };
            defined &= usable;
        }
        defined
    }

    /// Which column each feature is, if none of them is derived.
    pub fn plain_columns(&self) -> Option<Vec<usize>> {
        self.features.iter().map(Formula::as_column).collect()
    }
}
