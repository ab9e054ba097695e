//! Says what is going wrong with a run, if anything is, and what would mend it.

use super::{Metrics, Run, Scores, Survey, Tap, neighbours};
use crate::config::{Config, LayerConfig, OptimizerConfig};
use crate::data::Scale;
use crate::net::{Activation, Init, Pass};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Diagnosis {
    pub symptom: Symptom,
    pub remedy: Option<Remedy>,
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
}

/// A restart with `patch` laid over the settings.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Remedy {
    pub action: Action,
    pub patch: Config,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Standardize,
    LowerRate,
    UseLeakyRelu,
    AddPenalty,
    WeakenPenalty,
    NewWeights,
    AddBends,
}

/// Holds what is slow to work out and depends on the points alone.
#[derive(Default)]
pub struct Doctor {
    corpus_version: u32,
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
        if self.corpus_version != run.corpus.version {
            *self = Self { corpus_version: run.corpus.version, ..Self::default() };
        }
        let unscaled = *self.unscaled.get_or_insert_with(|| is_unscaled(run, sample));
        // Healthy runs start badly, and some linger. Only divergence is plain before the half-way mark.
        let progress = f64::from(metrics.epoch) / f64::from(run.settings.epochs.max(1));
        let poor = metrics.train.merit() < 0.95;
        let symptom = match () {
            () if metrics.diverged => Symptom::Diverged { unscaled },
            () if progress < 0.5 || metrics.train.count == 0 => return None,
            () if poor && is_crushed(run) => Symptom::Crushed,
            () if poor && self.is_too_linear(run, metrics) => Symptom::TooLinear,
            () if poor && unscaled => Symptom::Unscaled,
            () => poor
                .then(|| dead_relus(run, pass, sample))
                .flatten()
                .or_else(|| one_class(&metrics.train).filter(|_| progress >= 1.0))
                .or_else(|| overfitting(run, metrics))?,
        };
        Some(Diagnosis { symptom, remedy: remedy(run, symptom) })
    }

    fn is_too_linear(&mut self, run: &Run, metrics: &Metrics) -> bool {
        let linear = run.settings.hidden.iter().all(|layer| layer.activation == Activation::Linear);
        let plain = run.corpus.encoder.plain_columns().is_some();
        // A line that is still on its way may yet fit.
        let settled = || {
            let losses = run
                .history
                .entries()
                .filter(|e| e.epoch <= metrics.epoch && 2 * e.epoch >= metrics.epoch);
            losses
                .map(|entry| entry.loss)
                .next()
                .is_some_and(|earlier| metrics.train.loss > 0.9 * f64::from(earlier))
        };
        linear
            && plain
            && settled()
            && *self.neighbours.get_or_insert_with(|| neighbours::score(run))
                > metrics.train.merit() + 0.08
    }
}

fn is_unscaled(run: &Run, sample: &[u32]) -> bool {
    let examples = &run.corpus.examples;
    let odd = |value: &dyn Fn(usize) -> f32| {
        let Scale { mean, spread } =
            Scale::of(&mut sample.iter().map(|&row| value(row as usize).into()));
        !(0.03..20.0).contains(&spread) || mean.abs() > 5.0 * spread.max(1.0)
    };
    let inputs = (0..run.settings.features.len()).any(|i| odd(&|row| examples.inputs(row)[i]));
    let target = run.settings.head.classes() == 0 && odd(&|row| examples.targets(row)[0]);
    !run.settings.standardize && (inputs || target)
}

/// A penalty has pulled a whole layer's weights to nothing, which cuts the output off.
fn is_crushed(run: &Run) -> bool {
    let (tuning, network) = (run.tuning(), run.network());
    let tiny = |layer: usize| {
        let kernel = network.layers[layer].size.inputs * network.layers[layer].size.units;
        network.weights(layer).iter().take(kernel).all(|weight| weight.abs() < 0.05)
    };
    tuning.l1 + tuning.l2 > 0.0 && (0..network.layers.len()).any(tiny)
}

/// The first layer in which at least half of the ReLUs are silent at every point.
fn dead_relus(run: &Run, pass: &mut Pass, sample: &[u32]) -> Option<Symptom> {
    let network = run.network();
    let relus = (0..run.settings.hidden.len())
        .filter(|&i| network.layers[i].activation == Activation::Relu);
    let taps = |layer| Tap::layer(network, layer, Tap::Sum);
    let all: Vec<_> = relus.clone().flat_map(taps).collect();
    if all.is_empty() {
        return None;
    }
    let survey = Survey::take(all, network, pass, (&run.corpus.examples, sample));
    relus.into_iter().find_map(|layer| {
        let silent = |sums: &&&[f32]| sums.iter().all(|&sum| sum <= 0.0);
        let (dead, units) = (
            survey.all(&taps(layer)).iter().filter(silent).count(),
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
    let past = run.history.entries().take_while(|entry| entry.epoch <= metrics.epoch);
    let (lowest, since) =
        past.filter_map(|e| Some((e.test_loss?, e.epoch))).min_by(|a, b| a.0.total_cmp(&b.0))?;
    let climbed = test.loss > 1.3 * f64::from(lowest) && 4 * since < 3 * metrics.epoch;
    let apart = test.loss > 1.8 * metrics.train.loss && metrics.train.merit() > test.merit() + 0.06;
    (climbed && apart).then_some(Symptom::Overfitting { since })
}

fn remedy(run: &Run, symptom: Symptom) -> Option<Remedy> {
    let (tuning, settings, mut patch) = (run.tuning(), &run.settings, Config::default());
    // Rounded, so that a tenth of 0.3 reads as 0.03.
    let tenth = |value: f64| format!("{:.2e}", value / 10.0).parse().ok();
    let action = match symptom {
        Symptom::Diverged { unscaled: true } | Symptom::Unscaled => {
            patch.standardize = Some(true);
            Action::Standardize
        }
        Symptom::Diverged { .. } => {
            let learning_rate = tenth(tuning.optimizer.learning_rate.min(10.0));
            patch.optimizer = Some(OptimizerConfig { learning_rate, ..Default::default() });
            Action::LowerRate
        }
        Symptom::DeadRelus { .. } => {
            patch.activation = Some(Activation::LeakyRelu);
            Action::UseLeakyRelu
        }
        Symptom::Overfitting { .. } => {
            patch.l2 = Some((3.0 * tuning.l2).max(0.003));
            Action::AddPenalty
        }
        Symptom::Crushed => {
            (patch.l1, patch.l2) = (tenth(tuning.l1.min(0.01)), tenth(tuning.l2.min(0.01)));
            Action::WeakenPenalty
        }
        // No seed can part neurons that all start at zero.
        Symptom::OneClass { .. } if settings.init[0] == Init::Zero => return None,
        Symptom::OneClass { .. } => {
            patch.seed = Some((settings.seed % 1_000_000 + 1) as f64);
            Action::NewWeights
        }
        Symptom::TooLinear => {
            patch.activation = Some(Activation::Tanh);
            patch.layers = settings.hidden.is_empty().then(|| LayerConfig::list(&[6]));
            Action::AddBends
        }
    };
    Some(Remedy { action, patch })
}
