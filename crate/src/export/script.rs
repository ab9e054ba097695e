//! Fills a Python template with a run. A template names each gap between two `§` marks.

use super::class_names;
use super::python::{self, boolean, list, number, text};
use crate::data::Scale;
use crate::decimal;
use crate::experiment::formats::Text;
use crate::experiment::{Encoding, Experiment, Schedule, ScheduleName};
use crate::names::Named;
use crate::net::{Activation, Layer, Optimizer, OptimizerName};
use crate::train::{Part, Run};

/// What goes into a gap is never searched for gaps, so a column's name cannot open one.
pub fn fill(template: &str, run: &Run) -> String {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.into(),
        _ => gap(piece, run),
    };
    template.split('§').enumerate().map(piece).collect()
}

fn gap(name: &str, run: &Run) -> String {
    let (experiment, training, prepared) = (&run.experiment, run.training(), &run.data);
    let (input_names, target_name) = prepared.points.names.split_at(prepared.points.inputs);
    let texts = |names: &[String]| list(&mut names.iter().map(|name| text(name)));
    let scales = |scales: &[Scale], part: fn(&Scale) -> f64| {
        list(&mut scales.iter().map(|scale| number(part(scale))))
    };
    let each_layer =
        |item: &dyn Fn(&Layer) -> String| list(&mut run.network().layers.iter().map(item));
    match name {
        "encoding" => fill(include_str!("templates/encoding.py").trim_end(), run),
        "training" => fill(include_str!("templates/training.py").trim_end(), run),
        "plot" => include_str!("templates/plot.py").trim_end().into(),
        "points" => fill(include_str!("templates/points.py").trim_end(), run),
        "epoch" => run.at().epoch.to_string(),
        "input names" => texts(input_names),
        "target name" => text(&target_name[0]),
        "classes" => texts(&class_names(run)),
        "threshold" => number(threshold(run)),
        "inputs" => list(&mut (1..=input_names.len()).map(|index| format!("x{index}"))),
        "features" => list(&mut prepared.encoder.features.iter().map(python::formula)),
        "feature means" => scales(&prepared.encoder.inputs, |scale| scale.mean),
        "feature spreads" => scales(&prepared.encoder.inputs, |scale| scale.spread),
        "target means" => scales(&prepared.encoder.targets, |scale| scale.mean),
        "target spreads" => scales(&prepared.encoder.targets, |scale| scale.spread),
        "activations" => each_layer(&|layer| text(layer.activation.name())),
        "numpy functions" => numpy_functions(run),
        "switched off" => each_layer(&|layer| list(&mut layer.off.iter().map(usize::to_string))),
        "weights" => (0..run.network().layers.len()).map(|layer| weights(run, layer)).collect(),
        "loss" => text(training.loss.name()),
        "l1" => number(training.l1),
        "l2" => number(training.l2),
        "dropout" => number(training.dropout),
        "schedule" => schedule(training.schedule),
        // A share of a few points may round to none, and then there is nothing to watch.
        "patience" => (training.patience * u32::from(!prepared.validation.is_empty())).to_string(),
        "batch size" => training.batch_rows(prepared.train.len()).max(1).to_string(),
        "shuffle" => boolean(training.shuffle),
        "seed" => (experiment.seed % (1 << 32)).to_string(),
        "epochs" => match experiment.epochs.saturating_sub(run.at().epoch) {
            0 => experiment.epochs.max(1).to_string(),
            left => left.to_string(),
        },
        "optimizer" => optimizer_class(training.optimizer.name).into(),
        "optimizer settings" => optimizer_settings(&training.optimizer),
        "update rule" => update_rule(training.optimizer.name).trim_end().into(),
        "train" => points(&run.part(&prepared.train)),
        "test" => points(&run.part(&prepared.test)),
        "validation" => points(&run.part(&prepared.validation)),
        _ => unreachable!("a template names an unknown gap"),
    }
}

