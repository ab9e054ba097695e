//! A config with every gap filled and every value checked. Links depend on these defaults.

use super::{Config, DataConfig, DataKind, Head, LayerConfig, LayerWeights, Tuning, fit};
use crate::data::{Dataset, Formula, Task, table::TableNotes};
use crate::limits;
use crate::names::Named;
use crate::net::{Activation, Init, Network, Optimizer, OptimizerName, initialize};
use crate::problem::{Cause, Result, at_most, fraction, whole, whole_up_to};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct LayerSettings {
    pub units: usize,
    pub activation: Activation,
}

#[derive(Clone)]
pub struct Settings {
    /// The user's own keys, with a table reduced to its chosen columns.
    pub config: Config,
    pub seed: u64,
    pub data_seed: u64,
    pub source: DataConfig,
    pub table_notes: Option<TableNotes>,
    pub test_share: f64,
    pub standardize: bool,
    /// As typed, and as parsed.
    pub features: Vec<(String, Formula)>,
    pub hidden: Vec<LayerSettings>,
    pub head: Head,
    /// At the start of the run.
    pub tuning: Tuning,
    pub epochs: u32,
    /// Of the kernels, then of the biases.
    pub init: [Init; 2],
}

impl Settings {
    /// `known` is an earlier run's settings and points, which serve again if they are the same.
    pub fn resolve(
        mut config: Config,
        known: Option<(&Self, &Rc<Dataset>)>,
    ) -> Result<(Self, Rc<Dataset>)> {
        let base = config.lesson.map(|lesson| lesson.config()).unwrap_or_default();
        let mut table_notes = None;
        if let Some(table) = config.data.take_if(|data| data.kind == Some(DataKind::Table)) {
            let reading = table.read_table(config.task).map_err(|p| p.within("data"))?;
            config.data = Some(DataConfig::from_reading(&reading));
            table_notes = Some(reading.notes);
        }
        let all = config.clone().merged_over(base.clone());

        // The largest whole number that JavaScript holds exactly.
        let seed =
            |key, seed: Option<f64>| whole_up_to(key, seed.unwrap_or(1.0), 0.0, 9007199254740991.0);
        let (seed, data_seed) =
            (seed("seed", all.seed)?, seed("dataSeed", all.data_seed.or(all.seed))?);
        let epochs = check_epochs(all.epochs.unwrap_or(200.0))?;
        let source = all.data.clone().unwrap_or_default();
        let kind = source.kind();
        let data = match known.filter(|(old, _)| old.data_seed == data_seed && old.source == source)
        {
            Some((old, data)) => {
                table_notes = table_notes.or(old.table_notes.clone());
                data.clone()
            }
            None => source.load(data_seed).map_err(|p| p.within("data"))?.into(),
        };

        let heads = match kind {
            DataKind::Arrays => Head::options_for_arrays(&data),
            _ => Head::options(&data),
        };
        let (head, loss) = fit::choose(heads, &config, &base, &data)?;
        // A named optimiser has Keras's defaults. Left unsaid, it is one that shows progress soon.
        let optimizer = match all.optimizer.as_ref().and_then(|optimizer| optimizer.name) {
            Some(name) => Optimizer::new(name),
            None => Optimizer { learning_rate: 0.01, ..Optimizer::new(OptimizerName::Adam) },
        };
        let init = all.init.clone().unwrap_or_default();
        let usual_share = if kind == DataKind::Arrays { 0.0 } else { 0.2 };
        let settings = Self {
            seed,
            data_seed,
            table_notes,
            test_share: fraction("testShare", all.test_share.unwrap_or(usual_share))?,
            standardize: all.standardize.unwrap_or(matches!(
                kind,
                DataKind::Penguins | DataKind::Formula | DataKind::Points
            )),
            features: features(all.features.as_deref(), data.inputs)?,
            hidden: hidden_layers(&all, head)?,
            head,
            tuning: Tuning::usual(loss, optimizer).updated(&all.as_update())?,
            epochs,
            init: [init.kernel.unwrap_or(Init::Glorot), init.bias.unwrap_or(Init::Zero)],
            source,
            config,
        };
        Ok((settings, data))
    }

