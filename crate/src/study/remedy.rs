//! The change of settings that mends each symptom.

use super::Symptom;
use crate::decimal;
use crate::experiment::{LayerConfig, Settings};
use crate::limits;
use crate::net::{Activation, Init, OptimizerName};
use crate::train::Run;
use serde::Serialize;
use tsify::Tsify;

/// A restart with `patch` laid over the settings.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Remedy {
    pub action: Action,
    pub patch: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Standardize,
    LowerRate,
    RaiseRate,
    UseLeakyRelu,
    AddPenalty,
    WeakenPenalty,
    NewWeights,
    AddBends,
    AddNeurons,
}

pub fn remedy(run: &Run, symptom: Symptom) -> Remedy {
    let (training, experiment, mut patch) = (run.training(), &run.experiment, Settings::default());
    let (rate, pace) = (training.optimizer.learning_rate, Pace::of(run));
    // A lesson's own network is known to be large enough, and more zeros are no help.
    let is_unlucky = experiment.follows_lesson()
        || experiment.model.kernel_init == Init::Zero
        || experiment.model.widest() == limits::UNITS;
    // Each sigmoid layer passes back a quarter of the gradient at most.
    let fades =
        experiment.model.hidden.iter().filter(|l| l.activation == Activation::Sigmoid).count() > 2;
    let action = match symptom {
        Symptom::Diverged { unscaled: true } | Symptom::Unscaled => Action::Standardize,
        // Such a penalty alone throws each weight past zero at every step.
        Symptom::Diverged { .. } if training.l2 * rate >= 1.0 && training.l2 > rate => {
            Action::WeakenPenalty
        }
        Symptom::Diverged { .. } | Symptom::Thrashing => Action::LowerRate,
        Symptom::OneClass { .. } if rate > 10.0 * pace.fastest => Action::LowerRate,
        // Large steps are what kills a ReLU, and they would unsettle a leaky one too.
        Symptom::DeadRelus { .. } if rate > pace.fastest => Action::LowerRate,
        Symptom::DeadRelus { .. } => Action::UseLeakyRelu,
        Symptom::Overfitting { .. } => Action::AddPenalty,
        Symptom::Crushed => Action::WeakenPenalty,
        Symptom::OneClass { .. }
            if experiment.model.kernel_init != Init::Zero && 5.0 * rate < pace.ample =>
        {
            Action::RaiseRate
        }
        Symptom::OneClass { .. } | Symptom::Underfitting if fades => Action::AddBends,
        Symptom::OneClass { .. } if is_unlucky => Action::NewWeights,
        Symptom::OneClass { .. } => Action::AddNeurons,
        Symptom::TooLinear => Action::AddBends,
        Symptom::Underfitting if rate > pace.fastest => Action::LowerRate,
        // Further below than lowering takes it, or the two remedies could take turns for ever.
        Symptom::Underfitting if 50.0 * rate < pace.ample => Action::RaiseRate,
        Symptom::Underfitting if !experiment.model.is_nonlinear() => Action::AddBends,
        Symptom::Underfitting if is_unlucky => Action::NewWeights,
        Symptom::Underfitting => Action::AddNeurons,
    };
    match action {
        Action::Standardize => patch.standardize = Some(true),
        Action::LowerRate => patch.learning_rate = tidy((rate / 10.0).min(0.03)),
        Action::RaiseRate => patch.learning_rate = tidy(pace.ample),
        Action::UseLeakyRelu => patch.activation = Some(Activation::LeakyRelu),
        Action::AddPenalty => patch.l2 = tidy((3.0 * training.l2).max(0.01)),
        Action::WeakenPenalty => {
            [patch.l1, patch.l2] = [training.l1, training.l2].map(|l| tidy(l.min(0.01) / 10.0));
        }
        // No seed can part neurons that all start at zero.
        Action::NewWeights if experiment.model.kernel_init == Init::Zero => {
            patch.kernel_init = Some(Init::Glorot);
        }
        Action::NewWeights => patch.seed = Some((experiment.seed % 1_000_000 + 1) as f64),
        Action::AddBends => {
            patch.activation = Some(Activation::Tanh);
            patch.layers = experiment.model.hidden.is_empty().then(|| LayerConfig::list(&[6]));
        }
        Action::AddNeurons => {
            let units = (2 * experiment.model.widest()).clamp(16, limits::UNITS) as f64;
            patch.layers =
                Some(experiment.model.reshaped(experiment.model.hidden.len().max(2), units));
        }
    }
    Remedy { action, patch }
}

/// Learning rates that suit this optimiser, on the playground's kind of network.
pub struct Pace {
    pub fastest: f64,
    /// Enough to get somewhere in the run's number of steps, if `fastest` allows.
    ample: f64,
}

impl Pace {
    pub fn of(run: &Run) -> Self {
        use OptimizerName::*;
        // Adam and RMSprop move a weight by about the rate at each step, and the others far less.
        let (fastest, distance) = match run.training().optimizer.name {
            Adam | Adamw | Rmsprop => (0.05, 30.0),
            // A regression's gradient has no bound.
            Sgd if run.experiment.model.output.classes() == 0 => (0.1, 3000.0),
            Sgd | Adagrad => (1.0, 3000.0),
        };
        let steps = f64::from(run.experiment.epochs) * f64::from(run.batches_per_epoch());
        Self { fastest, ample: (distance / steps).min(fastest) }
    }
}

/// To two digits, so that a tenth of 0.3 reads as 0.03.
fn tidy(value: f64) -> Option<f64> {
    Some(decimal::rounded(value, 2))
}
