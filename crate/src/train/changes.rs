//! Changes in mid-run: making a new one, and replaying those on the timeline.

use super::{Budget, Run};
use crate::experiment::{Change, Scope, Settings};
use crate::problem::Result;

impl Run {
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
        let settings = settings.with_schedule_spanning(epochs, self.training().schedule.name);
        self.experiment.check_change(&settings, self.state.training, &mut rows)?;
        self.experiment.set_whole(&settings)?;
        // Where it stops follows from where it ends, and is found again on the way there.
        self.early_stop
            .take_if(|stop| end.epoch != epochs && (!stop.out_of_patience || epochs < stop.last));
        self.updates += 1;
        self.version = self.version.wrapping_add(1);
        let (at, settings) = (self.state.at, settings.only(|key| key.scope != Scope::Whole));
        if settings.is_empty() {
            // Its end may now be here.
            self.settle();
            return Ok(());
        }
        self.forget_after(at);
        let change = Change { at, settings, by_reader: true };
        self.apply(std::slice::from_ref(&change));
        // Whether an optimiser or a schedule starts afresh depends on the order of such changes.
        let Settings { optimizer, initial_accumulator, schedule, .. } = change.settings;
        let ordered = optimizer.is_some() || initial_accumulator.is_some() || schedule.is_some();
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

    /// It is asked after every epoch, and there is seldom a change ahead.
    #[inline(always)]
    pub(super) fn apply_due_changes(&mut self, budget: &mut Budget) {
        let ahead = &self.experiment.changes[self.state.applied..];
        let count = ahead.iter().take_while(|change| change.at <= self.state.at).count();
        if count > 0 {
            self.replay_changes(count, budget);
        }
    }

    #[cold]
    fn replay_changes(&mut self, count: usize, budget: &mut Budget) {
        let due = self.experiment.changes[self.state.applied..][..count].to_vec();
        self.apply(&due);
        self.state.applied += count;
        budget.spend(if edits_points(&due) { 500 * self.data.points.count() } else { 0 });
    }

    fn apply(&mut self, changes: &[Change]) {
        changes.iter().for_each(|change| self.state.apply(&change.settings));
        if edits_points(changes) {
            self.data.edit(changes, &self.experiment);
        }
        self.interrupt();
    }
}

pub(super) fn edits_points(changes: &[Change]) -> bool {
    changes.iter().any(|change| change.settings.point_edits.is_some())
}
