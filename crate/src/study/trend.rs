//! What a run's loss was doing towards its end.

use crate::train::Run;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
pub struct Trend {
    /// It was still going down, at a fair share of its pace over the whole run.
    pub falling: bool,
    /// It went up and down by much, or ended above where it began.
    pub unstable: bool,
}

impl Trend {
    pub fn of(run: &Run) -> Self {
        let so_far = run.history.entries().take_while(|entry| entry.epoch <= run.at().epoch);
        let losses: Vec<(u32, f64)> =
            so_far.map(|entry| (entry.epoch, entry.loss.into())).collect();
        let &[(_, first), _, _, .., (end, _)] = &losses[..] else {
            return Self { falling: !run.diverged(), unstable: run.diverged() };
        };
        let quarter = |index: u32| -> Vec<f64> {
            let within = losses.iter().filter(|(epoch, _)| 4 * (epoch - 1) / end == index);
            within.map(|&(_, loss)| loss).collect()
        };
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len().max(1) as f64;
        let (third, fourth) = (quarter(2), quarter(3));
        let (fall, last) = (mean(&third) - mean(&fourth), mean(&fourth));
        // About three standard errors of that difference, in units of the jitter.
        let by_chance = (8.0 / (fourth.len() as f64).sqrt()).max(1.0);
        let late = [third, fourth].concat();
        let rises: Vec<_> = late.windows(2).map(|pair| (pair[1] - pair[0]).max(0.0)).collect();
        let jitter = mean(&rises);
        let is_real = fall > by_chance * jitter && fall > 1e-5 * last;
        Self {
            falling: is_real && (fall > 0.05 * (first - last) || fall > 0.03 * last),
            unstable: run.diverged() || last > 1.05 * first || jitter > 0.01 * last,
        }
    }
}
