//! Lays a patch over a run's settings, so that no click leads to a broken combination.

use super::{Change, Config, Settings, Update};
use crate::data::Task;
use crate::net::Loss;

impl Settings {
    /// `restarted`, with `patch` laid over it and whatever no longer fits taken away.
    pub fn revised(&self, changes: &[Change], patch: Config) -> Config {
        if patch.lesson.is_some() {
            return patch;
        }
        let mut config = self.restarted(changes);
        let data = patch.data.clone().unwrap_or_default();
        if data.kind.is_some() {
            config = config.without_data();
        }
        // New weights leave the points where they are.
        if patch.seed.is_some() {
            config.data_seed = Some(self.data_seed as f64);
        }
        // A formula may have other inputs, and be a rule or a number.
        if data.formula.is_some() {
            (config.features, config.task) = (None, None);
        }
        if patch.activation.is_some() {
            config.layers.iter_mut().flatten().for_each(|layer| layer.activation = None);
        }
        let new_targets = data.kind.is_some() || data.classes.is_some() || data.formula.is_some();
        if new_targets {
            (config.output, config.loss) = (None, None);
        } else {
            self.reconcile_head(&mut config, &patch);
        }
        if new_targets || self.needs_new_weights(&patch) {
            config.weights = None;
            config.edit_changes(|update| (update.set_weights, update.switches) = (None, None));
        }
        // An edit names its point by row, which means nothing among other rows.
        let redrawn = data.points.is_some() || data.range.is_some() || patch.data_seed.is_some();
        if new_targets || data.rows.is_some() || (redrawn && !self.source.kind().is_own()) {
            config.edit_changes(|update| update.points = None);
        }
        patch.merged_over(config)
    }

    /// Of the output and the loss, the one that the patch leaves unsaid gives way.
    fn reconcile_head(&self, config: &mut Config, patch: &Config) {
        if let Some(loss) = patch.loss {
            config.output = loss.required_output().or(Some(self.head.activation));
        }
        let required = config.loss.and_then(Loss::required_output);
        let stranded = patch.output.is_some() && patch.output != required;
        // Cross-entropy takes numbers only from 0 to 1, and new points may leave that range.
        let strained = self.head.task() == Task::Regression
            && (patch.data.is_some() || patch.data_seed.is_some());
        if required.is_some() && (stranded || strained) {
            config.loss = None;
        }
    }

    fn needs_new_weights(&self, patch: &Config) -> bool {
        let resized = patch.layers.as_ref().is_some_and(|layers| {
            let present = self.hidden.iter().map(|layer| layer.units as f64);
            layers.iter().map(|layer| layer.units).ne(present)
        });
        let output = patch.output.or(patch.loss.and_then(Loss::required_output));
        resized
            || output.is_some_and(|output| output != self.head.activation)
            || patch.features.is_some()
            || patch.seed.is_some()
            || patch.init.is_some()
    }
}

impl Config {
    /// Edits each change's update, and drops the changes that come to nothing.
    pub(super) fn edit_changes(&mut self, edit: fn(&mut Update)) {
        let mut changes = self.changes.take().unwrap_or_default();
        changes.iter_mut().for_each(|change| edit(&mut change.update));
        changes.retain(|change| change.update != Update::default());
        self.changes = (!changes.is_empty()).then_some(changes);
    }
}
