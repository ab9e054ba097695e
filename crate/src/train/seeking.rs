//! Moving along a run's timeline: forwards by training, and back by checkpoint and replay.

use super::changes::edits_points;
use super::curve::Curve;
use super::trainer::Stop;
use super::{Budget, Run};
use crate::experiment::Position;
use crate::limits;

impl Run {
    /// Trains towards `goal`. Returns true once it is there or can go no further, and false if
    /// the budget ran out first.
    pub fn advance(&mut self, goal: Position, budget: &mut Budget) -> bool {
        let goal = goal.max(self.state.at);
        loop {
            if !self.close_epoch(budget) {
                return false;
            }
            self.apply_due_changes(budget);
            if self.stops_early() {
                self.notice_stop(goal);
            }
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

    /// Finishes whatever a pause has left undone at the present position.
    pub(super) fn settle(&mut self) {
        self.close_epoch(&mut Budget::unlimited());
        self.apply_due_changes(&mut Budget::unlimited());
        self.notice_stop(self.state.at);
        if self.must_go_back(self.state.at) {
            self.seek(self.state.at);
        }
    }

    /// Forgets the training beyond the last epoch. Returns whether the run had been there, in which
    /// case it is now somewhere before its end.
    pub(super) fn cut_at_end(&mut self) -> bool {
        let (end, was_beyond) = (self.end(), self.state.at > self.end());
        if was_beyond {
            self.aim_at(end);
        }
        if self.reached > end {
            let stop = self.early_stop.filter(|stop| stop.last <= end.epoch);
            self.forget_after(end);
            self.early_stop = stop;
        }
        if !was_beyond {
            self.settle();
        }
        was_beyond
    }

    /// Where training towards `goal` comes to, as far as is known.
    #[inline(always)]
    fn attainable(&self, goal: Position) -> Position {
        let goal = goal.min(self.last_finite.unwrap_or(Position::epoch(limits::EPOCHS)));
        self.early_stop
            .filter(|stop| stop.ends(goal))
            .map_or(goal, |stop| Position::epoch(stop.best))
    }

    /// On its way to `goal`, it has passed the best epoch of an early stop.
    #[inline(always)]
    fn must_go_back(&self, goal: Position) -> bool {
        let at = self.state.at;
        self.early_stop.is_some() && self.attainable(goal.max(at)) < at
    }

    fn stops_early(&self) -> bool {
        self.state.training.patience > 0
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
    pub(super) fn interrupt(&mut self) {
        self.trainer.abandon_batch();
        self.curve.iter_mut().for_each(Curve::interrupt);
        self.version = self.version.wrapping_add(1);
    }

    pub(super) fn forget_after(&mut self, at: Position) {
        self.curve.iter_mut().for_each(|curve| curve.forget_from(at));
        self.history.truncate(at.epoch);
        self.checkpoints.forget_after(at);
        (self.reached, self.last_finite, self.early_stop) = (at, None, None);
    }
}
