//! The loss on the weights that an epoch ends with, as the scores give it. Keras's history is
//! another quantity: a mean over the epoch's batches, while the weights move, with the penalty.

use super::budget::LossMeter;
use super::trainer::{State, Trainer};
use super::{Budget, TrainingData};
use crate::experiment::Position;

/// Measuring takes a pass over every point, so only this many epochs in each doubling get it.
const PER_DOUBLING: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurvePoint {
    pub epoch: u32,
    pub train: f32,
    pub test: Option<f32>,
    pub validation: Option<f32>,
    pub penalty: f32,
}

#[derive(Default)]
pub struct Curve {
    /// In order of epoch.
    pub points: Vec<CurvePoint>,
    /// The loss on each subset, in the epoch that is being measured.
    meters: [LossMeter; 3],
    /// An epoch that is measured out of turn, because its loss leapt.
    spike: Option<u32>,
    /// The highest of Keras's losses since the last epoch that was measured in turn.
    highest: f32,
}

impl Curve {
    fn is_in_turn(epoch: u32) -> bool {
        epoch.trailing_zeros() >= (epoch / PER_DOUBLING).max(1).ilog2()
    }

    /// Is told each new epoch's loss as Keras gives it, which costs nothing and shows the spikes.
    #[inline]
    pub fn notice(&mut self, epoch: u32, loss: f32) {
        if Self::is_in_turn(epoch) {
            self.highest = loss;
        } else if loss > 1.5 * self.highest {
            (self.spike, self.highest) = (Some(epoch), loss);
        }
    }

    /// Measures the present moment, if it is due. Returns false if the budget ran out first.
    #[inline]
    pub fn measure(
        &mut self,
        state: &State,
        data: &TrainingData,
        trainer: &mut Trainer,
        budget: &mut Budget,
    ) -> bool {
        let State { network, training, at: Position { epoch, batch }, .. } = state;
        let is_new = self.points.last().is_none_or(|last| last.epoch < *epoch);
        let is_due = *batch == 0 && (Self::is_in_turn(*epoch) || self.spike == Some(*epoch));
        if !is_new || !is_due || data.train.is_empty() {
            return true;
        }
        let mut parts = self.meters.iter_mut().zip(data.rows());
        let pass = &mut trainer.pass;
        if !parts.all(|(meter, rows)| {
            meter.advance((network, training.loss), pass, (&data.examples, rows), budget)
        }) {
            return false;
        }
        let [train, test, validation] = std::mem::take(&mut self.meters).map(|m| m.finite(0.0));
        self.points.push(CurvePoint {
            epoch: *epoch,
            train,
            test: (!data.test.is_empty()).then_some(test),
            validation: (!data.validation.is_empty()).then_some(validation),
            penalty: trainer.penalty.value(training.l1, training.l2, network),
        });
        true
    }

    /// Forgets a half-finished measurement, whose weights are no longer the present ones.
    pub fn interrupt(&mut self) {
        self.meters = Default::default();
    }

    /// Forgets this moment and all after it.
    pub fn forget_from(&mut self, at: Position) {
        self.points.retain(|point| Position::epoch(point.epoch) < at);
    }
}
