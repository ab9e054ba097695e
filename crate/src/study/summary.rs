//! What a comparison's runs come to. They are all held to one bar, so that a worse run never
//! passes where a better one fails.

use super::trend::Trend;
use super::{Fit, Outcome};
use crate::train::{Run, Scores};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The bar lies this far below the best accuracy or R².
const MARGIN: f64 = 0.05;
const CURVE_POINTS: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Reached,
    /// Short of the bar, but still improving.
    Slow,
    Stuck,
    Diverged,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Summary {
    /// The training accuracy or R² that a run must reach.
    pub bar: f64,
    pub verdicts: Vec<Verdict>,
    /// One for each swept value that has a finished run, or one in all.
    pub rows: Vec<RowSummary>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct RowSummary {
    pub finished: usize,
    pub diverged: usize,
    /// Which of the row's runs have these verdicts.
    pub slow: Vec<usize>,
    pub stuck: Vec<usize>,
    /// The lowest training score among those that reached the bar.
    pub reached: Option<f64>,
    /// The lowest, the median and the highest score of the runs that did not diverge.
    pub train: Option<[f64; 3]>,
    pub test: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "[number, number, number]")]
    pub validation: Option<[f64; 3]>,
    pub epochs: Vec<u32>,
    /// At those epochs: the 10th, 50th and 90th percentile of the training loss.
    pub band: Vec<[f64; 3]>,
}

/// What a summary needs of a finished run.
#[derive(Serialize, Deserialize, Tsify)]
pub struct TrialRecord {
    /// At the run's own threshold, as its scores are shown.
    fit: Fit,
    falling: bool,
    /// The score that counts as having learnt anything.
    floor: f64,
    epochs: Vec<u32>,
    losses: Vec<f32>,
}

impl TrialRecord {
    pub fn new(run: &Run, Outcome { metrics, .. }: &Outcome) -> Self {
        let (last, mut entries) = (run.experiment.epochs, run.history.entries());
        let steps = last.min(CURVE_POINTS);
        let mut epochs: Vec<_> =
            (0..steps).map(|i| 1 + i * (last - 1) / (steps - 1).max(1)).collect();
        let losses: Vec<_> = epochs
            .iter()
            .map_while(|&epoch| Some(entries.find(|e| e.epoch >= epoch)?.loss))
            .collect();
        epochs.truncate(losses.len());
        let none = Scores::default();
        let [test, validation] =
            [&metrics.test, &metrics.validation].map(|s| s.as_ref().unwrap_or(&none));
        Self {
            fit: Fit::new(run, [&metrics.train, test, validation]),
            falling: Trend::of(run).falling && metrics.train.count > 0,
            floor: least_learnt(&metrics.train),
            epochs,
            losses,
        }
    }

    fn verdict(&self, bar: f64) -> Verdict {
        match self.fit {
            Fit { diverged: true, .. } => Verdict::Diverged,
            Fit { train, .. } if train >= bar => Verdict::Reached,
            _ if self.falling => Verdict::Slow,
            _ => Verdict::Stuck,
        }
    }
}

impl Summary {
    /// `records` come row by row, `starts` to a row.
    pub fn new(records: &[TrialRecord], starts: usize) -> Self {
        let sound = || records.iter().filter(|record| !record.fit.diverged);
        // A training score counts only as far as the held-out points bear it out, or a run that had
        // learnt its points by heart would set the bar.
        let confirmed = |fit: Fit| fit.train.min(fit.held_out().unwrap_or(fit.train));
        let best = sound().map(|record| confirmed(record.fit)).fold(0.0, f64::max);
        let floor = sound().map(|record| record.floor).fold(0.0, f64::max);
        // A whole percentage, so that it is exactly the one on screen.
        let bar =
            ((100.0 * (best - MARGIN) + 1e-9).floor().max((100.0 * floor - 1e-9).ceil())) / 100.0;
        Self {
            bar,
            verdicts: records.iter().map(|record| record.verdict(bar)).collect(),
            rows: records.chunks(starts).map(|row| RowSummary::new(row, bar)).collect(),
        }
    }
}

impl RowSummary {
    fn new(records: &[TrialRecord], bar: f64) -> Self {
        let with =
            |verdict| (0..records.len()).filter(move |&i| records[i].verdict(bar) == verdict);
        let sound: Vec<_> = records.iter().filter(|record| !record.fit.diverged).collect();
        let spread = |score: fn(Fit) -> Option<f64>| {
            quantiles(
                sound.iter().filter_map(|record| score(record.fit)).collect(),
                [0.0, 0.5, 1.0],
            )
        };
        let epochs = sound.iter().map(|record| &record.epochs).max_by_key(|all| all.len());
        let epochs = epochs.cloned().unwrap_or_default();
        let band = |step: usize| {
            let losses = sound.iter().filter_map(|record| record.losses.get(step));
            quantiles(losses.map(|&loss| loss.into()).collect(), [0.1, 0.5, 0.9])
        };
        Self {
            finished: records.len(),
            diverged: records.len() - sound.len(),
            slow: with(Verdict::Slow).collect(),
            stuck: with(Verdict::Stuck).collect(),
            reached: with(Verdict::Reached).map(|i| records[i].fit.train).reduce(f64::min),
            train: spread(|fit| Some(fit.train)),
            test: spread(|fit| fit.test),
            validation: spread(|fit| fit.validation),
            band: (0..epochs.len()).filter_map(band).collect(),
            epochs,
        }
    }
}

fn quantiles(mut values: Vec<f64>, shares: [f64; 3]) -> Option<[f64; 3]> {
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some(shares.map(|share| {
        let place = share * last as f64;
        let (low, high) = (values[place as usize], values[place.ceil() as usize]);
        low + place.fract() * (high - low)
    }))
}

/// A tenth of the way from always giving one answer to being perfect. Below it, a run has not
/// reached anything, even if no other run has either.
fn least_learnt(scores: &Scores) -> f64 {
    let commonest = scores.rates.iter().flatten().map(|rates| rates.tp + rates.r#fn).max();
    let baseline = commonest.unwrap_or(0) as f64 / scores.count.max(1) as f64;
    baseline + 0.1 * (1.0 - baseline)
}
