//! Folds a run's changes into its config, so that it can start again with today's settings.

use super::{Change, Config, OptimizerConfig, Position, Settings, Update};
use crate::net::Optimizer;

impl Settings {
    /// The config that starts again with today's settings and points. Weights and switches that
    /// were set by hand stay only if they were set before training began.
    pub fn restarted(&self, changes: &[Change]) -> Config {
        let mut all = Update::default();
        for Change { at, update } in changes {
            let mut update = update.clone();
            if *at != Position::START {
                (update.weights, update.set_weights, update.switches) = (None, None, None);
            }
            all.absorb(update);
        }
        let Update { set_weights, switches, points, .. } = all;
        let by_hand = Update { set_weights, switches, points, ..Update::default() };
        let today = Config {
            loss: all.loss,
            // A new loss must not bring a different output layer with it.
            output: all.loss.map(|_| self.head.activation),
            optimizer: self.optimizer_after(changes),
            l1: all.l1,
            l2: all.l2,
            batch_size: all.batch_size,
            shuffle: all.shuffle,
            weights: all.weights,
            changes: (by_hand != Update::default())
                .then(|| vec![Change { at: Position::START, update: by_hand }]),
            ..Config::default()
        };
        today.over(Config { changes: None, ..self.config.clone() })
    }

    /// The `optimizer` key that gives from the start the optimiser that these changes end on.
    fn optimizer_after(&self, changes: &[Change]) -> Option<OptimizerConfig> {
        let (mut name, mut key) = (self.tuning.optimizer.name, self.config.optimizer.clone());
        for change in changes.iter().filter_map(|change| change.update.optimizer.clone()) {
            key = Some(match change.name {
                Some(new) if new != name => {
                    name = new;
                    self.afresh(change, Optimizer::new(new))
                }
                // Naming an optimiser that was left unsaid would bring Keras's learning rate.
                _ => OptimizerConfig { name: None, ..change }.over(key.unwrap_or_default()),
            });
        }
        key
    }

    /// A new optimiser has Keras's defaults. They must be spelt out where the lesson has the same
    /// optimiser, since its values would otherwise show through.
    fn afresh(&self, change: OptimizerConfig, defaults: Optimizer) -> OptimizerConfig {
        let lessons = self.config.lesson.and_then(|lesson| lesson.config().optimizer);
        if lessons.is_none_or(|lessons| lessons.name != change.name) {
            return change;
        }
        change.over(OptimizerConfig {
            learning_rate: Some(defaults.learning_rate),
            epsilon: Some(defaults.epsilon),
            ..OptimizerConfig::default()
        })
    }
}
