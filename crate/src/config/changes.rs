//! Changes in mid-run. A run is a pure function of its config and this list.

use super::{BatchSize, Config, LayerWeights, OptimizerConfig, optional_settings, tree::Tree};
use crate::net::Loss;
use crate::problem::{Cause, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A moment in a run: this many whole epochs, and this many batches of the next.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify,
)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub epoch: u32,
    #[serde(default)]
    pub batch: u32,
}

impl Position {
    pub const START: Self = Self::epoch(0);

    pub const fn epoch(epoch: u32) -> Self {
        Self { epoch, batch: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub at: Position,
    pub update: Update,
}

optional_settings! {
    /// What can change without restarting the run.
    Update {
        loss: Option<Loss>,
        optimizer: Option<OptimizerConfig>,
        l1: Option<f64>,
        l2: Option<f64>,
        batch_size: Option<BatchSize>,
        shuffle: Option<bool>,
        /// Only moves the end of the run, so it is never logged as a change.
        epochs: Option<f64>,
        weights: Option<Vec<LayerWeights>>,
        set_weights: Option<Vec<WeightEdit>>,
        switches: Option<Vec<Switch>>,
        points: Option<Vec<PointEdit>>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct WeightEdit {
    pub layer: usize,
    pub unit: usize,
    /// The input that the weight multiplies. One past the last input is the bias.
    pub input: usize,
    pub value: f64,
}

/// Switches a hidden neuron off, or on again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    pub layer: usize,
    pub unit: usize,
    pub on: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PointEdit {
    /// The point's row. The first row that is free adds a point to the training set.
    pub id: usize,
    /// Its inputs, then its class's index or its value. An empty list erases it.
    pub values: Vec<f64>,
}

impl Update {
    pub fn read(tree: &Tree) -> Result<Self> {
        tree.read().map_err(|problem| {
            let alone = Tree::Object(vec![(problem.setting.clone(), Tree::Nothing)]);
            let in_config =
                alone.read::<Config>().is_err_and(|p| matches!(p.cause, Cause::WrongType { .. }));
            match problem.cause {
                Cause::UnknownKey { .. } if in_config => Cause::NeedsRestart.at(&problem.setting),
                _ => problem,
            }
        })
    }

    /// Adds a later update made at the same moment. Each weight, switch and point keeps its last
    /// value, so a drag is one change. The optimisers must have the same name.
    pub fn absorb(&mut self, mut later: Self) {
        fn join<T, K: PartialEq>(
            list: &mut Option<Vec<T>>,
            more: Option<Vec<T>>,
            key: fn(&T) -> K,
        ) {
            for item in more.into_iter().flatten() {
                let list = list.get_or_insert_default();
                match list.iter().rposition(|old| key(old) == key(&item)) {
                    Some(index) => list[index] = item,
                    None => list.push(item),
                }
            }
        }
        if later.weights.is_some() {
            self.set_weights = None;
        }
        join(&mut self.set_weights, later.set_weights.take(), |w| (w.layer, w.unit, w.input));
        join(&mut self.switches, later.switches.take(), |s| (s.layer, s.unit));
        join(&mut self.points, later.points.take(), |point| point.id);
        later.optimizer = later.optimizer.map(|top| match self.optimizer.take() {
            Some(base) => top.merged_over(base),
            None => top,
        });
        *self = later.over(std::mem::take(self));
    }
}

impl Config {
    /// The starting values of the settings that an update can change.
    pub(super) fn as_update(&self) -> Update {
        let Self { l1, l2, batch_size, shuffle, .. } = *self;
        Update {
            optimizer: self.optimizer.clone(),
            l1,
            l2,
            batch_size,
            shuffle,
            ..Update::default()
        }
    }
}
