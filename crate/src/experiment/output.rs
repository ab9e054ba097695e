//! Chooses an output layer and a loss that fit the data, and refuses those that do not.

use super::Settings;
use crate::data::{Dataset, Task};
use crate::limits;
use crate::names::Named;
use crate::net::{Activation, Loss};
use crate::problem::{Cause, Result, at_most};
use serde::Serialize;
use tsify::Tsify;

/// The output layer, and what its numbers mean.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct OutputLayer {
    pub activation: Activation,
    pub units: usize,
    pub encoding: Encoding,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Encoding {
    /// Regression.
    Values,
    ZeroOne,
    PlusMinus,
    OneHot,
}

impl OutputLayer {
    pub fn task(self) -> Task {
        if self.encoding == Encoding::Values { Task::Regression } else { Task::Classification }
    }

    /// None for regression.
    pub fn classes(self) -> usize {
        match self.encoding {
            Encoding::Values => 0,
            Encoding::ZeroOne | Encoding::PlusMinus => 2,
            Encoding::OneHot => self.units,
        }
    }

    /// Writes what the network should output for a class.
    pub fn encode(self, class: usize, targets: &mut [f32]) {
        match self.encoding {
            Encoding::OneHot => targets[class] = 1.0,
            Encoding::PlusMinus => targets[0] = 2.0 * class as f32 - 1.0,
            Encoding::ZeroOne | Encoding::Values => targets[0] = class as f32,
        }
    }

    pub fn decode(self, targets: &[f32]) -> usize {
        match self.encoding {
            Encoding::Values => 0,
            Encoding::ZeroOne => usize::from(targets[0] > 0.5),
            Encoding::PlusMinus => usize::from(targets[0] > 0.0),
            Encoding::OneHot => (1..targets.len())
                .fold(0, |best, i| if targets[i] > targets[best] { i } else { best }),
        }
    }

    pub fn usual_loss(self) -> Loss {
        match (self.encoding, self.activation) {
            (Encoding::ZeroOne, Activation::Sigmoid) => Loss::Bce,
            (Encoding::OneHot, Activation::Softmax) => Loss::Cce,
            (_, Activation::Step) => Loss::Perceptron,
            _ => Loss::Mse,
        }
    }

    /// Whether a loss can train this layer on this data.
    pub fn suits(self, loss: Loss, data: &Dataset) -> bool {
        let is_probability = |row| data.point(row).1.iter().all(|y| (0.0..=1.0).contains(y));
        let in_range =
            || self.encoding != Encoding::Values || (0..data.count()).all(is_probability);
        loss.suits(self.activation) && (loss != Loss::Bce || in_range())
    }

    /// Every output layer that suits this data, the most usual first.
    pub fn options(data: &Dataset) -> Vec<Self> {
        use {Activation::*, Encoding::*};
        let layers = |units, list: &[(Activation, Encoding)]| -> Vec<Self> {
            list.iter()
                .map(|&(activation, encoding)| Self { activation, units, encoding })
                .collect()
        };
        let values = Activation::ALL.iter().filter(|a| !a.is_for_classes()).map(|&a| (a, Values));
        let values = layers(data.target_columns(), &values.collect::<Vec<_>>());
        let one_hot = |units| layers(units, &[(Softmax, OneHot)]);
        let (zero_one, plus_minus) =
            ([(Sigmoid, ZeroOne)], [(Tanh, PlusMinus), (Linear, PlusMinus)]);
        match data.labels.as_ref().map(Vec::len) {
            Some(2) => [
                layers(1, &zero_one),
                layers(1, &plus_minus),
                one_hot(2),
                layers(1, &[(Step, ZeroOne)]),
            ]
            .concat(),
            Some(classes) => one_hot(classes),
            None => values,
        }
    }

    /// As `options`, for targets that are given exactly as the network should output them.
    pub(super) fn options_for_arrays(data: &Dataset) -> Vec<Self> {
        use {Activation::*, Encoding::*};
        let units = data.target_columns();
        let all =
            |holds: &dyn Fn(&[f64]) -> bool| (0..data.count()).all(|row| holds(data.point(row).1));
        let output = |activation, encoding| Self { activation, units, encoding };
        let values = Self::options(data);
        let probabilities = all(&|y| y.iter().all(|y| (0.0..=1.0).contains(y)));
        let classes = if units == 1 && probabilities {
            vec![output(Sigmoid, ZeroOne)]
        } else if units == 1 && all(&|y| y[0].abs() == 1.0) {
            vec![output(Tanh, PlusMinus)]
        } else if probabilities && all(&|y| (y.iter().sum::<f64>() - 1.0).abs() < 1e-4) {
            vec![output(Softmax, OneHot)]
        } else {
            return values;
        };
        // A linear output can be scored by class too, when the task says so.
        let mut others = vec![output(Linear, classes[0].encoding)];
        others.extend(
            (units == 1 && all(&|y| y[0] == 0.0 || y[0] == 1.0)).then(|| output(Step, ZeroOne)),
        );
        match all(&|y| y.iter().all(|y| y.fract() == 0.0)) {
            true => [classes, values, others].concat(),
            false => [values, classes, others].concat(),
        }
    }
}

/// `asked` is what the user said, which must hold. `base` is the lesson, whose output and loss
/// hold only while they fit.
pub(super) fn choose(
    mut outputs: Vec<OutputLayer>,
    asked: &Settings,
    base: &Settings,
    data: &Dataset,
) -> Result<(OutputLayer, Loss)> {
    if let (Some(loss), Some(output)) = (asked.loss, asked.output)
        && !loss.suits(output)
    {
        return Err(Cause::mismatch(loss.name(), "output", output.name()).at("loss"));
    }
    let mut narrow = |key: &str, value: Option<&str>, fits: &dyn Fn(&OutputLayer) -> bool| {
        let Some(value) = value else { return Ok(()) };
        outputs.retain(fits);
        if outputs.is_empty() {
            Err(Cause::UnfitTargets { by: value.into() }.at(key))
        } else {
            Ok(())
        }
    };
    narrow("task", asked.task.map(Task::name), &|output| Some(output.task()) == asked.task)?;
    narrow("output", asked.output.map(Activation::name), &|output| {
        Some(output.activation) == asked.output
    })?;
    narrow("loss", asked.loss.map(Loss::name), &|output| {
        asked.loss.is_some_and(|loss| output.suits(loss, data))
    })?;
    // Cross-entropy is a way of saying that the targets are classes.
    let by_class = |output: &&OutputLayer| {
        asked.loss.is_some_and(|l| l.required_output().is_some()) && output.classes() > 0
    };
    // A lesson's output is one for classes, and would cap a regression's values.
    let lessons = |output: &&OutputLayer| {
        Some(output.activation) == base.output && output.classes() > 0 && outputs[0].classes() > 0
    };
    let output =
        *outputs.iter().find(by_class).or(outputs.iter().find(lessons)).unwrap_or(&outputs[0]);
    at_most("data.targets[0]", output.classes(), limits::CLASSES)?;
    let lessons = base.loss.filter(|_| Some(output.activation) == base.output);
    Ok((output, asked.loss.or(lessons).unwrap_or(output.usual_loss())))
}
