//! What becomes of the timeline when the reader starts again, or branches off in the middle.
//!
//! Changes that came with the experiment are its author's, and are replayed. Whatever the reader
//! made is brought forward, so that no point or typed weight is lost.

use super::points::edits_points;
use super::{Change, Experiment, Position, Settings};
use crate::problem::Result;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The settings that act on the network itself.
pub(super) const BY_HAND: &[&str] = &["weights", "setWeights", "switches"];

impl Experiment {
    /// The same experiment with the reader's settings, as they are at `now`, from its start.
    pub fn restarted(&self, now: Position) -> Self {
        let mut next = self.clone();
        let mut first = Settings::default();
        if self.changes.iter().any(|change| change.by_reader && edits_points(change)) {
            first.point_edits = next.take_point_edits(0);
        }
        let (early, mut later): (Vec<_>, Vec<_>) = std::mem::take(&mut next.changes)
            .into_iter()
            .partition(|change| change.by_reader || change.at == Position::START);
        for change in &early {
            first.absorb(
                change
                    .settings
                    .only(|key| BY_HAND.contains(&key.group()) || key.group() == "points"),
            );
        }

        let chosen = early.iter().filter(|change| change.by_reader && change.at <= now);
        let chosen: Vec<_> = chosen.flat_map(|change| training_groups(&change.settings)).collect();
        let todays = self.training_at(now).settings().only(|key| chosen.contains(&key.group()));
        next.training = self.training_at(Position::START).with(&todays).expect("checked settings");
        later.iter_mut().for_each(|change| change.settings = change.settings.without(&chosen));

        next.model.weights = first.weights.take().or(next.model.weights);
        next.changes = [Change { at: Position::START, settings: first, by_reader: true }].into();
        next.changes.extend(later);
        next.changes.retain(|change| !change.settings.is_empty());
        next
    }

    /// As `restarted`, with these weights, switches or points set by hand at the start.
    pub fn restarted_with(&self, now: Position, by_hand: Settings) -> Result<Self> {
        let mut next = self.clone();
        let at = self.changes.last().map_or(now, |last| last.at.max(now));
        next.changes.push(Change { at, settings: by_hand, by_reader: true });
        let next = next.restarted(now);
        next.check_changes().map(|()| next)
    }

    /// As `restarted`, with the author's changes up to `now` taken as the reader's own.
    pub fn flattened(&self, now: Position) -> Self {
        let mut adopted = self.clone();
        adopted.changes.iter_mut().for_each(|change| change.by_reader = true);
        adopted.restarted(now)
    }

    /// For a change that the reader makes once `made` of the changes are behind them. Returns that
    /// change with what must be brought forward into it, and the author's changes that still lie
    /// ahead.
    pub fn branch(&self, made: usize, change: Settings) -> (Settings, Vec<Change>) {
        let mut ahead = self.clone();
        let mut carried = Settings::default();
        let drawn = |change: &Change| change.by_reader && edits_points(change);
        if change.point_edits.is_some() || self.changes[made..].iter().any(drawn) {
            carried.point_edits = ahead.take_point_edits(made);
        }
        let replaced = training_groups(&change);
        let mut ahead = ahead.changes.split_off(made);
        ahead.iter_mut().for_each(|later| later.settings = later.settings.without(&replaced));
        ahead.retain(|later| !later.by_reader && !later.settings.is_empty());
        carried.absorb(change);
        (carried, ahead)
    }

    /// Whether any weight is given, typed or switched off.
    pub fn has_own_weights(&self) -> bool {
        self.model.weights.is_some() || self.changes.iter().any(|c| c.settings.has_any(BY_HAND))
    }

    pub fn starts_from_own_weights(&self) -> bool {
        let mut first = self.changes.iter().take_while(|change| change.at == Position::START);
        self.model.weights.is_some()
            || first.any(|c| c.settings.has_any(&["weights", "setWeights"]))
    }

    /// It changes whenever what is set by hand at the start does.
    pub fn own_weights_digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        for layer in self.model.weights.iter().flatten() {
            layer
                .kernel
                .iter()
                .flatten()
                .chain(&layer.bias)
                .for_each(|weight| weight.to_bits().hash(&mut hasher));
        }
        for change in self.changes.iter().take_while(|change| change.at == Position::START) {
            for edit in change.settings.set_weights.iter().flatten() {
                (edit.layer, edit.unit, edit.input, edit.value.to_bits()).hash(&mut hasher);
            }
            for switch in change.settings.switches.iter().flatten() {
                (switch.layer, switch.unit, switch.on).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// Whether the reader set weights by hand among the changes from this index on.
    pub fn has_typed_weights_from(&self, first: usize) -> bool {
        self.changes[first..].iter().any(|c| c.by_reader && c.settings.has_any(BY_HAND))
    }

    pub(super) fn remove_from_changes(&mut self, groups: &[&str]) {
        self.changes
            .iter_mut()
            .for_each(|change| change.settings = change.settings.without(groups));
        self.changes.retain(|change| !change.settings.is_empty());
    }
}

/// An optimiser's settings depend on one another, so they go as a group.
fn training_groups(settings: &Settings) -> Vec<&'static str> {
    let groups = settings.keys().map(|key| key.group());
    groups.filter(|group| !BY_HAND.contains(group) && *group != "points").collect()
}
