//! The changes that are worth trying on a run, each with the fault that it would mend.

use super::observation::Observation;
use crate::decimal::rounded;
use crate::experiment::{
    BatchSize, Experiment, LayerConfig, OutputLayer, Position, ScheduleName, Settings, Training,
};
use crate::limits;
use crate::net::{Activation, Init, OptimizerName};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    RateTooHigh,
    RateTooLow,
    TooFewEpochs,
    Unscaled,
    Penalty,
    SymmetricStart,
    BadStart,
    DeadRelus,
    VanishingGradients,
    TooLinear,
    TooSmall,
    OutputRange,
    Overfitting,
    /// No single change is enough.
    Several,
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Fix {
    pub fault: Fault,
    pub edit: Rc<Settings>,
}

/// The rates that people try, which the page's slider also stops at.
const RATES: &[f64] = &[0.00001, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0];
/// Enough steps for Adam to fit any of the built-in datasets.
const AMPLE_STEPS: usize = 3000;

impl Fix {
    pub fn new(fault: Fault, edit: Settings) -> Self {
        Self { fault, edit: Rc::new(edit) }
    }
}

fn fix(fault: Fault, change: &dyn Fn(&mut Settings)) -> Fix {
    let mut edit = Settings::default();
    change(&mut edit);
    Fix::new(fault, edit)
}

pub struct Fixes<'a> {
    pub base: &'a Experiment,
    pub seen: &'a Observation,
}

