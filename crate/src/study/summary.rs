//! What a comparison's runs come to.

use crate::train::{Metrics, Run, Scores};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// In accuracy or R²: a run this far below the best of its row may be stuck, and one twice as far is.
const SHORT_BY: f64 = 0.05;
const CURVE_POINTS: u32 = 120;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct RowSummary {
    pub finished: usize,
    pub diverged: usize,
    /// Which of the row's runs are stuck.
    pub stuck: Vec<usize>,
    /// The training accuracy or R² that every other run reached.
    pub reached: Option<f64>,
    pub epochs: Vec<u32>,
    /// At those epochs: the 10th, 50th and 90th percentile of the training loss.
    pub band: Vec<[f32; 3]>,
}

/// What a summary needs of a finished run.
#[derive(Serialize, Deserialize, Tsify)]
pub struct TrialRecord {
    diverged: bool,
    score: f64,
    /// The score that counts as having learnt anything.
    floor: f64,
    epochs: Vec<u32>,
    losses: Vec<f32>,
}

impl TrialRecord {
    pub fn new(run: &Run, metrics: &Metrics) -> Self {
        let (last, mut entries) = (run.experiment.epochs, run.history.entries());
        let steps = last.min(CURVE_POINTS);
        let mut epochs: Vec<_> =
            (0..steps).map(|i| 1 + i * (last - 1) / (steps - 1).max(1)).collect();
        let losses: Vec<_> = epochs
            .iter()
            .map_while(|&epoch| Some(entries.find(|e| e.epoch >= epoch)?.loss))
            .collect();
        epochs.truncate(losses.len());
        let (score, floor) = (metrics.train.score(), least_learnt(&metrics.train));
        Self { diverged: metrics.diverged, score, floor, epochs, losses }
    }
}

impl RowSummary {
    pub fn new(records: &[TrialRecord]) -> Self {
        let sound: Vec<_> = records.iter().enumerate().filter(|(_, r)| !r.diverged).collect();
        let scores = sound.iter().map(|(index, record)| (*index, record.score));
        let floor = lowest_unstuck(&scores.clone().map(|(_, score)| score).collect::<Vec<_>>());
        // The points are the same in every run, so one run's baseline is the row's.
        let floor = sound.first().map_or(floor, |(_, first)| floor.max(first.floor));
        let epochs = sound.first().map_or(Vec::new(), |(_, record)| record.epochs.clone());
        let percentiles = |step: usize| {
            let losses = sound.iter().filter_map(|(_, record)| record.losses.get(step));
            let mut losses: Vec<_> = losses.copied().collect();
            losses.sort_by(f32::total_cmp);
            [0.1, 0.5, 0.9].map(|share| {
                let place = share * (losses.len() - 1) as f32;
                let (low, high) = (losses[place as usize], losses[place.ceil() as usize]);
                low + place.fract() * (high - low)
            })
        };
        Self {
            finished: records.len(),
            diverged: records.len() - sound.len(),
            stuck: scores
                .clone()
                .filter(|&(_, score)| score < floor)
                .map(|(index, _)| index)
                .collect(),
            reached: scores
                .map(|(_, score)| score)
                .filter(|&score| score >= floor)
                .reduce(f64::min),
            band: (0..epochs.len()).map(percentiles).collect(),
            epochs,
        }
    }
}

/// The line between stuck runs and the rest is drawn at the widest gap, so that two runs that
/// are alike seldom fall on different sides of it.
fn lowest_unstuck(scores: &[f64]) -> f64 {
    let best = scores.iter().copied().fold(f64::MIN, f64::max);
    let (mut floor, mut widest) = (best - 2.0 * SHORT_BY, 0.0);
    for &score in scores.iter().filter(|&&score| score >= best - 2.0 * SHORT_BY) {
        let next = scores.iter().copied().filter(|&other| other < score).reduce(f64::max);
        if let Some(next) = next.filter(|&next| next < best - SHORT_BY && score - next > widest) {
            (floor, widest) = (score, score - next);
        }
    }
    floor
}

/// A tenth of the way from always giving one answer to being perfect. Below it, a run is stuck
/// even if every other run is too.
fn least_learnt(scores: &Scores) -> f64 {
    let commonest = scores.rates.iter().flatten().map(|rates| rates.tp + rates.r#fn).max();
    let baseline = commonest.unwrap_or(0) as f64 / scores.count.max(1) as f64;
    baseline + 0.1 * (1.0 - baseline)
}
