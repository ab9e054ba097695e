//! Checks an update, and applies it to the state. Checking comes first and touches nothing, so a
//! refused update leaves the run as it was.

use super::{Corpus, trainer::State};
use crate::config::{
    Change, LayerWeights, PointEdit, Settings, Switch, Tuning, Update, WeightEdit, suits,
};
use crate::data::Dataset;
use crate::limits;
use crate::names::Named;
use crate::net::Network;
use crate::problem::{Cause, Result, at_most, between, numbers, whole};

/// Checks the changes that came with a config.
pub fn check_all(
    changes: &[Change],
    settings: &Settings,
    start: &State,
    corpus: &Corpus,
) -> Result<()> {
    let (mut tuning, mut rows, mut last) = (start.tuning, corpus.data.count(), start.at);
    for (index, Change { at, update }) in changes.iter().enumerate() {
        let earliest = if at.epoch == last.epoch { last.batch } else { 0 };
        tuning = whole("at.epoch", at.epoch.into(), last.epoch as usize, limits::EPOCHS as usize)
            .and_then(|_| whole("at.batch", at.batch.into(), earliest as usize, limits::POINTS))
            .and_then(|_| match update.epochs {
                Some(_) => Err(Cause::Unused { by: "changes".into() }.at("epochs")),
                None => check(update, settings, &start.network, tuning, &corpus.data, &mut rows),
            })
            .map_err(|problem| problem.within_item("changes", index))?;
        last = *at;
    }
    Ok(())
}

/// Returns the tuning after the update, and counts the points that it adds into `rows`.
pub fn check(
    update: &Update,
    settings: &Settings,
    network: &Network,
    tuning: Tuning,
    data: &Dataset,
    rows: &mut usize,
) -> Result<Tuning> {
    if let Some(loss) = update.loss.filter(|&loss| !suits(settings.head, loss, data)) {
        return Err(
            Cause::mismatch(loss.name(), "output", settings.head.activation.name()).at("loss")
        );
    }
    if let Some(weights) = &update.weights {
        LayerWeights::check(weights, network)?;
    }
    let index = |key, value: usize, count: usize| match count {
        0 => Err(Cause::Missing.at("layers")),
        _ => whole(key, value as f64, 0, count - 1),
    };
    let neuron = |layer, unit, layers| -> Result<_> {
        let size = network.layers[index("layer", layer, layers)?].size;
        index("unit", unit, size.units).map(|_| size)
    };
    each("setWeights", &update.set_weights, &mut |&WeightEdit { layer, unit, input, value }| {
        index("input", input, neuron(layer, unit, network.layers.len())?.inputs + 1)?;
        between("value", value, -limits::WEIGHT, limits::WEIGHT).map(drop)
    })?;
    each("switches", &update.switches, &mut |&Switch { layer, unit, .. }| {
        neuron(layer, unit, network.layers.len() - 1).map(drop)
    })?;
    each("points", &update.points, &mut |PointEdit { id, values }| {
        *rows = (*rows).max(index("id", *id, *rows + 1)? + 1);
        if values.is_empty() {
            return Ok(());
        }
        numbers("values", values, data.rows.ncols(), limits::MAGNITUDE)?;
        let classes = data.labels.as_ref().map(Vec::len);
        classes.map_or(Ok(()), |classes| {
            whole("values", values[data.inputs], 0, classes - 1).map(drop)
        })
    })?;
    at_most("points", *rows, limits::POINTS)?;
    tuning.updated(update)
}

fn each<T>(
    key: &str,
    items: &Option<Vec<T>>,
    check: &mut dyn FnMut(&T) -> Result<()>,
) -> Result<()> {
    let mut items = items.iter().flatten().enumerate();
    items.try_for_each(|(index, item)| check(item).map_err(|p| p.within_item(key, index)))
}

/// The update must have passed `check`. Its points are the corpus's business.
pub fn apply(update: &Update, state: &mut State) {
    let State { network, memory, tuning, .. } = state;
    let before = std::mem::replace(
        tuning,
        tuning.updated(update).unwrap_or_else(|_| unreachable!("a checked update")),
    );
    // An optimiser that has not taken a step starts as one named in the config would.
    if tuning.optimizer.name != before.optimizer.name || state.at == crate::config::Position::START
    {
        *memory = tuning.optimizer.fresh_memory(network.parameters.len());
    }
    if let Some(weights) = &update.weights {
        LayerWeights::load(weights, network);
    }
    for &WeightEdit { layer, unit, input, value } in update.set_weights.iter().flatten() {
        network.weights_mut(layer)[[input, unit]] = value as f32;
    }
    for &Switch { layer, unit, on } in update.switches.iter().flatten() {
        let off = &mut network.layers[layer].off;
        off.retain(|&other| other != unit);
        off.extend((!on).then_some(unit));
    }
}
