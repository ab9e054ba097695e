//! The one table of settings. Links, attributes, configs, updates and the page's controls all
//! follow from it.

use super::formats::{Text, Tree, json};
use super::{
    BatchSize, DataKind, Inputs, LayerConfig, LayerWeights, Lesson, PointEdit, Rows, ScheduleName,
    Switch, WeightEdit,
};
use crate::data::Task;
use crate::data::table::{Column, Decimal};
use crate::net::{Activation, Init, Loss, OptimizerName};
use crate::problem::{Cause, Result, excerpt};
use serde::Serialize;
use tsify::Tsify;

/// When a setting can be given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    /// Before training starts.
    Start,
    /// At the start, or as a change on the timeline.
    Anytime,
    /// Only as a change on the timeline.
    Timeline,
    /// At any time. It alters no step of training, so it is never a change on the timeline.
    Whole,
}

/// One row of the table, with what is needed to treat every setting alike.
pub struct Key {
    /// Its field of [`Settings`], such as `learning_rate`.
    field: &'static str,
    /// Where it lies in a config, such as `optimizer.learningRate`.
    pub path: &'static str,
    pub scope: Scope,
    pub link: Option<LinkKey>,
    pub is_set: fn(&Settings) -> bool,
    pub agree: fn(&Settings, &Settings) -> bool,
    /// From the first to the second.
    pub copy: fn(&Settings, &mut Settings),
    pub read: fn(&mut Settings, &Tree) -> Result<()>,
    pub write: fn(&Settings) -> String,
}

pub struct LinkKey {
    pub name: &'static str,
    pub read: fn(&mut Settings, &str) -> Result<()>,
    pub write: fn(&Settings) -> Option<String>,
}

/// Declares [`Settings`] and [`KEYS`] from rows of `field: type, scope, path in a config, key in a link;`.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident: $type:tt $(<$item:ty>)?, $scope:ident, $path:literal $(, $link:literal)?;)+) => {
        /// Settings as someone gives them. Numbers are all `f64`, as in JavaScript, so that a wrong
        /// one can be quoted in the error.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
        #[serde(rename_all = "camelCase")]
        pub struct Settings {
            $($(#[$doc])*
            #[serde(skip_serializing_if = "Option::is_none")]
            #[tsify(optional)]
            pub $field: Option<$type $(<$item>)?>,)+
        }

        /// In the order in which a link has them.
        pub const KEYS: &[Key] = &[$(Key {
            field: stringify!($field),
            path: $path,
            scope: Scope::$scope,
            link: settings!(@link $field $($link)?),
            is_set: |settings| settings.$field.is_some(),
            agree: |one, other| one.$field == other.$field,
            copy: |from, to| to.$field = from.$field.clone(),
            read: |to, tree| tree.read().map(|value| to.$field = Some(value)),
            write: |from| json::value(&from.$field),
        }),+];
    };
    (@link $field:ident) => { None };
    (@link $field:ident $name:literal) => {
        Some(LinkKey {
            name: $name,
            read: |to, text| Text::read(text).map(|value| to.$field = Some(value)),
            write: |from| from.$field.as_ref().map(Text::write),
        })
    };
}

