//! The one document: an [`Experiment`] holds everything that determines a result.
//!
//! [`Settings`] are what a person writes down, each one optional. `defaults.rs` resolves them into
//! an experiment, `describe.rs` goes the other way, and `formats/` has the configs, links and files
//! that carry them.

mod defaults;
mod describe;
mod edit;
pub mod formats;
mod lessons;
mod model;
mod output;
mod plan;
mod points;
mod privacy;
mod restart;
mod schedule;
mod settings;
mod source;
mod source_values;
mod timeline;
mod training;
mod view;
mod weights;

pub use edit::{DataChoice, Dropped};
pub use lessons::Lesson;
pub use model::{HiddenLayer, LayerConfig, Model, Neuron};
pub use output::{Encoding, OutputLayer};
pub use plan::{Plan, Swept};
pub use schedule::{Schedule, ScheduleName};
pub use settings::{KEYS, Key, Scope, Settings};
pub use source::Source;
pub use source_values::{DataKind, Inputs, Rows};
pub use timeline::{Change, PointEdit, Position, Switch, WeightEdit};
pub use training::{BatchSize, Training};
pub use view::{PagePart, Regions, SpeedName, ViewSettings};
pub use weights::{LayerWeights, Weight};

use crate::data::{Dataset, Formula, Task};
use crate::kernels::Dense;
use crate::net::{Activation, Network, initialize};
use std::rc::Rc;

/// Every value in it has been checked, and none is left to a default.
#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    /// The lesson that it grew from. A link lists only what differs from that.
    pub lesson: Option<Lesson>,
    pub data: Data,
    pub model: Model,
    /// At the start of the run.
    pub training: Training,
    /// Draws the starting weights and the order of the batches.
    pub seed: u64,
    pub epochs: u32,
    /// Between two classes: from 0, at the negative class's target, to 1 at the positive one's.
    pub threshold: f64,
    /// What changes on the way, in order. Drawn points and typed weights are here too.
    pub changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub source: Source,
    /// Draws the points and the split.
    pub seed: u64,
    /// What the source and the seed give.
    pub points: Rc<Dataset>,
    /// Both are shares of all the points.
    pub test_share: f64,
    pub validation_share: f64,
    pub standardize: bool,
    /// The network's inputs, as typed and as parsed.
    pub features: Vec<(String, Formula)>,
}

impl Experiment {
    /// The size of each layer, the output's too.
    pub fn shape(&self) -> Vec<Dense> {
        let mut inputs = self.data.features.len();
        let size = |(units, _)| Dense { inputs: std::mem::replace(&mut inputs, units), units };
        self.model.layers().into_iter().map(size).collect()
    }

    /// The network with its starting weights.
    pub fn network(&self) -> Network {
        let model = &self.model;
        let mut network = Network::new(self.data.features.len(), &model.layers());
        match &model.weights {
            Some(weights) => LayerWeights::load(weights, &mut network),
            None => initialize(&mut network, model.kernel_init, model.bias_init, self.seed),
        }
        network
    }

    /// A target is standardised only when the output is free to take any value.
    pub fn scales_targets(&self) -> bool {
        let output = self.model.output;
        self.data.standardize
            && output.task() == Task::Regression
            && output.activation == Activation::Linear
    }
}