/// In the output's own units, which for a tanh run from -1 to 1.
fn threshold(run: &Run) -> f64 {
    let Experiment { threshold, ref model, .. } = run.experiment;
    match model.output.encoding {
        Encoding::PlusMinus => decimal::rounded(2.0 * threshold - 1.0, 15),
        _ => threshold,
    }
}

/// What the learning rate is multiplied by, as `Schedule::share_at` gives it.
fn schedule(Schedule { name, epochs, factor }: Schedule) -> String {
    let factor = number(factor);
    match name {
        ScheduleName::Constant => String::new(),
        ScheduleName::Step => format!(" * {factor} ** (epoch // {epochs})"),
        ScheduleName::Exponential => format!(" * {factor} ** (epoch / {epochs})"),
        ScheduleName::Cosine => format!(
            " * ({factor} + (1 - {factor}) * (1 + np.cos(np.pi * min(epoch / {epochs}, 1))) / 2)"
        ),
    }
}

/// Only those that the network uses.
fn numpy_functions(run: &Run) -> String {
    let used = |&&own: &&Activation| run.network().layers.iter().any(|l| l.activation == own);
    let entry =
        |own: &Activation| format!("\n    \"{}\": lambda z: {},", own.name(), own.in_numpy());
    Activation::ALL.iter().filter(used).map(entry).collect()
}

fn weights(run: &Run, layer: usize) -> String {
    let row = |row: ndarray::ArrayView1<f32>| {
        list(&mut row.iter().map(|&w| python::float(decimal::shortened(w))))
    };
    let mut kernel: Vec<_> = run.network().weights(layer).outer_iter().map(row).collect();
    let bias = kernel.pop().unwrap_or_default();
    format!("\n    (\n        [{}],\n        {bias},\n    ),", kernel.join(",\n         "))
}

fn points(part: &Part) -> String {
    let line = |(x, y): (&Vec<f64>, &Vec<f64>)| {
        x.iter().chain(y).map(Text::write).collect::<Vec<_>>().join(" ") + "\n"
    };
    part.inputs.iter().zip(&part.targets).map(line).collect()
}

fn optimizer_class(name: OptimizerName) -> &'static str {
    match name {
        OptimizerName::Sgd => "SGD",
        OptimizerName::Rmsprop => "RMSprop",
        OptimizerName::Adagrad => "Adagrad",
        OptimizerName::Adam => "Adam",
        OptimizerName::Adamw => "AdamW",
    }
}

/// As keyword arguments, under Keras's names.
fn optimizer_settings(optimizer: &Optimizer) -> String {
    let own = |&key: &&'static str| match key {
        "momentum" => (key, number(optimizer.momentum)),
        "nesterov" => (key, boolean(optimizer.nesterov)),
        "rho" => (key, number(optimizer.rho)),
        "beta1" => ("beta_1", number(optimizer.beta1)),
        "beta2" => ("beta_2", number(optimizer.beta2)),
        "epsilon" => (key, number(optimizer.epsilon)),
        _ => ("initial_accumulator_value", number(optimizer.initial_accumulator)),
    };
    let mut settings = vec![("learning_rate", number(optimizer.learning_rate))];
    settings.extend(optimizer.name.settings().iter().map(own));
    settings.push(("weight_decay", number(optimizer.weight_decay)));
    // Keras insists on floats.
    let float = |value: &str| if value.bytes().all(|b| b.is_ascii_digit()) { ".0" } else { "" };
    settings.iter().map(|(key, value)| format!("\n    {key}={value}{},", float(value))).collect()
}

fn update_rule(name: OptimizerName) -> &'static str {
    match name {
        OptimizerName::Sgd => include_str!("templates/rule_sgd.py"),
        OptimizerName::Rmsprop => include_str!("templates/rule_rmsprop.py"),
        OptimizerName::Adagrad => include_str!("templates/rule_adagrad.py"),
        OptimizerName::Adam | OptimizerName::Adamw => include_str!("templates/rule_adam.py"),
    }
}
