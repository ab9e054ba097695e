//! What the reader's controls do to a run: change it where it stands, or start it again.

use super::Run;
use crate::experiment::{Dropped, PointEdit, Position, Scope, Settings};
use crate::limits;
use crate::problem::Result;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Edited {
    /// It is a new run, at its start.
    pub restarted: bool,
    /// It goes on from here, and the training that lay ahead is gone.
    pub branched: bool,
    /// Its end now lies behind where it was, so it must be trained to that end again.
    pub rewound: bool,
    /// It is trained differently, or for longer. A new threshold is neither, nor is a plain restart.
    pub retrains: bool,
    pub dropped: Dropped,
}

impl Run {
    /// Applies from this moment where it can, unless `from_start` is set. With no settings, that is
    /// a plain restart. If the edit is refused, the run is as it was.
    pub fn edit(&mut self, settings: Settings, from_start: bool) -> Result<Edited> {
        let on_timeline = settings.only(|key| key.scope != Scope::Whole);
        if on_timeline.is_empty() && !settings.is_empty() {
            let retrains = settings.epochs.is_some();
            self.update(settings)?;
            return Ok(Edited {
                rewound: retrains && self.cut_at_end(),
                retrains,
                ..Edited::default()
            });
        }
        let by_hand = on_timeline.keys().any(|key| key.scope == Scope::Timeline);
        // The curve would change its meaning with the loss, and ruined weights are no place to go on from.
        let restarts = from_start
            || settings.keys().any(|key| key.scope == Scope::Start)
            || settings.loss.is_some()
            || (settings.patience > Some(0.0) && self.experiment.data.validation_share == 0.0)
            || self.diverged();
        let retrains = !settings.is_empty();
        let branched = !restarts && self.at() < self.reached;
        let dropped = if by_hand && settings.data.is_none() {
            self.edit_by_hand(settings, restarts)?
        } else if restarts || self.at() == Position::START {
            let (next, dropped) = self.experiment.restarted(self.at()).edited(&settings)?;
            self.start_again(next)?;
            dropped
        } else {
            self.branch(settings)?
        };
        Ok(Edited { restarted: restarts, branched, rewound: false, retrains, dropped })
    }

    fn edit_by_hand(&mut self, settings: Settings, restarts: bool) -> Result<Dropped> {
        if !restarts {
            return self.branch(settings);
        }
        let next = self.experiment.restarted_with(self.at(), settings)?;
        self.start_again(next).map(|()| Dropped::default())
    }

    fn branch(&mut self, settings: Settings) -> Result<Dropped> {
        self.settle();
        let made = self.changes_so_far().len();
        let weights = self.experiment.has_typed_weights_from(made);
        let (change, ahead) = self.experiment.branch(made, settings);
        self.change(change, ahead).map(|()| Dropped { weights, points: false })
    }

    /// Moves the end this many epochs past the present one, as far as the limit allows. A run
    /// that has run out of patience would only stop again, so it goes on without early stopping.
    pub fn extend(&mut self, epochs: u32) {
        let stop = self.stopped();
        let from = stop.map_or(self.at().epoch, |stop| stop.last);
        let end = from.saturating_add(epochs).min(limits::EPOCHS);
        let patience = stop.filter(|stop| stop.out_of_patience && epochs > 0).map(|_| 0.0);
        let settings = Settings { epochs: Some(end.into()), patience, ..Settings::default() };
        self.update(settings).expect("a number of epochs within the limit");
    }

    /// A copy, as a restart would leave it.
    pub fn at_start(&self) -> Self {
        self.successor(self.experiment.restarted(self.at())).expect("its own points")
    }

    /// The id of the next point to be added. Erased points, and those still ahead, keep theirs.
    pub fn free_point_id(&self) -> usize {
        let ahead = self.points_ahead().into_iter().map(|edit| edit.id + 1);
        ahead.fold(self.data.points.count(), usize::max)
    }

    /// The points that the timeline adds after this moment.
    pub fn points_ahead(&self) -> Vec<PointEdit> {
        let mut edits = self.experiment.point_edits(self.changes_so_far().len());
        edits.retain(|edit| edit.id >= self.data.points.count());
        edits
    }
}
