//! A run's points and its loss history, as CSV.

use super::{class_names, sheet::Sheet};
use crate::names::Named;
use crate::net::Pass;
use crate::train::{Activations, Run, Signal};

/// Each point in the data's own order, names and units, with the network's answer.
pub fn points(run: &Run) -> String {
    let (prepared, network, output) = (&run.data, run.network(), run.experiment.model.output);
    let classes = class_names(run);
    let rows: Vec<_> =
        (0..prepared.points.count() as u32).filter(|&row| prepared.holds(row as usize)).collect();
    let [sums, outputs] = [Signal::Sum, Signal::Output]
        .map(|kind| Signal::layer(network, network.layers.len() - 1, kind));
    let signals = [&sums[..], &outputs].concat();
    let activations =
        Activations::take(signals, network, &mut Pass::new(network), (&prepared.examples, &rows));
    let (sums, outputs) = (activations.all(&sums), activations.all(&outputs));
    let classifier = run.classifier();

    let mut sheet = Sheet::default();
    headings(run, &classes).iter().for_each(|heading| sheet.text(heading));
    sheet.end_row();
    for (index, row) in rows.iter().map(|&row| row as usize).enumerate() {
        let (inputs, targets) = prepared.points.point(row);
        inputs.iter().for_each(|&x| sheet.number(x));
        if classes.is_empty() {
            targets.iter().for_each(|&y| sheet.number(y));
            for (output, scale) in outputs.iter().zip(&prepared.encoder.targets) {
                sheet.number(scale.undo(output[index].into()));
            }
        } else {
            sheet.text(&classes[output.decode(prepared.examples.targets(row))]);
            sheet.text(&classes[classifier.classify(|unit| sums[unit][index]).0]);
            outputs.iter().for_each(|output| sheet.float(output[index]));
        }
        sheet.text(prepared.subset_of(row).name());
        sheet.end_row();
    }
    sheet.finish()
}

fn headings(run: &Run, classes: &[String]) -> Vec<String> {
    let (data, units) = (&run.data.points, run.experiment.model.output.units);
    let (inputs, target) = (&data.names[..data.inputs], &data.names[data.inputs]);
    let targets = match classes.is_empty() && units > 1 {
        true => (1..=units).map(|unit| format!("{target}{unit}")).collect(),
        false => vec![target.clone()],
    };
    let predicted = targets.iter().map(|name| format!("predicted {name}")).collect();
    let outputs = match classes.len() {
        2 if units == 1 => vec!["output".into()],
        _ => classes.iter().map(|class| format!("output {class}")).collect(),
    };
    [inputs.to_vec(), targets, predicted, outputs, vec!["set".into()]].concat()
}

pub fn history(run: &Run) -> String {
    let (series, mut sheet) = (run.series(), Sheet::default());
    let mut held_out =
        vec![("validation loss", &series.validation_loss), ("test loss", &series.test_loss)];
    held_out.retain(|(_, losses)| !losses.is_empty());
    ["epoch", "loss"].iter().for_each(|heading| sheet.text(heading));
    held_out.iter().for_each(|(heading, _)| sheet.text(heading));
    sheet.end_row();
    for (index, (&epoch, &loss)) in series.epoch.iter().zip(&series.loss).enumerate() {
        sheet.number(epoch.into());
        sheet.float(loss);
        held_out.iter().for_each(|(_, losses)| sheet.float(losses[index].unwrap_or(f32::NAN)));
        sheet.end_row();
    }
    sheet.finish()
}
