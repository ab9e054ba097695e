//! What follows each epoch: the held-out losses, the history, a checkpoint, and perhaps a stop.

use super::early_stop::BestEpoch;
use super::trainer::{State, Trainer};
use super::{Budget, Entry, Run, TrainingData};
use crate::experiment::Position;

impl Run {
    /// Scores the held-out points as Keras does after an epoch, and records it. False if unfinished.
    #[inline]
    pub(super) fn close_epoch(&mut self, budget: &mut Budget) -> bool {
        self.closing.is_none() || self.record_epoch(budget)
    }

    fn record_epoch(&mut self, budget: &mut Budget) -> bool {
        let Some((loss, [on_test, on_validation])) = &mut self.closing else { return true };
        let TrainingData { examples, test, validation, .. } = &self.data;
        let State { network, training, at: Position { epoch, .. }, best, .. } = &mut self.state;
        let Trainer { pass, penalty, .. } = &mut self.trainer;
        let model = (&*network, training.loss);
        if !on_test.advance(model, pass, (examples, test), budget)
            || !on_validation.advance(model, pass, (examples, validation), budget)
        {
            return false;
        }
        let (epoch, loss) = (*epoch, *loss as f32);
        let penalty = penalty.value(training.l1, training.l2, network);
        let test_loss = (!test.is_empty()).then_some(on_test.finite(penalty));
        let validation_loss = (!validation.is_empty()).then_some(on_validation.finite(penalty));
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

    /// Comes after the changes that are due, since going back would lose them. The way back from a
    /// stop beyond the last epoch may cross that epoch, so only a stop that ends this journey counts.
    pub(super) fn notice_stop(&mut self, goal: Position) {
        let Some(best) = self.state.best.filter(|_| self.stopped().is_none()) else { return };
        let stop = best.stop_at(&self.state, self.experiment.epochs);
        // Weights that are known to diverge are no place to stay.
        let stop = stop.filter(|stop| stop.best < stop.last || !self.diverged());
        self.early_stop = stop.filter(|stop| stop.ends(goal)).or(self.early_stop);
    }
}