impl Fixes<'_> {
    /// As the run ended, after any changes on the way.
    fn training(&self) -> Training {
        self.base.training_at(Position { epoch: self.base.epochs, batch: 0 })
    }

    /// Single changes for a poor fit, the likeliest and the smallest first.
    pub fn single(&self) -> Vec<Fix> {
        let (rate, trend) = (self.training().optimizer.learning_rate, self.seen.trend);
        let is_short = self.base.epochs < 50 || rate >= self.usual_rate();
        let mut groups = vec![self.measured(), self.penalties(), self.brakes()];
        let [lower, higher, longer] = [self.lower_rates(), self.higher_rates(), self.more_epochs()];
        let [activations, starts, sizes] = [self.activations(), self.new_starts(), self.sizes()];
        groups.extend(match (trend.unstable, trend.falling) {
            (true, _) => vec![lower, activations, starts, sizes, longer],
            (_, true) if is_short => vec![longer, higher, activations, starts, sizes, lower],
            (_, true) => vec![higher, longer, activations, starts, sizes],
            // A network that has settled may have been thrown there by large steps.
            _ if rate > 5.0 * self.usual_rate() => vec![lower, activations, starts, sizes],
            _ if rate < self.usual_rate() => vec![starts, higher, activations, sizes, longer],
            _ => vec![activations, starts, sizes, higher, lower, longer],
        });
        groups.concat()
    }

    /// One change for each fault that it may have, which together make a sound set-up.
    pub fn together(&self) -> Vec<Fix> {
        let (training, model) = (self.training(), &self.base.model);
        let mut all = self.measured();
        all.extend(self.penalties().pop());
        all.extend(self.brakes());
        all.extend(self.activations().into_iter().take(1));
        all.dedup_by_key(|fix| fix.fault);
        let is_adam = matches!(training.optimizer.name, OptimizerName::Adam | OptimizerName::Adamw);
        if !is_adam || training.optimizer.learning_rate != 0.01 {
            let is_high =
                self.seen.trend.unstable || training.optimizer.learning_rate > self.usual_rate();
            all.push(fix(if is_high { Fault::RateTooHigh } else { Fault::RateTooLow }, &|edit| {
                edit.optimizer = (!is_adam).then_some(OptimizerName::Adam);
                edit.learning_rate = Some(0.01);
            }));
        }
        if model.widest() < 16 || model.hidden.len() < 2 || model.hidden.iter().any(|l| l.units < 4)
        {
            let fault = if model.hidden.is_empty() { Fault::TooLinear } else { Fault::TooSmall };
            all.retain(|fix| !model.hidden.is_empty() || fix.fault != fault);
            all.push(fix(fault, &|edit| {
                (edit.layers, edit.output) =
                    (Some(LayerConfig::list(&[16, 16])), self.smooth_output());
            }));
            if model.hidden.is_empty() && model.kernel_init == Init::Zero {
                all.push(fix(fault, &|edit| edit.kernel_init = Some(Init::Glorot)));
            }
        }
        let steps = self.steps_per_epoch() * self.base.epochs as usize;
        if 3 * steps < 2 * AMPLE_STEPS {
            let epochs = rounded(AMPLE_STEPS.div_ceil(self.steps_per_epoch()) as f64, 1);
            all.push(fix(Fault::TooFewEpochs, &|edit| edit.epochs = Some(epochs)));
        }
        if training.batch_rows(self.seen.train_count) < 8.min(self.seen.train_count) {
            all.push(fix(Fault::RateTooHigh, &|edit| {
                edit.batch_size = Some(BatchSize::Rows(32.0))
            }));
        }
        all
    }

    /// Changes for a network that has learnt its training points by heart.
    pub fn regularizers(&self) -> Vec<Fix> {
        let stronger = [0.001, 0.003, 0.01, 0.03].into_iter().filter(|&l2| l2 > self.training().l2);
        let mut all: Vec<_> =
            stronger.map(|l2| fix(Fault::Overfitting, &|edit| edit.l2 = Some(l2))).collect();
        if !self.base.model.hidden.is_empty() && self.training().dropout < 0.2 {
            all.push(fix(Fault::Overfitting, &|edit| edit.dropout = Some(0.3)));
        }
        if self.base.data.validation_share > 0.0 && self.training().patience == 0 {
            all.push(fix(Fault::Overfitting, &|edit| edit.patience = Some(20.0)));
        }
        let best = self.seen.best_epoch;
        if best > 0 && 2 * best < self.base.epochs {
            all.push(fix(Fault::Overfitting, &|edit| edit.epochs = Some(best.into())));
        }
        all
    }

    /// Good networks that owe nothing to the reader's, which show what the data allows.
    pub fn references(&self) -> Vec<Settings> {
        let points = self.seen.train_count;
        let batch = if points > 20_000 { 128 } else { 32 };
        let output = match self.base.model.output {
            output if output.classes() == 0 => {
                OutputLayer { activation: Activation::Linear, ..output }
            }
            output if self.is_perceptron() => {
                OutputLayer { activation: Activation::Sigmoid, ..output }
            }
            output => output,
        };
        let reference = |activation, units: u8| Settings {
            standardize: Some(true),
            layers: Some(LayerConfig::list(&[units, units])),
            activation: Some(activation),
            output: Some(output.activation),
            loss: Some(output.usual_loss()),
            kernel_init: Some(Init::Glorot),
            bias_init: Some(Init::Glorot),
            optimizer: Some(OptimizerName::Adam),
            learning_rate: Some(0.01),
            beta1: Some(0.9),
            beta2: Some(0.999),
            epsilon: Some(1e-7),
            weight_decay: Some(0.0),
            l1: Some(0.0),
            l2: Some(0.0),
            dropout: Some(0.0),
            schedule: Some(ScheduleName::Constant),
            patience: Some(0.0),
            batch_size: Some(BatchSize::Rows(batch as f64)),
            shuffle: Some(true),
            epochs: Some(AMPLE_STEPS.div_ceil(points.div_ceil(batch)) as f64),
            ..Settings::default()
        };
        // The small one does better where the data is noisy.
        vec![reference(Activation::Relu, 24), reference(Activation::Tanh, 4)]
    }

    /// The faults that a measurement points to.
    fn measured(&self) -> Vec<Fix> {
        let (seen, model) = (self.seen, &self.base.model);
        let is_zero = model.kernel_init == Init::Zero && model.weights.is_none();
        let mut all = Vec::new();
        if seen.symmetric || (is_zero && !model.hidden.is_empty()) {
            all.push(fix(Fault::SymmetricStart, &|edit| edit.kernel_init = Some(Init::Glorot)));
        } else if self.base.has_own_weights() {
            // Its own seed again, which drops what was set by hand and nothing else.
            all.push(fix(Fault::BadStart, &|edit| edit.seed = Some(self.base.seed as f64)));
        }
        if seen.out_of_range {
            all.push(fix(Fault::OutputRange, &|edit| edit.output = Some(Activation::Linear)));
        }
        if seen.vanishing
            && model.hidden.iter().any(|layer| layer.activation == Activation::Sigmoid)
        {
            all.push(fix(Fault::VanishingGradients, &|edit| {
                edit.activation = Some(Activation::Tanh)
            }));
            all.push(fix(Fault::VanishingGradients, &|edit| {
                (edit.activation, edit.kernel_init) = (Some(Activation::Relu), Some(Init::He));
            }));
        }
        // Where a lower rate may be all that it needs, that is the smaller change.
        if seen.unscaled && !(seen.trend.unstable && self.has_moderate_scale()) {
            all.push(fix(Fault::Unscaled, &|edit| edit.standardize = Some(true)));
        }
        all
    }

    fn has_moderate_scale(&self) -> bool {
        self.base.data.points.rows.iter().all(|value| value.abs() < 50.0)
    }

    fn penalties(&self) -> Vec<Fix> {
        let training = self.training();
        // AdamW's own slight decay is no penalty to speak of.
        let decay = Some(training.optimizer.weight_decay).filter(|&decay| decay > 0.01);
        let all = [Some(training.l1), Some(training.l2), decay, Some(training.dropout)]
            .map(|each| each.filter(|&each| each > 0.0));
        let weakened = |factor: f64| {
            fix(Fault::Penalty, &|edit| {
                [edit.l1, edit.l2, edit.weight_decay, edit.dropout] =
                    all.map(|each| each.map(|each| rounded(each * factor, 2)));
            })
        };
        if all == [None; 4] { Vec::new() } else { [0.1, 0.01, 0.0].map(weakened).into() }
    }

    /// A schedule or an early stop may have ended the learning too soon.
    fn brakes(&self) -> Vec<Fix> {
        let Training { schedule, patience, .. } = self.training();
        let constant = fix(Fault::RateTooLow, &|edit| edit.schedule = Some(ScheduleName::Constant));
        let patient = fix(Fault::TooFewEpochs, &|edit| {
            edit.patience = Some(f64::from((5 * patience).clamp(50, limits::EPOCHS)))
        });
        let all = [(schedule.name != ScheduleName::Constant, constant), (patience > 0, patient)];
        all.into_iter().filter_map(|(applies, fix)| applies.then_some(fix)).collect()
    }

    /// The output that goes with hidden layers, in place of a perceptron's step.
    fn smooth_output(&self) -> Option<Activation> {
        self.is_perceptron().then_some(Activation::Sigmoid)
    }

    fn is_perceptron(&self) -> bool {
        self.base.model.output.activation == Activation::Step
    }

    /// A rate that usually suits its optimiser.
    fn usual_rate(&self) -> f64 {
        match self.training().optimizer.name {
            OptimizerName::Sgd | OptimizerName::Adagrad => 0.1,
            _ => 0.01,
        }
    }

    fn rates(&self, fault: Fault, rates: impl Iterator<Item = f64>) -> Vec<Fix> {
        rates.map(|rate| fix(fault, &|edit| edit.learning_rate = Some(rate))).collect()
    }

    fn lower_rates(&self) -> Vec<Fix> {
        let highest =
            (self.training().optimizer.learning_rate / 2.0).min(3.0 * self.usual_rate() + 1e-9);
        self.rates(
            Fault::RateTooHigh,
            RATES.iter().rev().copied().filter(|&rate| rate < highest).take(5),
        )
    }

    fn higher_rates(&self) -> Vec<Fix> {
        let lowest = (2.0 * self.training().optimizer.learning_rate).max(self.usual_rate() / 5.0);
        let is_higher = |&rate: &f64| rate > lowest && rate <= 10.0 * self.usual_rate();
        self.rates(Fault::RateTooLow, RATES.iter().copied().filter(is_higher))
    }

    fn steps_per_epoch(&self) -> usize {
        self.seen.train_count.div_ceil(self.training().batch_rows(self.seen.train_count))
    }

    fn more_epochs(&self) -> Vec<Fix> {
        let longer = |factor: u32| {
            let epochs = (factor * self.base.epochs.max(60)).min(limits::EPOCHS);
            fix(Fault::TooFewEpochs, &|edit| edit.epochs = Some(rounded(epochs.into(), 1)))
        };
        [3, 10]
            .map(longer)
            .into_iter()
            .filter(|fix| fix.edit.epochs > Some(self.base.epochs.into()))
            .collect()
    }

    fn activations(&self) -> Vec<Fix> {
        let model = &self.base.model;
        let activation = |fault, activation| fix(fault, &|edit| edit.activation = Some(activation));
        if model.hidden.is_empty() {
            vec![fix(Fault::TooLinear, &|edit| {
                edit.layers = Some(LayerConfig::list(&[8]));
                edit.output = self.smooth_output();
                // A perceptron may start from zero, but hidden neurons cannot.
                edit.kernel_init = (self.is_perceptron() && model.kernel_init == Init::Zero)
                    .then_some(Init::Glorot);
            })]
        } else if !model.is_nonlinear() {
            vec![activation(Fault::TooLinear, Activation::Tanh)]
        } else if self.seen.dead_relus {
            [Activation::LeakyRelu, Activation::Tanh]
                .map(|each| activation(Fault::DeadRelus, each))
                .into()
        } else {
            Vec::new()
        }
    }

    fn new_starts(&self) -> Vec<Fix> {
        let model = &self.base.model;
        if !model.is_nonlinear() || (model.kernel_init == Init::Zero && model.weights.is_none()) {
            return Vec::new();
        }
        let seed = |step: u64| {
            fix(Fault::BadStart, &|edit| {
                edit.seed = Some((self.base.seed % 1_000_000 + step) as f64)
            })
        };
        let smaller = fix(Fault::BadStart, &|edit| edit.kernel_init = Some(Init::Glorot));
        (1..=3).map(seed).chain((model.kernel_init == Init::Normal).then_some(smaller)).collect()
    }

    fn sizes(&self) -> Vec<Fix> {
        let model = &self.base.model;
        let (depth, widest) = (model.hidden.len(), model.widest());
        let fault = if model.is_nonlinear() { Fault::TooSmall } else { Fault::TooLinear };
        let narrowest = model.hidden.iter().map(|layer| layer.units).min().unwrap_or(0);
        let mut sizes = vec![(depth.max(1), 8), (depth.max(2), 16), (depth.max(2), 32)];
        sizes.retain(|&(layers, units)| units >= widest && (layers > depth || units > narrowest));
        sizes.retain(|&size| depth > 0 || size != (1, 8));
        let grown = |(depth, units): (usize, usize)| {
            fix(fault, &|edit| {
                edit.layers = Some(model.reshaped(depth, units as f64));
                edit.output = self.smooth_output();
                edit.activation = (!model.is_nonlinear()).then_some(Activation::Tanh);
                edit.layers
                    .iter_mut()
                    .flatten()
                    .for_each(|l| l.activation = edit.activation.or(l.activation));
            })
        };
        sizes.into_iter().map(grown).collect()
    }
}
