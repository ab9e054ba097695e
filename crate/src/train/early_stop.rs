//! Early stopping, as in Keras with `restore_best_weights`. A run that stops goes back to its best
//! epoch, so no copy of the best weights is needed.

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
}

impl BestEpoch {
    pub fn update(best: &mut Option<Self>, epoch: u32, loss: f32) {
        if best.is_none_or(|best| loss < best.loss) {
            *best = Some(Self { epoch, loss });
        }
    }

    /// Whether a run of this many epochs stops here.
    pub fn stop_at(self, at: Position, patience: u32, epochs: u32) -> Option<EarlyStop> {
        let out_of_patience = at.epoch - self.epoch >= patience;
        let stops = at.batch == 0 && (out_of_patience || at.epoch == epochs);
        stops.then_some(EarlyStop { best: self.epoch, last: at.epoch, out_of_patience })
    }
}

impl EarlyStop {
    /// Where training towards `goal` comes to. A run with patience left can be trained past its end.
    pub fn redirect(self, goal: Position) -> Position {
        let last = Position::epoch(self.last);
        let stops = goal == last || (goal > last && self.out_of_patience);
        if stops { Position::epoch(self.best) } else { goal }
    }
}
