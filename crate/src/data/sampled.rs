//! Datasets made by sampling a formula over a range.

use super::{Dataset, Formula, Sampling, Scale, Truth};
use crate::limits;
use crate::random::{Stream, normal, uniform};
use ndarray::Array2;

/// One input is spaced evenly, and two are drawn uniformly. Noise is in standard deviations of
/// the formula's values; a rule gets it on its margin, which blurs the boundary without moving it.
pub fn sample_formula(formula: Formula, sampling: Sampling, seed: u64) -> Dataset {
    let (inputs, [low, high]) = (formula.inputs().max(1), sampling.range);
    let (mut places, mut noises) = (Stream::Points.open(seed), Stream::Noise.open(seed));
    let mut values = Vec::new();
    for i in 0..sampling.points {
        let mut row = match inputs {
            1 => [low + (high - low) * i as f64 / sampling.points as f64, 0.0, 0.0],
            _ => [uniform(&mut places, low, high), uniform(&mut places, low, high), 0.0],
        };
        row[inputs] = if formula.is_rule() { formula.margin(&row) } else { formula.value(&row) };
        if row[inputs].abs() <= limits::MAGNITUDE {
            values.extend_from_slice(&row[..=inputs]);
        }
    }
    let shape = (values.len() / (inputs + 1), inputs + 1);
    let mut rows = Array2::from_shape_vec(shape, values).expect("rows of one length");
    let spread = sampling.noise * Scale::of(&mut rows.column(inputs).iter().copied()).spread;
    for y in rows.column_mut(inputs) {
        *y += spread * normal(&mut noises);
        if formula.is_rule() {
            *y = f64::from(*y > 0.0);
        }
    }
    let labels = formula.is_rule().then(|| Dataset::numbered_labels(2));
    let undefined = sampling.points - rows.nrows();
    Dataset {
        truth: Some(Truth::Formula(formula)),
        undefined,
        ..Dataset::new(rows, inputs, labels)
    }
}