    /// Whether both would split and encode the same points in the same way.
    pub fn prepares_like(&self, other: &Self) -> bool {
        let how = |s: &Self| (s.data_seed, s.test_share, s.standardize, s.head);
        how(self) == how(other) && self.features == other.features
    }

    /// The network with its starting weights.
    pub fn network(&self) -> Result<Network> {
        let hidden = self.hidden.iter().map(|layer| (layer.units, layer.activation));
        let layers: Vec<_> = hidden.chain([(self.head.units, self.head.activation)]).collect();
        let mut network = Network::new(self.features.len(), &layers);
        match &self.config.weights {
            Some(weights) => {
                LayerWeights::check(weights, &network)?;
                LayerWeights::load(weights, &mut network);
            }
            None => initialize(&mut network, self.init[0], self.init[1], self.seed),
        }
        Ok(network)
    }

    /// The units of the largest hidden layer.
    pub fn widest(&self) -> usize {
        self.hidden.iter().map(|layer| layer.units).max().unwrap_or(0)
    }

    /// Whether any hidden layer is more than linear.
    pub fn bends(&self) -> bool {
        self.hidden.iter().any(|layer| layer.activation != Activation::Linear)
    }

    /// The hidden layers at another depth and width. New ones take the last one's activation.
    pub fn reshaped(&self, depth: usize, units: f64) -> Vec<LayerConfig> {
        let layer = |index: usize| {
            let old = self.hidden.get(index).or(self.hidden.last());
            LayerConfig { units, activation: old.map(|layer| layer.activation) }
        };
        (0..depth).map(layer).collect()
    }

    /// A target is standardised only when the output is free to take any value.
    pub fn scales_targets(&self) -> bool {
        self.standardize
            && self.head.task() == Task::Regression
            && self.head.activation == Activation::Linear
    }
}

pub fn check_epochs(epochs: f64) -> Result<u32> {
    Ok(whole("epochs", epochs, 0, limits::EPOCHS as usize)? as u32)
}

fn features(texts: Option<&[String]>, inputs: usize) -> Result<Vec<(String, Formula)>> {
    let Some(texts) = texts else {
        return Ok((0..inputs).map(|i| (format!("x{}", i + 1), Formula::Input(i))).collect());
    };
    at_most("features", texts.len(), limits::FEATURES)?;
    if texts.is_empty() {
        return Err(Cause::Missing.at("features[0]"));
    }
    let parse = |(index, text): (usize, &String)| {
        let formula = Formula::parse(text, inputs).map_err(|p| p.within_item("features", index))?;
        Ok((text.clone(), formula))
    };
    texts.iter().enumerate().map(parse).collect()
}

fn hidden_layers(config: &Config, head: Head) -> Result<Vec<LayerSettings>> {
    let usual = LayerConfig::list(if head.classes() == 2 { &[4] } else { &[8] });
    let layers = config.layers.as_ref().unwrap_or(&usual);
    at_most("layers", layers.len(), limits::HIDDEN_LAYERS)?;
    let check = |activation: Activation| match activation {
        Activation::Softmax => {
            let mut known = Activation::names();
            known.retain(|&name| name != activation.name());
            Err(Cause::unknown_value(activation.name(), &known).at("activation"))
        }
        _ => Ok(activation),
    };
    let activation = check(config.usual_activation())?;
    let layer = |layer: &LayerConfig| -> Result<LayerSettings> {
        let units = whole("units", layer.units, 1, limits::UNITS)?;
        Ok(LayerSettings { units, activation: check(layer.activation.unwrap_or(activation))? })
    };
    layers
        .iter()
        .enumerate()
        .map(|(i, l)| layer(l).map_err(|p| p.within_item("layers", i)))
        .collect()
}
