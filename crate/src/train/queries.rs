//! What the engine API can ask of a run.

use super::{Activations, EarlyStop, Run, Scorer, Scores, Signal};
use crate::experiment::{Encoding, Position};
use crate::limits;
use crate::net::{Network, Pass};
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
    /// Only with a validation set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "Scores")]
    pub validation: Option<Scores>,
    /// Only where early stopping has ended the run, which is then at its best epoch.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "EarlyStop")]
    pub stopped: Option<EarlyStop>,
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
    /// Only with a validation set.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional, type = "number[]")]
    pub validation_loss: Vec<Option<f32>>,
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
    /// Only with a validation set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub validation: Option<Part>,
}

#[derive(Serialize, Tsify)]
pub struct Part {
    pub inputs: Vec<Vec<f64>>,
    /// As `predict` should give them.
    pub targets: Vec<Vec<f64>>,
}

impl Run {
    pub fn metrics(&self) -> Metrics {
        self.metrics_from(Scorer::score_all(self, self.classifier(), self.data.rows()))
    }

    pub fn metrics_from(&self, [train, held_out @ ..]: [Scores; 3]) -> Metrics {
        let [test, validation] = held_out.map(|scores| (scores.count > 0).then_some(scores));
        let (Position { epoch, batch }, stopped) = (self.at(), self.stopped());
        Metrics { epoch, batch, diverged: self.diverged(), train, test, validation, stopped }
    }

    /// Up to the present epoch; or, after an early stop, to the last that was trained.
    pub fn series(&self) -> Series {
        let mut series = Series::default();
        let last = self.stopped().map_or(self.at().epoch, |stop| stop.last);
        for entry in self.history.entries().take_while(|entry| entry.epoch <= last) {
            series.epoch.push(entry.epoch);
            series.loss.push(entry.loss);
            series.test_loss.push(entry.test_loss);
            series.validation_loss.push(entry.validation_loss);
        }
        for losses in [&mut series.test_loss, &mut series.validation_loss] {
            if losses.iter().all(Option::is_none) {
                losses.clear();
            }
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
        self.lines_of(self.network())
    }

    /// As `neuron_lines`, for other weights.
    pub fn lines_of(&self, network: &Network) -> Vec<Line> {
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
        network.weights(0).columns().into_iter().map(line).collect()
    }

    pub fn split(&self) -> Split {
        let [train, test, validation] = self.data.rows().map(|rows| self.part(rows));
        Split { train, test, validation: (!validation.inputs.is_empty()).then_some(validation) }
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
