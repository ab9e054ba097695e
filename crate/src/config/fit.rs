//! Chooses an output layer and a loss that fit the data, and refuses those that do not.

use super::Config;
use crate::data::{Dataset, Task};
use crate::limits;
use crate::names::Named;
use crate::net::{Activation, Loss};
use crate::problem::{Cause, Result, at_most};
use serde::Serialize;
use tsify::Tsify;

/// The output layer, and what its numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Head {
    pub activation: Activation,
    pub units: usize,
    pub coding: Coding,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Coding {
    /// Regression.
    Values,
    ZeroOne,
    PlusMinus,
    OneHot,
}

impl Head {
    pub fn task(self) -> Task {
        if self.coding == Coding::Values { Task::Regression } else { Task::Classification }
    }

    /// None for regression.
    pub fn classes(self) -> usize {
        match self.coding {
            Coding::Values => 0,
            Coding::ZeroOne | Coding::PlusMinus => 2,
            Coding::OneHot => self.units,
        }
    }

    /// Writes what the network should output for a class.
    pub fn encode(self, class: usize, targets: &mut [f32]) {
        match self.coding {
            Coding::OneHot => targets[class] = 1.0,
            Coding::PlusMinus => targets[0] = 2.0 * class as f32 - 1.0,
            Coding::ZeroOne | Coding::Values => targets[0] = class as f32,
        }
    }

    pub fn decode(self, targets: &[f32]) -> usize {
        match self.coding {
            Coding::Values => 0,
            Coding::ZeroOne => usize::from(targets[0] > 0.5),
            Coding::PlusMinus => usize::from(targets[0] > 0.0),
            Coding::OneHot => (1..targets.len())
                .fold(0, |best, i| if targets[i] > targets[best] { i } else { best }),
        }
    }

    pub fn takes(self, loss: Loss) -> bool {
        loss.required_output().is_none_or(|output| output == self.activation)
    }

    /// Every output layer that suits this data, the most usual first.
    pub fn options(data: &Dataset) -> Vec<Self> {
        use {Activation::*, Coding::*};
        let heads = |units, list: &[(Activation, Coding)]| -> Vec<Self> {
            list.iter().map(|&(activation, coding)| Self { activation, units, coding }).collect()
        };
        let values = Activation::ALL.iter().filter(|&&a| a != Softmax).map(|&a| (a, Values));
        let values = heads(data.target_columns(), &values.collect::<Vec<_>>());
        let one_hot = |units| heads(units, &[(Softmax, OneHot)]);
        let (zero_one, plus_minus) =
            ([(Sigmoid, ZeroOne)], [(Tanh, PlusMinus), (Linear, PlusMinus)]);
        match data.labels.as_ref().map(Vec::len) {
            Some(2) => [heads(1, &zero_one), heads(1, &plus_minus), one_hot(2)].concat(),
            Some(classes) => one_hot(classes),
            None => values,
        }
    }

    /// As `options`, for targets that are given exactly as the network should output them.
    pub(super) fn options_for_arrays(data: &Dataset) -> Vec<Self> {
        use {Activation::*, Coding::*};
        let units = data.target_columns();
        let all =
            |holds: &dyn Fn(&[f64]) -> bool| (0..data.count()).all(|row| holds(data.point(row).1));
        let head = |activation, coding| Self { activation, units, coding };
        let values = Self::options(data);
        let chances = all(&|y| y.iter().all(|y| (0.0..=1.0).contains(y)));
        let classes = if units == 1 && chances {
            vec![head(Sigmoid, ZeroOne)]
        } else if units == 1 && all(&|y| y[0].abs() == 1.0) {
            vec![head(Tanh, PlusMinus)]
        } else if chances && all(&|y| (y.iter().sum::<f64>() - 1.0).abs() < 1e-4) {
            vec![head(Softmax, OneHot)]
        } else {
            return values;
        };
        // A linear output can be scored by class too, when the task says so.
        let others = vec![head(Linear, classes[0].coding)];
        match all(&|y| y.iter().all(|y| y.fract() == 0.0)) {
            true => [classes, values, others].concat(),
            false => [values, classes, others].concat(),
        }
    }
}

/// `asked` is what the user said, which must hold. `base` is the lesson, whose output and loss
/// hold only while they fit.
pub(super) fn choose(
    mut heads: Vec<Head>,
    asked: &Config,
    base: &Config,
    data: &Dataset,
) -> Result<(Head, Loss)> {
    if let (Some(loss), Some(output)) = (asked.loss, asked.output)
        && loss.required_output().is_some_and(|required| required != output)
    {
        return Err(Cause::mismatch(loss.name(), "output", output.name()).at("loss"));
    }
    let mut narrow = |key: &str, value: Option<&str>, fits: &dyn Fn(&Head) -> bool| {
        let Some(value) = value else { return Ok(()) };
        heads.retain(fits);
        if heads.is_empty() {
            Err(Cause::UnfitTargets { by: value.into() }.at(key))
        } else {
            Ok(())
        }
    };
    narrow("task", asked.task.map(Task::name), &|head| Some(head.task()) == asked.task)?;
    narrow("output", asked.output.map(Activation::name), &|head| {
        Some(head.activation) == asked.output
    })?;
    narrow("loss", asked.loss.map(Loss::name), &|head| {
        asked.loss.is_some_and(|loss| suits(*head, loss, data))
    })?;
    // Cross-entropy is a way of saying that the targets are classes.
    let by_class = |head: &&Head| {
        asked.loss.is_some_and(|l| l.required_output().is_some()) && head.classes() > 0
    };
    // A lesson's output is one for classes, and would cap a regression's values.
    let lessons = |head: &&Head| {
        Some(head.activation) == base.output && head.classes() > 0 && heads[0].classes() > 0
    };
    let head = *heads.iter().find(by_class).or(heads.iter().find(lessons)).unwrap_or(&heads[0]);
    at_most("data.targets[0]", head.classes(), limits::CLASSES)?;
    let usual = match (head.coding, head.activation) {
        (Coding::ZeroOne, Activation::Sigmoid) => Loss::Bce,
        (Coding::OneHot, Activation::Softmax) => Loss::Cce,
        _ => Loss::Mse,
    };
    let lessons = base.loss.filter(|_| Some(head.activation) == base.output);
    Ok((head, asked.loss.or(lessons).unwrap_or(usual)))
}

/// Whether a loss can train this output layer on this data.
pub fn suits(head: Head, loss: Loss, data: &Dataset) -> bool {
    let chances =
        || (0..data.count()).all(|row| data.point(row).1.iter().all(|y| (0.0..=1.0).contains(y)));
    head.takes(loss) && (loss != Loss::Bce || head.coding != Coding::Values || chances())
}
