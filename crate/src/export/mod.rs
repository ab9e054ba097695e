//! What a person takes away from a run: Python scripts, and tables of its points and losses.

mod python;
mod script;
mod sheet;
mod tables;

use crate::data::Dataset;
use crate::experiment::Encoding;
use crate::experiment::formats::saved;
use crate::names::named;
use crate::problem::owned;
use crate::train::Run;

named! {
    #[derive(tsify::Tsify)]
    RunFormat {
        Keras = "keras",
        Pytorch = "pytorch",
        Numpy = "numpy",
        /// CSV of the points with their predictions.
        Points = "points",
        /// CSV of the loss at each epoch.
        History = "history",
        /// The saved run, which opens again.
        Json = "json",
    }
}

pub fn export(run: &Run, format: RunFormat) -> String {
    match format {
        RunFormat::Keras => script::fill(include_str!("templates/keras.py"), run),
        RunFormat::Pytorch => script::fill(include_str!("templates/pytorch.py"), run),
        RunFormat::Numpy => script::fill(include_str!("templates/numpy.py"), run),
        RunFormat::Points => tables::points(run),
        RunFormat::Json => saved::write(&run.experiment, run.bookmark()),
        RunFormat::History => tables::history(run),
    }
}

/// Empty for regression. Arrays have no labels, so their classes go by their targets.
fn class_names(run: &Run) -> Vec<String> {
    let output = run.experiment.model.output;
    run.data.points.labels.clone().unwrap_or_else(|| match output.encoding {
        Encoding::PlusMinus => owned(&["-1", "+1"]),
        _ => Dataset::numbered_labels(output.classes()),
    })
}
