//! Says what is going wrong with a run, if anything is, and what would mend it.

use super::neighbours;
use super::remedy::{Pace, Remedy, remedy};
use crate::data::Scale;
use crate::net::{Activation, Pass};
use crate::train::{Activations, Metrics, Run, Scores, Signal};
use serde::Serialize;
use tsify::Tsify;

/// An accuracy or R² from which a fit is too good to find fault with.
const GOOD: f64 = 0.95;
/// A lead in accuracy or R² that is more than the luck of a few hundred points.
const CLEAR_LEAD: f64 = 0.08;
/// A lead at which the picture is plainly wrong, even with no other fault to name.
const WIDE_LEAD: f64 = 0.2;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Diagnosis {
    pub symptom: Symptom,
    pub remedy: Remedy,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Symptom {
    Diverged { unscaled: bool },
    Unscaled,
    DeadRelus { layer: usize, dead: usize, units: usize },
    Overfitting { since: u32 },
    Crushed,
    OneClass { class: usize },
    TooLinear,
    Thrashing,
    Underfitting,
}

/// Holds what is slow to work out and depends on the points alone.
#[derive(Default)]
pub struct Doctor {
    data_version: u32,
    unscaled: Option<bool>,
    neighbours: Option<f64>,
}

impl Doctor {
    /// `sample` is some of the training rows.
    pub fn examine(
        &mut self,
        run: &Run,
        metrics: &Metrics,
        pass: &mut Pass,
        sample: &[u32],
    ) -> Option<Diagnosis> {
        if self.data_version != run.data.version {
            *self = Self { data_version: run.data.version, ..Self::default() };
        }
        let unscaled = *self.unscaled.get_or_insert_with(|| is_unscaled(run, sample));
        let symptom = match metrics.diverged {
            true => Symptom::Diverged { unscaled },
            false => self.symptom(run, metrics, pass, sample)?,
        };
        Some(Diagnosis { symptom, remedy: remedy(run, symptom) })
    }

    fn symptom(
        &mut self,
        run: &Run,
        metrics: &Metrics,
        pass: &mut Pass,
        sample: &[u32],
    ) -> Option<Symptom> {
        // Healthy runs start badly, and some linger, so nothing is said before the half-way mark.
        let (epoch, end) = (metrics.epoch, run.experiment.epochs.max(1));
        if 2 * epoch < end || metrics.train.count == 0 {
            return None;
        }
        let score = metrics.train.score();
        if score < GOOD && is_crushed(run) {
            return Some(Symptom::Crushed);
        }
        let shortfall = if score < GOOD { self.shortfall(run, score) } else { 0.0 };
        if shortfall > CLEAR_LEAD {
            let settled = late_fall(run, metrics) < 0.1;
            if is_linear(run) && settled {
                return Some(Symptom::TooLinear);
            }
            if self.unscaled == Some(true) {
                return Some(Symptom::Unscaled);
            }
            // A network with few neurons left may still be making the most of them.
            let stalled = epoch >= end || settled;
            if let Some(dead) = stalled.then(|| dead_relus(run, pass, sample)).flatten() {
                return Some(dead);
            }
            if is_thrashing(run, metrics) {
                return Some(Symptom::Thrashing);
            }
        }
        if epoch < end {
            return overfitting(run, metrics);
        }
        let underfits = shortfall > WIDE_LEAD && late_fall(run, metrics) < 0.25 && could_grow(run);
        one_class(&metrics.train)
            .or_else(|| overfitting(run, metrics))
            .or(underfits.then_some(Symptom::Underfitting))
    }

    /// On noisy data a poor score may be the best there is, and then nothing is wrong.
    fn shortfall(&mut self, run: &Run, score: f64) -> f64 {
        *self.neighbours.get_or_insert_with(|| neighbours::score(run)) - score
    }
}

fn is_linear(run: &Run) -> bool {
    !run.experiment.model.is_nonlinear() && run.data.encoder.plain_columns().is_some()
}

/// More neurons are no help to a large network, to a run that has hardly begun, or to an output
/// that cannot reach its targets.
fn could_grow(run: &Run) -> bool {
    let (output, epochs) = (run.experiment.model.output, run.experiment.epochs);
    let steps = epochs.saturating_mul(run.batches_per_epoch());
    let is_capped = output.classes() == 0 && output.activation != Activation::Linear;
    epochs >= 10 && steps >= 1000 && !is_capped && run.experiment.model.widest() < 64
}

/// The share of the loss at half-way that the training so far has since taken off.
fn late_fall(run: &Run, metrics: &Metrics) -> f32 {
    let halfway = run.history.entries().find(|entry| 2 * entry.epoch >= metrics.epoch);
    let now = run.history.entries().take_while(|entry| entry.epoch <= metrics.epoch).last();
    halfway.zip(now).map_or(1.0, |(halfway, now)| 1.0 - now.loss / halfway.loss)
}

/// At a high rate, the loss has been leaping about in the second half of the training so far.
fn is_thrashing(run: &Run, metrics: &Metrics) -> bool {
    if run.training().optimizer.learning_rate <= Pace::of(run).fastest {
        return false;
    }
    let (mut leaps, mut total, mut last) = (0.0, 0.0, 0.0);
    for entry in run.history.entries().take_while(|entry| entry.epoch <= metrics.epoch) {
        if 2 * entry.epoch > metrics.epoch.max(2) {
            (leaps, total) = (leaps + (entry.loss - last).abs(), total + entry.loss);
        }
        last = entry.loss;
    }
    leaps > 0.05 * total
}

fn is_unscaled(run: &Run, sample: &[u32]) -> bool {
    let examples = &run.data.examples;
    let odd = |value: &dyn Fn(usize) -> f32| {
        let Scale { mean, spread } =
            Scale::of(&mut sample.iter().map(|&row| value(row as usize).into()));
        !(0.03..20.0).contains(&spread) || mean.abs() > 5.0 * spread.max(1.0)
    };
    let inputs =
        (0..run.experiment.data.features.len()).any(|i| odd(&|row| examples.inputs(row)[i]));
    let target = run.experiment.model.output.classes() == 0 && odd(&|row| examples.targets(row)[0]);
    !run.experiment.data.standardize && (inputs || target)
}

/// A penalty has pulled a whole layer's weights to nothing, which cuts the output off.
fn is_crushed(run: &Run) -> bool {
    let (training, network) = (run.training(), run.network());
    let tiny = |layer: usize| {
        let kernel = network.layers[layer].size.inputs * network.layers[layer].size.units;
        network.weights(layer).iter().take(kernel).all(|weight| weight.abs() < 0.05)
    };
    training.l1 + training.l2 > 0.0 && (0..network.layers.len()).any(tiny)
}

/// The first layer in which at least half of the ReLUs are silent at every point.
fn dead_relus(run: &Run, pass: &mut Pass, sample: &[u32]) -> Option<Symptom> {
    let network = run.network();
    let relus = (0..run.experiment.model.hidden.len())
        .filter(|&i| network.layers[i].activation == Activation::Relu);
    let signals = |layer| Signal::layer(network, layer, Signal::Sum);
    let all: Vec<_> = relus.clone().flat_map(signals).collect();
    if all.is_empty() {
        return None;
    }
    let activations = Activations::take(all, network, pass, (&run.data.examples, sample));
    relus.into_iter().find_map(|layer| {
        let silent = |sums: &&&[f32]| sums.iter().all(|&sum| sum <= 0.0);
        let (dead, units) = (
            activations.all(&signals(layer)).iter().filter(silent).count(),
            network.layers[layer].size.units,
        );
        (2 * dead >= units && units - dead < 8).then_some(Symptom::DeadRelus { layer, dead, units })
    })
}

fn one_class(scores: &Scores) -> Option<Symptom> {
    let rates = scores.rates.as_ref()?;
    let class =
        rates.iter().position(|rates| rates.tp + rates.fp == scores.count && rates.fp > 0)?;
    Some(Symptom::OneClass { class })
}

/// The test loss has climbed well above its best, while the training points are fitted far better.
fn overfitting(run: &Run, metrics: &Metrics) -> Option<Symptom> {
    let test = metrics.test.as_ref().filter(|test| test.count >= 10)?;
    let lowest_from = |first: u32| {
        let past = run.history.entries().filter(|e| (first..=metrics.epoch).contains(&e.epoch));
        past.filter_map(|e| Some((e.test_loss?, e.epoch))).min_by(|a, b| a.0.total_cmp(&b.0))
    };
    // The best of the last fifth, so that a passing spike does not count.
    let ((lowest, since), (lately, _)) = (lowest_from(0)?, lowest_from(metrics.epoch * 4 / 5)?);
    let climbed = lately > 1.2 * lowest;
    let apart = test.loss > 1.8 * metrics.train.loss && metrics.train.score() > test.score() + 0.06;
    (climbed && apart).then_some(Symptom::Overfitting { since })
}
