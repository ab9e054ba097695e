//! A run and its timeline: training forwards, seeking by checkpoint and replay, and branching.

use super::budget::LossMeter;
use super::checkpoints::Checkpoints;
use super::curve::{Curve, CurvePoint};
use super::early_stop::{BestEpoch, EarlyStop};
use super::trainer::{State, Stop, Trainer};
use super::{Budget, Classifier, Entry, History, TrainingData};
use crate::experiment::{Change, Experiment, Position, Scope, Settings, Training};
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
    curve: Option<Curve>,
    /// The furthest position that this timeline has reached.
    pub reached: Position,
    /// Goes up whenever the weights, the settings or the points change.
    pub version: u32,
    /// Goes up with each update.
    pub updates: u32,
    pub(super) state: State,
    pub(super) trainer: Trainer,
    checkpoints: Checkpoints,
    /// The last position with finite weights, once training is known to diverge after it.
    last_finite: Option<Position>,
    /// Where training stops early, once that is known.
    pub early_stop: Option<EarlyStop>,
    /// An epoch that has ended, with its mean loss, while its test and validation losses are being
    /// worked out.
    closing: Option<(f64, [LossMeter; 2])>,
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

    /// Trains towards `goal`. Returns true once it is there or can go no further, and false if
    /// the budget ran out first.
    pub fn advance(&mut self, goal: Position, budget: &mut Budget) -> bool {
        loop {
            if !self.close_epoch(budget) {
                return false;
            }
            self.apply_due_changes(budget);
            if let Some(curve) = &mut self.curve
                && !curve.measure(&self.state, &self.data, &mut self.trainer, budget)
            {
                return false;
            }
            if self.must_go_back(goal) {
                self.restore(self.attainable(goal));
                continue;
            }
            let (at, goal) = (self.state.at, self.attainable(goal));
            if at >= goal || self.data.train.is_empty() {
                return true;
            }
            if budget.is_spent() {
                return false;
            }
            let stop = self
                .experiment
                .changes
                .get(self.state.applied)
                .map_or(goal, |next| next.at.min(goal));
            let last_batch = if stop.epoch == at.epoch { stop.batch } else { u32::MAX };
            match self.trainer.train(&mut self.state, &self.data, last_batch, budget) {
                Stop::Paused => {}
                // A replayed epoch is in the history already.
                Stop::EpochEnded(_) if at.epoch < self.history.end() && !self.stops_early() => {}
                Stop::EpochEnded(loss) => self.closing = Some((loss, Default::default())),
                Stop::Diverged(last_finite) => {
                    self.forget_after(last_finite);
                    self.last_finite = Some(last_finite);
                    self.restore(last_finite);
                }
            }
            self.reached = self.reached.max(self.state.at);
            self.version = self.version.wrapping_add((self.state.at != at).into());
        }
    }

    /// Jumps to the best place from which `advance` can reach `goal`, which may lie behind.
    pub fn aim_at(&mut self, goal: Position) {
        let goal = self.attainable(goal);
        if goal < self.state.at || self.checkpoints.nearest(goal).at > self.state.at {
            self.close_epoch(&mut Budget::unlimited());
            self.restore(goal);
        }
    }

    pub fn seek(&mut self, goal: Position) {
        self.aim_at(goal);
        self.advance(goal, &mut Budget::unlimited());
    }

    /// Whether it is at `goal`, or can go no further towards it.
    pub fn has_reached(&self, goal: Position) -> bool {
        let there = self.state.at >= self.attainable(goal) || self.data.train.is_empty();
        there && self.closing.is_none() && !self.must_go_back(goal)
    }

    /// Forgets the training beyond the last epoch. Returns whether the run had been there, in which
    /// case it is now somewhere before its end.
    pub(super) fn cut_at_end(&mut self) -> bool {
        let (end, was_beyond) = (self.end(), self.state.at > self.end());
        if was_beyond {
            self.aim_at(end);
        }
        if self.reached > end {
            self.forget_after(end);
        }
        was_beyond
    }

    /// Where training towards `goal` comes to, as far as is known.
    fn attainable(&self, goal: Position) -> Position {
        let goal = goal.min(self.last_finite.unwrap_or(Position::epoch(limits::EPOCHS)));
        self.early_stop.map_or(goal, |stop| stop.redirect(goal))
    }

    /// On its way to `goal`, it has passed the best epoch of an early stop.
    fn must_go_back(&self, goal: Position) -> bool {
        self.early_stop.is_some() && self.attainable(goal) < self.state.at && self.state.at <= goal
    }

    fn stops_early(&self) -> bool {
        self.state.training.patience > 0
    }

    /// Finishes whatever a pause has left undone at the present position.
    pub(super) fn settle(&mut self) {
        self.close_epoch(&mut Budget::unlimited());
        if self.must_go_back(self.state.at) {
            self.seek(self.state.at);
        }
        self.apply_due_changes(&mut Budget::unlimited());
    }

    /// Makes a change here and now, which discards whatever lay ahead. If it is refused, the run
    /// is as it was.
    pub fn update(&mut self, settings: Settings) -> Result<()> {
        self.settle();
        self.change(settings, Vec::new())
    }

    /// As `update`, with these changes to follow it.
    pub(super) fn change(&mut self, settings: Settings, ahead: Vec<Change>) -> Result<()> {
        let (mut rows, end) = (self.data.points.count(), self.end());
        let epochs = settings.epochs.map_or(end.epoch, |epochs| epochs as u32);
        let settings = settings.with_schedule_spanning(epochs);
        self.experiment.check_change(&settings, self.state.training, &mut rows)?;
        self.experiment.set_whole(&settings)?;
        // Where it stops follows from where it ends, and is found again on the way there.
        self.early_stop
            .take_if(|stop| end.epoch != epochs && (!stop.out_of_patience || epochs < stop.last));
        self.updates += 1;
        self.version = self.version.wrapping_add(1);
        let (at, settings) = (self.state.at, settings.only(|key| key.scope != Scope::Whole));
        if settings.is_empty() {
            return Ok(());
        }
        self.forget_after(at);
        let change = Change { at, settings, by_reader: true };
        self.apply(std::slice::from_ref(&change));
        // Whether an optimiser's state starts afresh depends on the order of such changes.
        let ordered =
            change.settings.optimizer.is_some() || change.settings.initial_accumulator.is_some();
        let changes = &mut self.experiment.changes;
        changes.truncate(self.state.applied);
        match changes.last_mut() {
            Some(last) if last.at == at && last.by_reader && !ordered => {
                last.settings.absorb(change.settings);
            }
            _ => changes.push(change),
        }
        self.state.applied = changes.len();
        changes.extend(ahead);
        Ok(())
    }

    fn apply(&mut self, changes: &[Change]) {
        changes.iter().for_each(|change| self.state.apply(&change.settings));
        if edits_points(changes) {
            self.data.edit(changes, &self.experiment);
        }
        self.interrupt();
    }

    fn apply_due_changes(&mut self, budget: &mut Budget) {
        let ahead = &self.experiment.changes[self.state.applied..];
        let count = ahead.iter().take_while(|change| change.at <= self.state.at).count();
        if count > 0 {
            let due = ahead[..count].to_vec();
            self.apply(&due);
            self.state.applied += count;
            budget.spend(if edits_points(&due) { 500 * self.data.points.count() } else { 0 });
        }
    }

    fn restore(&mut self, goal: Position) {
        let state = self.checkpoints.nearest(goal).clone();
        let (from, to) = (self.state.applied, state.applied);
        if edits_points(&self.experiment.changes[from.min(to)..from.max(to)]) {
            self.data.rebuild(&self.experiment.changes[..to], &self.experiment);
        }
        self.state = state;
        self.interrupt();
    }

    /// The state has changed other than by a step, so any half-finished work on it is void.
    fn interrupt(&mut self) {
        self.trainer.abandon_batch();
        self.curve.iter_mut().for_each(Curve::interrupt);
        self.version = self.version.wrapping_add(1);
    }

    fn forget_after(&mut self, at: Position) {
        self.curve.iter_mut().for_each(|curve| curve.forget_from(at));
        self.history.truncate(at.epoch);
        self.checkpoints.forget_after(at);
        (self.reached, self.last_finite, self.early_stop) = (at, None, None);
    }

    /// Scores the held-out points as Keras does after an epoch, and records it. False if unfinished.
    #[inline]
    fn close_epoch(&mut self, budget: &mut Budget) -> bool {
        if self.closing.is_some() && !self.record_epoch(budget) {
            return false;
        }
        let State { best, at, training, .. } = &self.state;
        let stop =
            best.and_then(|best| best.stop_at(*at, training.patience, self.experiment.epochs));
        self.early_stop = stop.or(self.early_stop);
        true
    }

    fn record_epoch(&mut self, budget: &mut Budget) -> bool {
        let Some((loss, meters)) = &mut self.closing else { return true };
        let [_, held_out @ ..] = self.data.rows();
        let State { network, training, at: Position { epoch, .. }, best, .. } = &mut self.state;
        let Trainer { pass, penalty, .. } = &mut self.trainer;
        let mut losses = [None; 2];
        for ((meter, rows), result) in meters.iter_mut().zip(held_out).zip(&mut losses) {
            if !meter.advance((network, training.loss), pass, (&self.data.examples, rows), budget) {
                return false;
            }
            *result = (!rows.is_empty())
                .then(|| meter.finite(penalty.value(training.l1, training.l2, network)));
        }
        let (epoch, loss, [test_loss, validation_loss]) = (*epoch, *loss as f32, losses);
        if let Some(loss) = validation_loss.filter(|_| training.patience > 0) {
            BestEpoch::update(best, epoch, loss);
        }
        if epoch > self.history.end() {
            self.history.push(Entry { epoch, loss, test_loss, validation_loss });
            self.curve.iter_mut().for_each(|curve| curve.notice(epoch, loss));
            self.checkpoints.offer(&self.state);
        }
        self.closing = None;
        true
    }
}

fn edits_points(changes: &[Change]) -> bool {
    changes.iter().any(|change| change.settings.point_edits.is_some())
}
