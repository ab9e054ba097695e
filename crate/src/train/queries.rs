//! What the engine API can ask of a run.

use super::{Activations, Budget, Run, Scorer, Scores, Signal};
use crate::experiment::Encoding;
use crate::limits;
use crate::net::Pass;
use crate::problem::{Cause, Result, matrix};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Metrics {
    /// Whole epochs behind it, and batches of the next.
    pub epoch: u32,
    pub batch: u32,
    pub diverged: bool,
    pub train: Scores,
    pub test: Option<Scores>,
}

/// As Keras's history: penalties included, and the first entry is epoch 1.
#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Series {
    pub epoch: Vec<u32>,
    pub loss: Vec<f32>,
    /// Empty without a test set.
    #[tsify(type = "number[]")]
    pub test_loss: Vec<Option<f32>>,
}

/// `a x1 + b x2 + c = 0` in the data's own units. The neuron's sum is the left side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Line {
    pub a: f64,
    pub b: f64,
    pub c: f64,
}

#[derive(Serialize, Tsify)]
pub struct Split {
    pub train: Part,
    pub test: Part,
}

#[derive(Serialize, Tsify)]
pub struct Part {
    pub inputs: Vec<Vec<f64>>,
    /// As `predict` should give them.
    pub targets: Vec<Vec<f64>>,
}

impl Run {
    pub fn metrics(&self) -> Metrics {
        let mut pass = Pass::new(self.network());
        let mut score = |rows| {
            let mut scorer = Scorer::new(self.classifier(), false);
            scorer.advance(self, &mut pass, rows, &mut Budget::unlimited());
            scorer.scores()
        };
        self.metrics_from(score(&self.data.train), score(&self.data.test))
    }

    pub fn metrics_from(&self, train: Scores, test: Scores) -> Metrics {
        let (at, test) = (self.at(), (test.count > 0).then_some(test));
        Metrics { epoch: at.epoch, batch: at.batch, diverged: self.diverged(), train, test }
    }

    /// Up to the present epoch.
    pub fn series(&self) -> Series {
        let mut series = Series::default();
        for entry in self.history.entries().take_while(|entry| entry.epoch <= self.at().epoch) {
            series.epoch.push(entry.epoch);
            series.loss.push(entry.loss);
            series.test_loss.push(entry.test_loss);
        }
        if series.test_loss.iter().all(Option::is_none) {
            series.test_loss.clear();
        }
        series
    }

    /// Inputs, and a regression's outputs, are in the data's own units.
    pub fn predict(&self, points: &[Vec<f64>]) -> Result<Vec<Vec<f64>>> {
        matrix("inputs", points, self.data.points.inputs, limits::MAGNITUDE)?;
        let (examples, defined) =
            self.data.encode(points.len(), &mut |i, x| x.copy_from_slice(&points[i]));
        let network = self.network();
        let signals = Signal::layer(network, network.layers.len() - 1, Signal::Output);
        let rows: Vec<_> = (0..points.len() as u32).collect();
        let activations = Activations::take(
            signals.clone(),
            network,
            &mut Pass::new(network),
            (&examples, &rows),
        );
        let outputs = activations.all(&signals);
        let row = |i: usize| {
            let scaled = outputs.iter().zip(&self.data.encoder.targets);
            let row: Vec<_> = scaled.map(|(output, scale)| scale.undo(output[i].into())).collect();
            let sound = defined[i] && row.iter().all(|value| value.is_finite());
            if sound { Ok(row) } else { Err(Cause::Undefined.at("").within_item("inputs", i)) }
        };
        (0..points.len()).map(row).collect()
    }

    /// Where each first-layer neuron's sum is zero. Empty unless the network's inputs are one or
    /// two plain columns.
    pub fn neuron_lines(&self) -> Vec<Line> {
        let encoder = &self.data.encoder;
        let Some(columns) = encoder.plain_columns().filter(|_| self.data.points.inputs <= 2) else {
            return Vec::new();
        };
        let line = |weights: ndarray::ArrayView1<f32>| {
            let (mut slopes, mut c) = ([0.0; 2], f64::from(weights[columns.len()]));
            for ((&column, scale), &weight) in columns.iter().zip(&encoder.inputs).zip(weights) {
                slopes[column] += f64::from(weight) / scale.spread;
                c -= f64::from(weight) * scale.mean / scale.spread;
            }
            Line { a: slopes[0], b: slopes[1], c }
        };
        self.network().weights(0).columns().into_iter().map(line).collect()
    }

    pub fn split(&self) -> Split {
        Split { train: self.part(&self.data.train), test: self.part(&self.data.test) }
    }

    pub fn part(&self, rows: &[u32]) -> Part {
        let (prepared, values) =
            (&self.data, self.experiment.model.output.encoding == Encoding::Values);
        let point = |&row: &u32| {
            let (x, y) = prepared.points.point(row as usize);
            let coded =
                || prepared.examples.targets(row as usize).iter().map(|&y| y.into()).collect();
            (x.to_vec(), if values { y.to_vec() } else { coded() })
        };
        let (inputs, targets) = rows.iter().map(point).unzip();
        Part { inputs, targets }
    }
}
