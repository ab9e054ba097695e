//! Turns a run's config into the next one, so that no click leads to a broken combination.

use super::{Change, Config, LayerConfig, OptimizerConfig, Position, Settings, Update};

impl Settings {
    /// The config that starts again with today's settings and points. Weights and switches that
    /// were set by hand stay only if they were set before training began.
    pub fn restarted(&self, changes: &[Change]) -> Config {
        let mut kept = Update::default();
        for Change { at, update } in changes {
            let mut update = update.clone();
            if *at != Position::START {
                (update.weights, update.set_weights, update.switches) = (None, None, None);
            }
            kept.absorb(update);
        }
        let Update { loss, optimizer, l1, l2, batch_size, shuffle, weights, .. } = kept;
        let Update { set_weights, switches, points, .. } = kept;
        let by_hand = Update { set_weights, switches, points, ..Update::default() };
        let changes = (by_hand != Update::default())
            .then(|| vec![Change { at: Position::START, update: by_hand }]);
        let mut config = Config { changes: None, ..self.config.clone() };
        if let Some(optimizer) = optimizer {
            config.optimizer = Some(self.retuned(optimizer));
        }
        // A new loss must not bring a different output layer with it.
        let output = loss.map(|_| self.head.activation);
        Config { loss, output, l1, l2, batch_size, shuffle, weights, changes, ..Config::default() }
            .over(config)
    }

    /// The `optimizer` key that has the same effect from the start as this change has later.
    fn retuned(&self, change: OptimizerConfig) -> OptimizerConfig {
        let (start, own) =
            (self.tuning.optimizer, self.config.optimizer.clone().unwrap_or_default());
        match change.name {
            Some(name) if name != start.name => change,
            // Naming the optimiser that was left unsaid would bring Keras's learning rate with it.
            _ => OptimizerConfig { name: own.name, ..change }.over(own),
        }
    }

    /// `restarted`, with `patch` laid over it and whatever no longer fits taken away.
    pub fn revised(&self, changes: &[Change], patch: Config) -> Config {
        let mut config = self.restarted(changes);
        let new_data = patch.data.as_ref().is_some_and(|data| data.kind.is_some());
        if new_data {
            config = config.without_data();
        }
        if patch.seed.is_some() {
            config.data_seed = Some(self.data_seed as f64);
        }
        let new_classes = patch
            .data
            .as_ref()
            .is_some_and(|data| data.classes.is_some() || data.formula.is_some());
        if new_classes || patch.loss.and_then(|loss| loss.required_output()).is_some() {
            config.output = None;
        }
        let stranded = |output| {
            config.loss.and_then(|loss| loss.required_output()).is_some_and(|o| o != output)
        };
        if new_classes || patch.output.is_some_and(stranded) {
            config.loss = None;
        }
        if patch.data.as_ref().is_some_and(|data| data.formula.is_some()) {
            config.features = None;
        }
        if patch.activation.is_some() {
            config.layers.iter_mut().flatten().for_each(|layer| layer.activation = None);
        }
        let units = |layers: &Vec<LayerConfig>| {
            layers.iter().map(|l| l.units as usize).ne(self.hidden.iter().map(|l| l.units))
        };
        let reshaped = patch.layers.as_ref().is_some_and(units)
            || patch.features.is_some()
            || patch.output.is_some()
            || patch.loss.is_some();
        let new_weights =
            new_data || new_classes || reshaped || patch.seed.is_some() || patch.init.is_some();
        let moved = patch.data.as_ref().is_some_and(|data| {
            super::DataConfig { noise: None, ..data.clone() } != Default::default()
        });
        if new_weights {
            config.weights = None;
        }
        for Change { update, .. } in config.changes.iter_mut().flatten() {
            if new_weights {
                (update.set_weights, update.switches) = (None, None);
            }
            // An edit names its point by row, which means nothing among other rows.
            if moved || (patch.data_seed.is_some() && !self.source.kind().is_own()) {
                update.points = None;
            }
        }
        config
            .changes
            .take_if(|changes| changes.iter().all(|change| change.update == Update::default()));
        patch.merged_over(config)
    }
}
