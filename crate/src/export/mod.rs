//! What a person takes away from a run: Python scripts, and tables of its points and losses.

mod python;
mod script;
mod sheet;
mod tables;

use crate::config::Coding;
use crate::data::Dataset;
use crate::names::named;
use crate::problem::owned;
use crate::train::Run;

named! {
    ExportFormat {
        Keras = "keras",
        Pytorch = "pytorch",
        Numpy = "numpy",
        /// CSV of the points with their predictions.
        Points = "points",
        /// CSV of the loss at each epoch.
        History = "history",
    }
}

pub fn export(run: &Run, format: ExportFormat) -> String {
    match format {
        ExportFormat::Keras => script::fill(include_str!("templates/keras.py"), run),
        ExportFormat::Pytorch => script::fill(include_str!("templates/pytorch.py"), run),
        ExportFormat::Numpy => script::fill(include_str!("templates/numpy.py"), run),
        ExportFormat::Points => tables::points(run),
        ExportFormat::History => tables::history(run),
    }
}

/// Empty for regression. Arrays have no labels, so their classes go by their targets.
fn class_names(run: &Run) -> Vec<String> {
    let head = run.settings.head;
    run.corpus.data.labels.clone().unwrap_or_else(|| match head.coding {
        Coding::PlusMinus => owned(&["-1", "+1"]),
        _ => Dataset::numbered_labels(head.classes()),
    })
}
