//! What a person asks for (`Config`), and what that comes to once it is checked and every gap is
//! filled (`Settings`).

mod changes;
mod fit;
mod lessons;
pub mod link;
mod privacy;
mod restart;
mod revise;
mod settings;
mod source;
mod source_values;
pub mod tree;
mod tuning;
mod weights;

pub use changes::{Change, PointEdit, Position, Switch, Update, WeightEdit};
pub use fit::{Coding, Head, suits};
pub use lessons::Lesson;
pub use settings::{LayerSettings, Settings, check_epochs};
pub use source::DataConfig;
pub use source_values::{DataKind, Inputs, Rows};
pub use tuning::{BatchSize, OptimizerConfig, Tuning};
pub use weights::LayerWeights;

use crate::data::Task;
use crate::net::{Activation, Init, Loss};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Declares a struct of optional settings, and `over`, which fills its gaps from a base.
/// Numbers are all `f64`, as in JavaScript, so that a wrong one can be quoted in the error.
macro_rules! optional_settings {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: Option<$type:ty>,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq)]
        #[derive(serde::Serialize, serde::Deserialize, tsify::Tsify)]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        pub struct $name {
            $($(#[$doc])*
            #[serde(skip_serializing_if = "Option::is_none")]
            #[tsify(optional)]
            pub $field: Option<$type>,)+
        }

        impl $name {
            pub fn over(self, base: Self) -> Self {
                Self { $($field: self.$field.or(base.$field),)+ }
            }
        }
    };
}
use optional_settings;

optional_settings! {
    Config {
        /// A base that the other keys override.
        lesson: Option<Lesson>,
        /// Draws the weights and the batch order.
        seed: Option<f64>,
        /// Draws the points and the split. It follows `seed` unless given.
        data_seed: Option<f64>,
        task: Option<Task>,
        data: Option<DataConfig>,
        test_share: Option<f64>,
        standardize: Option<bool>,
        shuffle: Option<bool>,
        /// The network's inputs, as formulas of the data's.
        features: Option<Vec<String>>,
        /// The hidden layers.
        layers: Option<Vec<LayerConfig>>,
        /// For each hidden layer that names none of its own.
        activation: Option<Activation>,
        output: Option<Activation>,
        loss: Option<Loss>,
        optimizer: Option<OptimizerConfig>,
        l1: Option<f64>,
        l2: Option<f64>,
        batch_size: Option<BatchSize>,
        epochs: Option<f64>,
        init: Option<InitConfig>,
        /// Starting weights, in place of `init`.
        weights: Option<Vec<LayerWeights>>,
        /// Updates to make in mid-run, in order.
        changes: Option<Vec<Change>>,
    }
}

optional_settings! {
    InitConfig {
        kernel: Option<Init>,
        bias: Option<Init>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LayerConfig {
    pub units: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub activation: Option<Activation>,
}

impl Config {
    /// These keys laid over a base. Objects merge by key, unless their kind or name changes.
    pub fn merged_over(mut self, mut base: Self) -> Self {
        fn nested<T>(top: &mut Option<T>, base: &mut Option<T>, merge: fn(T, T) -> T) {
            if let Some(base) = base.take_if(|_| top.is_some()) {
                *top = top.take().map(|top| merge(top, base));
            }
        }
        nested(&mut self.data, &mut base.data, DataConfig::merged_over);
        nested(&mut self.optimizer, &mut base.optimizer, OptimizerConfig::merged_over);
        nested(&mut self.init, &mut base.init, InitConfig::over);
        self.over(base)
    }

    /// The activation of a hidden layer that names none.
    fn usual_activation(&self) -> Activation {
        let lessons = || self.lesson?.config().activation;
        self.activation.or_else(lessons).unwrap_or(Activation::Tanh)
    }

    /// Only the network and how it is trained, which can move on to other data.
    pub fn without_data(self) -> Self {
        let lesson = self.lesson.map(Lesson::config).unwrap_or_default();
        let Self {
            seed, data_seed, layers, activation, optimizer, l1, l2, batch_size, epochs, ..
        } = self.merged_over(lesson);
        Self {
            seed,
            data_seed,
            layers,
            activation,
            optimizer,
            l1,
            l2,
            batch_size,
            epochs,
            ..Self::default()
        }
    }
}

impl LayerConfig {
    pub fn list(units: &[u8]) -> Vec<Self> {
        units.iter().map(|&units| Self { units: units.into(), activation: None }).collect()
    }
}
