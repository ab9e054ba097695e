//! Early stopping, as in Keras with `restore_best_weights`. A run that stops goes back to its best
//! epoch, so no copy of the best weights is needed.

use super::trainer::State;
use crate::experiment::Position;
use serde::Serialize;
use tsify::Tsify;

/// The epoch with the lowest validation loss since the start, or since the last change.
#[derive(Clone, Copy)]
pub struct BestEpoch {
    epoch: u32,
    loss: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EarlyStop {
    /// The epoch whose weights are kept.
    pub best: u32,
    /// The last epoch that was trained.
    pub last: u32,
    /// If not, the run simply came to its last epoch.
    pub out_of_patience: bool,
    /// Where its last step began. Any goal after that takes the step, whatever batch it names.
    #[serde(skip)]
    last_step: Position,
}

impl BestEpoch {
    pub fn update(best: &mut Option<Self>, epoch: u32, loss: f32) {
        if best.is_none_or(|best| loss < best.loss) {
            *best = Some(Self { epoch, loss });
        }
    }

    /// Whether a run of this many epochs stops here.
    pub(super) fn stop_at(self, state: &State, epochs: u32) -> Option<EarlyStop> {
        let (Position { epoch: last, batch }, last_step) = (state.at, state.before);
        let out_of_patience = last - self.epoch >= state.training.patience;
        let stops = batch == 0 && (out_of_patience || last == epochs);
        stops.then_some(EarlyStop { best: self.epoch, last, out_of_patience, last_step })
    }
}

impl EarlyStop {
    /// Whether training towards `goal` ends in it. A run with patience left can be trained past its end.
    pub(super) fn ends(self, goal: Position) -> bool {
        goal > self.last_step && (self.out_of_patience || goal <= Position::epoch(self.last))
    }
}
