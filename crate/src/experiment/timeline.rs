//! Changes in mid-run, and the checks that they must pass.

use super::{Experiment, LayerWeights, Scope, Settings, Training, Weight};
use crate::limits;
use crate::names::Named;
use crate::problem::{Cause, Result, at_most, between, numbers, whole};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::hash::Hash;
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

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub at: Position,
    pub settings: Settings,
    /// It was made by hand, and did not come with the link or the file. It trains alike either
    /// way, but a restart treats the two apart.
    pub by_reader: bool,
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

impl Settings {
    /// Adds later settings that are given at the same moment. Each weight, switch and point keeps
    /// its last value, so a drag is one change. The later may name no optimiser or schedule.
    pub fn absorb(&mut self, mut later: Self) {
        if later.weights.is_some() {
            self.set_weights = None;
        }
        join(&mut self.set_weights, later.set_weights.take(), |w| (w.layer, w.unit, w.input));
        join(&mut self.switches, later.switches.take(), |s| (s.layer, s.unit));
        join(&mut self.point_edits, later.point_edits.take(), |point| point.id);
        *self = later.over(std::mem::take(self));
    }
}

fn join<T, K: Eq + Hash>(list: &mut Option<Vec<T>>, more: Option<Vec<T>>, key: fn(&T) -> K) {
    let Some(more) = more else { return };
    let all = list.take().into_iter().flatten().chain(more);
    *list = Some(last_of_each(all, key));
}

/// The last item with each key, at the place of the first.
pub(super) fn last_of_each<T, K: Eq + Hash>(
    items: impl Iterator<Item = T>,
    key: fn(&T) -> K,
) -> Vec<T> {
    let (mut kept, mut places) = (Vec::new(), HashMap::new());
    for item in items {
        match *places.entry(key(&item)).or_insert(kept.len()) {
            place if place < kept.len() => kept[place] = item,
            _ => kept.push(item),
        }
    }
    kept
}

impl Experiment {
    /// How it is trained once the changes up to this moment have been made.
    pub fn training_at(&self, now: Position) -> Training {
        let made = self.changes.iter().take_while(|change| change.at <= now);
        made.fold(self.training, |training, change| {
            training.with(&change.settings).expect("a checked change")
        })
    }

    pub(super) fn check_changes(&self) -> Result<()> {
        let (mut training, mut rows) = (self.training, self.data.points.count());
        let mut last = Position::START;
        for (index, Change { at, settings, .. }) in self.changes.iter().enumerate() {
            let earliest = if at.epoch == last.epoch { last.batch } else { 0 };
            training =
                whole("at.epoch", at.epoch.into(), last.epoch as usize, limits::EPOCHS as usize)
                    .and_then(|_| {
                        whole("at.batch", at.batch.into(), earliest as usize, limits::POINTS)
                    })
                    .and_then(|_| match settings.keys().find(|key| key.scope == Scope::Whole) {
                        Some(key) => Err(Cause::Unused { by: "changes".into() }.at(key.path)),
                        None => self.check_change(settings, training, &mut rows),
                    })
                    .map_err(|problem| problem.within_item("changes", index))?;
            last = *at;
        }
        Ok(())
    }

    /// Returns the training after the change, and counts the points that it adds into `rows`.
    pub fn check_change(
        &self,
        change: &Settings,
        training: Training,
        rows: &mut usize,
    ) -> Result<Training> {
        let (shape, output, data) = (self.shape(), self.model.output, &self.data.points);
        if let Some(loss) = change.loss.filter(|&loss| !output.suits(loss, data)) {
            return Err(Cause::mismatch(loss.name(), "output", output.activation.name()).at("loss"));
        }
        if let Some(weights) = &change.weights {
            LayerWeights::check(weights, &shape)?;
        }
        each("setWeights", &change.set_weights, |&WeightEdit { layer, unit, input, value }| {
            Weight { layer, unit, input }.check(&shape)?;
            between("value", value, -limits::WEIGHT, limits::WEIGHT).map(drop)
        })?;
        each("switches", &change.switches, |&Switch { layer, unit, .. }| {
            Weight { layer, unit, input: 0 }.check(&shape[..shape.len() - 1])
        })?;
        each("points", &change.point_edits, |PointEdit { id, values }| {
            *rows = (*rows).max(whole("id", *id as f64, 0, *rows)? + 1);
            if values.is_empty() { Ok(()) } else { self.check_point(values) }
        })?;
        at_most("points", *rows, limits::POINTS)?;
        self.checked_training(training.with(change)?)
    }

    pub(super) fn check_point(&self, values: &[f64]) -> Result<()> {
        let data = &self.data.points;
        numbers("values", values, data.rows.ncols(), limits::MAGNITUDE)?;
        match &data.labels {
            Some(labels) => whole("values", values[data.inputs], 0, labels.len() - 1).map(drop),
            None => Ok(()),
        }
    }
}

fn each<T>(
    key: &str,
    items: &Option<Vec<T>>,
    mut check: impl FnMut(&T) -> Result<()>,
) -> Result<()> {
    let mut items = items.iter().flatten().enumerate();
    items.try_for_each(|(index, item)| check(item).map_err(|p| p.within_item(key, index)))
}
