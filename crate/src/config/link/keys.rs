//! The one table of link keys, which are also the element's attributes.

use super::Value;
use crate::config::{Change, Config, Inputs, LayerConfig, Position, Rows, Update};
use crate::net::Activation;
use crate::problem::{Cause, Result, exactly, excerpt};

pub struct Key<T> {
    pub name: &'static str,
    /// Whether it holds a list of numbers that may be long enough to pack.
    pub packs: bool,
    pub read: fn(&mut T, &str) -> Result<()>,
    pub write: fn(&T) -> Option<String>,
}

/// A key that is one field, or one field of a nested object.
macro_rules! key {
    ($name:literal, $field:ident $(, $packs:literal)?) => {
        Key {
            name: $name,
            packs: false $(|| $packs)?,
            read: |to, text| Value::read(text).map(|value| to.$field = Some(value)),
            write: |from| from.$field.as_ref().map(Value::write),
        }
    };
    ($name:literal, $object:ident . $field:ident $(, $packs:literal)?) => {
        Key {
            name: $name,
            packs: false $(|| $packs)?,
            read: |to, text| Value::read(text).map(|value| to.$object.get_or_insert_default().$field = Some(value)),
            write: |from| from.$object.as_ref()?.$field.as_ref().map(Value::write),
        }
    };
}

/// A table of keys with those that a config and an update share in its middle.
macro_rules! with_tuning_keys {
    ([$($before:expr,)*] [$($after:expr,)*]) => {
        &[
            $($before,)*
            key!("loss", loss),
            key!("optimizer", optimizer.name),
            key!("rate", optimizer.learning_rate),
            key!("momentum", optimizer.momentum),
            key!("nesterov", optimizer.nesterov),
            key!("rho", optimizer.rho),
            key!("beta1", optimizer.beta1),
            key!("beta2", optimizer.beta2),
            key!("epsilon", optimizer.epsilon),
            key!("weight-decay", optimizer.weight_decay),
            key!("accumulator", optimizer.initial_accumulator),
            key!("l1", l1),
            key!("l2", l2),
            key!("batch", batch_size),
            key!("shuffle", shuffle),
            key!("weights", weights, true),
            $($after,)*
        ]
    };
}

/// In the order in which they are written and read.
pub const KEYS: &[Key<Config>] = with_tuning_keys!([
    key!("lesson", lesson),
    key!("data", data.kind),
    Key { name: "formula", packs: false, read: read_formula, write: |from| from.data.as_ref()?.formula.clone() },
    key!("points", data.points),
    key!("noise", data.noise),
    key!("classes", data.classes),
    key!("range", data.range),
    key!("columns", data.columns),
    key!("labels", data.labels),
    key!("task", task),
    key!("test", test_share),
    key!("standardize", standardize),
    key!("features", features),
    Key { name: "layers", packs: false, read: read_layers, write: write_layers },
    Key { name: "activation", packs: false, read: read_activation, write: write_activation },
    key!("output", output),
    key!("init", init.kernel),
    key!("bias-init", init.bias),
] [
    key!("epochs", epochs),
    key!("seed", seed),
    key!("data-seed", data_seed),
    key!("changes", changes, true),
    key!("rows", data.rows, true),
    Key { name: "inputs", packs: true, read: read_inputs, write: write_inputs },
    key!("targets", data.targets, true),
]);

const UPDATE_KEYS: &[Key<Update>] = with_tuning_keys!([] [
    key!("set", set_weights),
    key!("switch", switches),
    key!("point", points),
]);

/// A formula needs no `data=formula` beside it.
fn read_formula(config: &mut Config, text: &str) -> Result<()> {
    let data = config.data.get_or_insert_default();
    data.kind.get_or_insert(crate::config::DataKind::Formula);
    data.formula = Some(text.into());
    Ok(())
}

fn read_layers(config: &mut Config, text: &str) -> Result<()> {
    let units =
        if matches!(text.trim(), "none" | "0") { Vec::new() } else { Vec::<f64>::read(text)? };
    config.layers =
        Some(units.into_iter().map(|units| LayerConfig { units, activation: None }).collect());
    Ok(())
}

fn write_layers(config: &Config) -> Option<String> {
    let units: Vec<_> = config.layers.as_ref()?.iter().map(|layer| layer.units).collect();
    Some(if units.is_empty() { "none".into() } else { units.write() })
}

/// One name for every layer, or one for each.
fn read_activation(config: &mut Config, text: &str) -> Result<()> {
    if !text.contains(',') {
        return Activation::read(text).map(|name| config.activation = Some(name));
    }
    let names = Vec::<Activation>::read(text)?;
    let lessons = config.lesson.and_then(|lesson| lesson.config().layers);
    let mut layers = config.layers.take().or(lessons).ok_or(Cause::Missing.at("layers"))?;
    exactly("", names.len(), layers.len())?;
    layers.iter_mut().zip(names).for_each(|(layer, name)| layer.activation = Some(name));
    config.layers = Some(layers);
    Ok(())
}

fn write_activation(config: &Config) -> Option<String> {
    let layers = config.layers.as_deref().unwrap_or_default();
    if layers.iter().all(|layer| layer.activation.is_none()) {
        return config.activation.as_ref().map(Value::write);
    }
    let mut names: Vec<_> =
        layers.iter().map(|layer| layer.activation.unwrap_or(config.usual_activation())).collect();
    if names.iter().all(|&name| name == names[0]) {
        names.truncate(1);
    }
    Some(names.write())
}

fn read_inputs(config: &mut Config, text: &str) -> Result<()> {
    Rows::read(text)
        .map(|rows| config.data.get_or_insert_default().inputs = Some(Inputs::Rows(rows)))
}

fn write_inputs(config: &Config) -> Option<String> {
    let Inputs::Rows(rows) = config.data.as_ref()?.inputs.as_ref()? else { return None };
    Some(rows.write())
}

/// `20:rate:0.01` or `20:3:l2:0.1:batch:8`: a position, then keys and values.
impl Value for Change {
    const SEPARATOR: char = '~';

    fn read(text: &str) -> Result<Self> {
        let start = text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len());
        let at = Position::read(text[..start].trim_end_matches(':'))?;
        let (mut update, mut parts) = (Update::default(), text[start..].split_terminator(':'));
        while let Some(name) = parts.next() {
            let unknown = || Cause::UnknownKey {
                known: UPDATE_KEYS.iter().map(|key| key.name.into()).collect(),
            };
            let key = UPDATE_KEYS
                .iter()
                .find(|key| key.name == name)
                .ok_or_else(|| unknown().at(&excerpt(name)))?;
            let value = parts.next().unwrap_or_default();
            (key.read)(&mut update, value).map_err(|problem| problem.within(name))?;
        }
        Ok(Self { at, update })
    }

    fn write(&self) -> String {
        let pairs = UPDATE_KEYS
            .iter()
            .filter_map(|key| Some(format!(":{}:{}", key.name, (key.write)(&self.update)?)));
        pairs.fold(self.at.write(), |text, pair| text + &pair)
    }
}