settings! {
    /// A base that the other settings override.
    lesson: Lesson, Start, "lesson", "lesson";
    data: DataKind, Start, "data.kind", "data";
    formula: String, Start, "data.formula", "formula";
    points: f64, Start, "data.points", "points";
    noise: f64, Start, "data.noise", "noise";
    classes: f64, Start, "data.classes", "classes";
    range: Vec<f64>, Start, "data.range", "range";
    /// The inputs' names, then the target's.
    columns: Vec<String>, Start, "data.columns", "columns";
    /// The classes. Without them, the target is a number.
    labels: Vec<String>, Start, "data.labels", "labels";
    task: Task, Start, "task", "task";
    test_share: f64, Start, "testShare", "test";
    /// Points held out of training to tune on. It is a share of all the points.
    validation_share: f64, Start, "validationShare", "validation";
    standardize: bool, Start, "standardize", "standardize";
    /// The network's inputs, as formulas of the data's.
    features: Vec<String>, Start, "features", "features";
    /// The hidden layers.
    layers: Vec<LayerConfig>, Start, "layers", "layers";
    /// For each hidden layer that names none of its own.
    activation: Activation, Start, "activation", "activation";
    output: Activation, Start, "output", "output";
    kernel_init: Init, Start, "init.kernel", "init";
    bias_init: Init, Start, "init.bias", "bias-init";
    loss: Loss, Anytime, "loss", "loss";
    optimizer: OptimizerName, Anytime, "optimizer.name", "optimizer";
    learning_rate: f64, Anytime, "optimizer.learningRate", "rate";
    momentum: f64, Anytime, "optimizer.momentum", "momentum";
    nesterov: bool, Anytime, "optimizer.nesterov", "nesterov";
    rho: f64, Anytime, "optimizer.rho", "rho";
    beta1: f64, Anytime, "optimizer.beta1", "beta1";
    beta2: f64, Anytime, "optimizer.beta2", "beta2";
    epsilon: f64, Anytime, "optimizer.epsilon", "epsilon";
    weight_decay: f64, Anytime, "optimizer.weightDecay", "weight-decay";
    initial_accumulator: f64, Anytime, "optimizer.initialAccumulator", "accumulator";
    l1: f64, Anytime, "l1", "l1";
    l2: f64, Anytime, "l2", "l2";
    /// The share of each hidden layer's outputs that is dropped in training.
    dropout: f64, Anytime, "dropout", "dropout";
    batch_size: BatchSize, Anytime, "batchSize", "batch";
    shuffle: bool, Anytime, "shuffle", "shuffle";
    /// Every weight of the network, in place of random ones.
    weights: Vec<LayerWeights>, Anytime, "weights", "weights";
    epochs: f64, Whole, "epochs", "epochs";
    /// How the learning rate falls: over its `epochs`, to `factor` times what it was.
    schedule: ScheduleName, Anytime, "schedule.name", "schedule";
    schedule_epochs: f64, Anytime, "schedule.epochs", "schedule-epochs";
    schedule_factor: f64, Anytime, "schedule.factor", "schedule-factor";
    /// Training stops after this many epochs with no lower validation loss. At 0 it never does.
    patience: f64, Anytime, "earlyStopping.patience", "patience";
    /// The decision threshold between two classes.
    threshold: f64, Whole, "threshold", "threshold";
    /// Draws the weights and the batch order.
    seed: f64, Start, "seed", "seed";
    /// Draws the points and the split. It follows `seed` unless given.
    data_seed: f64, Start, "dataSeed", "data-seed";
    /// For each point, its inputs and then its class's index or its value.
    rows: Rows, Start, "data.rows", "rows";
    /// A table's input columns, or the rows of `arrays`.
    inputs: Inputs, Start, "data.inputs", "inputs";
    targets: Rows, Start, "data.targets", "targets";
    text: String, Start, "data.text";
    target: Column, Start, "data.target";
    header: bool, Start, "data.header";
    decimal: Decimal, Start, "data.decimal";
    keep_apart: Vec<String>, Start, "data.keepApart";
    set_weights: Vec<WeightEdit>, Timeline, "setWeights", "set";
    switches: Vec<Switch>, Timeline, "switches", "switch";
    point_edits: Vec<PointEdit>, Timeline, "points", "point";
}

impl Key {
    /// The top-level key of a config that holds it, such as `optimizer`.
    pub fn group(&self) -> &'static str {
        self.path.split_once('.').map_or(self.path, |(group, _)| group)
    }

    /// Its field's name in JavaScript, such as `learningRate`.
    fn name(&self) -> String {
        let mut words = self.field.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
    }
}

impl Settings {
    /// From the flat object that the page's controls give.
    pub fn read(object: &Tree) -> Result<Self> {
        let known: Vec<_> = KEYS.iter().map(Key::name).collect();
        let mut settings = Self::default();
        for (name, value) in object.entries()? {
            let Some(index) = known.iter().position(|known| known == name) else {
                return Err(Cause::UnknownKey { known }.at(&excerpt(name)));
            };
            (KEYS[index].read)(&mut settings, value).map_err(|problem| problem.within(name))?;
        }
        Ok(settings)
    }

    /// The keys that have a value.
    pub fn keys(&self) -> impl Iterator<Item = &'static Key> {
        KEYS.iter().filter(|key| (key.is_set)(self))
    }

    pub fn is_empty(&self) -> bool {
        self.keys().next().is_none()
    }

    /// These, with their gaps filled from `base`.
    pub fn over(&self, mut base: Self) -> Self {
        self.keys().for_each(|key| (key.copy)(self, &mut base));
        base
    }

    pub fn only(&self, keep: impl Fn(&Key) -> bool) -> Self {
        let mut kept = Self::default();
        self.keys().filter(|key| keep(key)).for_each(|key| (key.copy)(self, &mut kept));
        kept
    }

    /// Less these top-level keys of a config.
    pub fn without(&self, groups: &[&str]) -> Self {
        self.only(|key| !groups.contains(&key.group()))
    }

    pub fn has_any(&self, groups: &[&str]) -> bool {
        self.keys().any(|key| groups.contains(&key.group()))
    }
}
