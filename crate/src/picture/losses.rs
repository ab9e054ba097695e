//! The loss curve, with no more points than a chart can show.

use super::buffers::Floats;
use super::view::{Context, Version, View};
use crate::train::{CurvePoint, Run};
use serde::Serialize;
use tsify::Tsify;

/// Up to this many epochs, every one is kept.
const COLUMNS: u32 = 400;

/// The whole timeline from epoch 0, which may run ahead of the present epoch.
#[derive(Default, Serialize, Tsify)]
pub struct Losses {
    pub epochs: Floats,
    pub train: Floats,
    /// NaN where there was no test set.
    pub test: Floats,
    /// NaN where there was none.
    pub penalty: Floats,
}

#[derive(Default)]
pub struct LossView;

impl View for LossView {
    type Request = ();
    type Picture = Losses;

    fn version(run: &Run) -> Version {
        [run.updates, run.curve().len() as u32, run.reached.epoch]
    }

    fn draw(&mut self, (): &(), Context { run, .. }: &mut Context) -> Losses {
        let span = run.experiment.epochs.max(run.reached.epoch).div_ceil(COLUMNS).max(1);
        let mut losses = Losses::default();
        for column in run.curve().chunk_by(|a, b| a.epoch.div_ceil(span) == b.epoch.div_ceil(span))
        {
            losses.add_column(column);
        }
        losses
    }
}

impl Losses {
    /// Each column of the chart keeps its lowest and highest losses, so that spikes survive.
    fn add_column(&mut self, column: &[CurvePoint]) {
        let highest = |value: fn(&CurvePoint) -> f32| {
            column.iter().max_by(|a, b| value(a).total_cmp(&value(b))).map(|point| point.epoch)
        };
        let kept =
            [highest(|p| p.train), highest(|p| -p.train), highest(|p| p.test.unwrap_or(0.0))];
        for point in column.iter().filter(|point| kept.contains(&Some(point.epoch))) {
            self.epochs.0.push(point.epoch as f32);
            self.train.0.push(point.train);
            self.test.0.push(point.test.unwrap_or(f32::NAN));
            self.penalty.0.push(if point.penalty > 0.0 { point.penalty } else { f32::NAN });
        }
    }
}
