//! A run, and where it stands on its timeline. `seeking.rs` moves it, and `changes.rs` alters it.

use super::budget::LossMeter;
use super::checkpoints::Checkpoints;
use super::curve::{Curve, CurvePoint};
use super::trainer::{State, Trainer};
use super::{Classifier, EarlyStop, History, TrainingData};
use crate::experiment::{Change, Experiment, Position, Training};
use crate::limits;
use crate::net::Network;
use crate::problem::{Cause, Result};

pub struct Run {
    /// Its changes after the present position are made when training reaches them.
    pub experiment: Experiment,
    pub data: TrainingData,
    /// Up to the furthest epoch reached, which lies ahead after a seek back.
    pub history: History,
    /// Kept only for a run that is shown.
    pub(super) curve: Option<Curve>,
    /// The furthest position that this timeline has reached.
    pub reached: Position,
    /// Goes up whenever the weights, the settings or the points change.
    pub version: u32,
    /// Goes up with each update.
    pub updates: u32,
    pub(super) state: State,
    pub(super) trainer: Trainer,
    pub(super) checkpoints: Checkpoints,
    /// The last position with finite weights, once training is known to diverge after it.
    pub(super) last_finite: Option<Position>,
    /// Where training stops early, once that is known.
    pub early_stop: Option<EarlyStop>,
    /// An epoch that has ended, with its mean loss, while its test and validation losses are being
    /// worked out.
    pub(super) closing: Option<(f64, [LossMeter; 2])>,
}

impl Run {
    pub fn new(experiment: Experiment) -> Result<Self> {
        Self::on(TrainingData::new(&experiment), experiment)
    }

    /// A run of another experiment. It borrows this one's prepared points, if they are the same.
    pub fn successor(&self, experiment: Experiment) -> Result<Self> {
        match self.data.is_prepared_for(&self.experiment, &experiment) {
            true => Self::on(self.data.clone(), experiment),
            false => Self::new(experiment),
        }
    }

    /// As `successor`, with no last epoch in its way, so that a view can take it as far as it needs.
    /// The experiment must be on this run's points.
    pub fn endless_successor(&self, experiment: Experiment) -> Self {
        let endless = Experiment { epochs: limits::EPOCHS, ..experiment };
        self.successor(endless).expect("the points of a run")
    }

    fn on(data: TrainingData, experiment: Experiment) -> Result<Self> {
        // Only a blank sheet, waiting to be drawn on, may have nothing to train on.
        if data.train.is_empty() && !experiment.data.source.is_sheet() {
            return Err(Cause::Undefined.at("features"));
        }
        let state = State::new(&experiment);
        let mut run = Self {
            trainer: Trainer::new(&state.network, experiment.seed),
            checkpoints: Checkpoints::new(state.clone(), data.train.len()),
            history: History::default(),
            curve: None,
            reached: Position::START,
            version: 0,
            updates: 0,
            last_finite: None,
            early_stop: None,
            closing: None,
            experiment,
            data,
            state,
        };
        run.settle();
        Ok(run)
    }

    /// From now on it measures the loss curve too, which takes time but changes no result.
    pub fn with_curve(self) -> Self {
        Self { curve: Some(Curve::default()), ..self }
    }

    /// Becomes a run of another experiment. If that is refused, it is as it was.
    pub fn start_again(&mut self, experiment: Experiment) -> Result<()> {
        let curve = self.curve.as_ref().map(|_| Curve::default());
        self.successor(experiment).map(|next| *self = Self { curve, ..next })
    }

    pub fn curve(&self) -> &[CurvePoint] {
        self.curve.as_ref().map_or(&[], |curve| &curve.points)
    }

    pub fn classifier(&self) -> Classifier {
        Classifier::new(self.experiment.model.output, self.experiment.threshold)
    }

    /// `l1 Σ|w| + l2 Σw²` on the present weights.
    pub fn penalty(&self) -> f32 {
        let Training { l1, l2, .. } = self.state.training;
        self.trainer.penalty.value(l1, l2, &self.state.network)
    }

    pub fn at(&self) -> Position {
        self.state.at
    }

    pub fn network(&self) -> &Network {
        &self.state.network
    }

    pub fn training(&self) -> &Training {
        &self.state.training
    }

    pub fn end(&self) -> Position {
        Position::epoch(self.experiment.epochs)
    }

    pub fn diverged(&self) -> bool {
        self.last_finite == Some(self.state.at)
    }

    /// The early stop that has brought it back to this epoch, if one has.
    pub fn stopped(&self) -> Option<EarlyStop> {
        self.early_stop.filter(|stop| Position::epoch(stop.best) == self.state.at)
    }

    /// It is at its last epoch or beyond, or has stopped early.
    pub fn is_finished(&self) -> bool {
        self.state.at >= self.end() || self.stopped().is_some()
    }

    /// Where a copy of this run must aim, to arrive here. A run that has diverged or stopped must
    /// try to go on, or the copy would not know it.
    pub fn bookmark(&self) -> Position {
        let beyond = Position::epoch(limits::EPOCHS.min(self.state.at.epoch + 2));
        let here = if self.diverged() { beyond } else { self.state.at };
        self.stopped().map_or(here, |stop| Position::epoch(stop.last))
    }

    /// The changes that have been made by now.
    pub fn changes_so_far(&self) -> &[Change] {
        &self.experiment.changes[..self.state.applied]
    }

    pub fn batches_per_epoch(&self) -> u32 {
        self.batches_in(self.data.train.len())
    }

    fn batches_in(&self, rows: usize) -> u32 {
        rows.div_ceil(self.state.training.batch_rows(self.data.train.len()).max(1)).max(1) as u32
    }

    /// Where the run will be after this many more batches.
    pub fn after_batches(&self, batches: u32) -> Position {
        let (at, each) = (self.state.at, self.batches_per_epoch());
        let left = self.batches_in(self.data.train.len().saturating_sub(self.state.rows_done));
        match batches.checked_sub(left) {
            None => Position { batch: at.batch + batches, ..at },
            Some(more) => {
                Position { epoch: (at.epoch + 1).saturating_add(more / each), batch: more % each }
            }
        }
    }
}
