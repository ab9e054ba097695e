//! The loss curve, with no more points than a chart can show.

use super::buffers::Floats;
use super::view::{Context, Version, View};
use crate::experiment::{Position, ScheduleName};
use crate::train::{CurvePoint, EarlyStop, Run};
use serde::Serialize;
use tsify::Tsify;

/// Up to this many epochs, every one is kept.
const COLUMNS: u32 = 400;

/// The whole timeline from epoch 0, which may run ahead of the present epoch.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Losses {
    pub epochs: Floats,
    pub train: Floats,
    /// NaN where there was no such set.
    pub test: Floats,
    pub validation: Floats,
    /// NaN where there was none.
    pub penalty: Floats,
    /// Under a schedule: pairs of an epoch and the learning rate from then on, to the run's end.
    pub rates: Floats,
    pub stop: Option<EarlyStop>,
}

#[derive(Default)]
pub struct LossView;

impl View for LossView {
    type Request = ();
    type Picture = Losses;

    fn version(run: &Run) -> Version {
        [
            run.updates,
            run.curve().len() as u32 + u32::from(run.early_stop.is_some()),
            run.reached.epoch,
        ]
    }

    fn draw(&mut self, (): &(), Context { run, .. }: &mut Context) -> Losses {
        let span = run.experiment.epochs.max(run.reached.epoch).div_ceil(COLUMNS).max(1);
        let mut losses =
            Losses { rates: rates(run, span), stop: run.early_stop, ..Losses::default() };
        for column in run.curve().chunk_by(|a, b| a.epoch.div_ceil(span) == b.epoch.div_ceil(span))
        {
            losses.add_column(column);
        }
        losses
    }
}

/// At every `span`th epoch. Empty unless some part of the run has a schedule.
fn rates(run: &Run, span: u32) -> Floats {
    let (experiment, mut rates) = (&run.experiment, Floats::default());
    let mut names = experiment
        .changes
        .iter()
        .filter_map(|change| change.settings.schedule)
        .chain([experiment.training.schedule.name]);
    if names.any(|name| name != ScheduleName::Constant) {
        for epoch in (0..=experiment.epochs.max(run.reached.epoch)).step_by(span as usize) {
            let optimizer = experiment.training_at(Position::epoch(epoch)).optimizer_at(epoch);
            rates.0.extend([epoch as f32, optimizer.learning_rate as f32]);
        }
    }
    rates
}

impl Losses {
    /// Each column of the chart keeps its lowest and highest losses, so that spikes survive.
    fn add_column(&mut self, column: &[CurvePoint]) {
        let highest = |value: fn(&CurvePoint) -> f32| {
            column.iter().max_by(|a, b| value(a).total_cmp(&value(b))).map(|point| point.epoch)
        };
        let kept = [
            highest(|p| p.train),
            highest(|p| -p.train),
            highest(|p| p.validation.or(p.test).unwrap_or(0.0)),
        ];
        for point in column.iter().filter(|point| kept.contains(&Some(point.epoch))) {
            self.epochs.0.push(point.epoch as f32);
            self.train.0.push(point.train);
            self.test.0.push(point.test.unwrap_or(f32::NAN));
            self.validation.0.push(point.validation.unwrap_or(f32::NAN));
            self.penalty.0.push(if point.penalty > 0.0 { point.penalty } else { f32::NAN });
        }
    }
}
