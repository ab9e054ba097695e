//! What the network makes of one place on the plot.

use super::{Run, Trace};
use crate::net::Pass;

pub struct Probe {
    /// In the data's own units.
    pub place: Vec<f64>,
    /// What the network is given: the features, scaled.
    pub inputs: Vec<f32>,
    /// The first output, in the data's own units.
    pub value: f64,
    pub class: Option<usize>,
    /// Only at one of the data's points. Without them, the trace's backward pass means nothing.
    pub targets: Option<Vec<f32>>,
    pub trace: Trace,
}

impl Run {
    /// Probes the data's point `row` if there is one, and otherwise `place`.
    /// None where the network has no finite answer.
    pub fn probe(&self, pass: &mut Pass, place: &[f64], row: Option<usize>) -> Option<Probe> {
        let (prepared, classifier) = (&self.data, self.classifier());
        let row = row.filter(|&row| prepared.holds(row));
        let place = row.map_or(place, |row| prepared.points.point(row).0).to_vec();
        let (alone, defined) = prepared.encode(1, &mut |_, x| x.copy_from_slice(&place));
        let (examples, index) = row.map_or((&alone, 0), |row| (&prepared.examples, row));
        let trace = self.trace_row(pass, (examples, index), None);

        let output = &trace.layers[trace.layers.len() - 1];
        let class = (classifier.output.classes() > 0)
            .then(|| classifier.classify(|unit| output.sums[unit]).0);
        let value = prepared.encoder.targets[0].undo(output.outputs[0].into());
        let (inputs, targets) = (examples.inputs(index).to_vec(), examples.targets(index));
        let targets = row.map(|_| targets.to_vec());
        (defined[0] && trace.is_finite()).then_some(Probe {
            place,
            inputs,
            value,
            class,
            targets,
            trace,
        })
    }
}
