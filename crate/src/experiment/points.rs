//! The points that were added, moved or erased by hand, wherever on the timeline that was done.

use super::timeline::last_of_each;
use super::{Change, Experiment, PointEdit, Position, Settings};

pub(super) fn edits_points(change: &Change) -> bool {
    change.settings.point_edits.is_some()
}

impl Experiment {
    /// What the changes from this index on do to the points, with one edit for each point.
    pub fn point_edits(&self, first: usize) -> Vec<PointEdit> {
        let all =
            self.changes[first..].iter().flat_map(|c| c.settings.point_edits.iter().flatten());
        last_of_each(all.cloned(), |edit| edit.id)
    }

    /// As `point_edits`, and takes them out of those changes.
    pub(super) fn take_point_edits(&mut self, first: usize) -> Option<Vec<PointEdit>> {
        let edits = self.point_edits(first);
        self.changes[first..].iter_mut().for_each(|change| change.settings.point_edits = None);
        (!edits.is_empty()).then_some(edits)
    }

    /// Puts these edits at the start, in place of any others.
    pub(super) fn set_point_edits(&mut self, edits: Vec<PointEdit>) {
        self.remove_from_changes(&["points"]);
        if !edits.is_empty() {
            let settings = Settings { point_edits: Some(edits), ..Settings::default() };
            self.changes.insert(0, Change { at: Position::START, settings, by_reader: true });
        }
    }

    pub fn without_point_edits(&self) -> Self {
        let mut plain = self.clone();
        plain.set_point_edits(Vec::new());
        plain
    }

    /// Takes over the edits that were made on an earlier version of the same data. Returns whether
    /// any had to be left out.
    pub(super) fn inherit_point_edits(&mut self, earlier: &Self, same_rows: bool) -> bool {
        let (old, new) = (&earlier.data.points, &self.data.points);
        let mut edits = earlier.point_edits(0);
        let is_added = |edit: &PointEdit| edit.id >= old.count();
        edits.retain(|edit| !(is_added(edit) && edit.values.is_empty()));
        let made = edits.len();
        let fits = |values: &[f64]| {
            old.labels.is_some() == new.labels.is_some()
                && (values.is_empty() || self.check_point(values).is_ok())
        };
        // An edit names its point by row, which means nothing among other rows.
        edits.retain(|edit| (same_rows || is_added(edit)) && fits(&edit.values));
        for (edit, id) in edits.iter_mut().filter(|edit| is_added(edit)).zip(new.count()..) {
            edit.id = id;
        }
        let lost = edits.len() < made;
        self.set_point_edits(edits);
        lost
    }
}
