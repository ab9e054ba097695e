//! A yardstick that assumes no shape: how well each point's nearest neighbours predict it.

use crate::data::Scale;
use crate::train::Run;

const POINTS: usize = 400;
const NEIGHBOURS: usize = 5;

/// Accuracy, or R² for regression, with each point left out of its own prediction.
pub fn score(run: &Run) -> f64 {
    let (prepared, output) = (&run.data, run.experiment.model.output);
    let step = prepared.train.len().div_ceil(POINTS).max(1);
    // An odd stride, since generated classes alternate.
    let rows: Vec<_> = prepared.train.iter().step_by(step | 1).map(|&row| row as usize).collect();
    let input = |row: usize, column: usize| f64::from(prepared.examples.inputs(row)[column]);
    let spread = |column| Scale::of(&mut rows.iter().map(|&row| input(row, column))).spread;
    let spreads: Vec<_> = (0..run.experiment.data.features.len()).map(spread).collect();
    let distance = |a, b| -> f64 {
        spreads
            .iter()
            .enumerate()
            .map(|(i, spread)| ((input(a, i) - input(b, i)) / spread).powi(2))
            .sum()
    };
    let class = |row| output.decode(prepared.examples.targets(row));
    let value = |row| f64::from(prepared.examples.targets(row)[0]);
    let variance = Scale::of(&mut rows.iter().map(|&row| value(row))).spread.powi(2);

    let score = |&row: &usize| {
        let mut nearest = [(f64::MAX, row); NEIGHBOURS];
        for &other in rows.iter().filter(|&&other| other != row) {
            let mut entry = (distance(row, other), other);
            for kept in &mut nearest {
                if entry.0 < kept.0 {
                    std::mem::swap(kept, &mut entry);
                }
            }
        }
        if output.classes() > 0 {
            return f64::from(
                2 * nearest.iter().filter(|n| class(n.1) == class(row)).count() > NEIGHBOURS,
            );
        }
        let guess = nearest.iter().map(|n| value(n.1)).sum::<f64>() / NEIGHBOURS as f64;
        1.0 - (guess - value(row)).powi(2) / variance
    };
    if rows.len() < 6 * NEIGHBOURS {
        0.0
    } else {
        rows.iter().map(score).sum::<f64>() / rows.len() as f64
    }
}
