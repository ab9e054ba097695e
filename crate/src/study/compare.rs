//! The runs of a comparison: one set-up from several starts, and across the values of one setting.

use crate::experiment::formats::Text;
use crate::experiment::{Experiment, KEYS, LayerConfig, Plan, Settings, Swept};
use crate::limits;
use crate::names::Named;
use crate::net::OptimizerName;
use crate::problem::{Cause, Result, at_most, owned, whole};
use serde::Serialize;
use tsify::Tsify;

/// The values of a sweep, in the order of the rows.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Sweep {
    pub setting: Swept,
    pub values: Vec<String>,
}

pub struct Comparison {
    pub base: Experiment,
    pub starts: usize,
    pub sweep: Option<Sweep>,
    /// What each run changes in the base, row by row. Their seeds count up from the first.
    pub edits: Vec<Settings>,
}

impl Comparison {
    pub fn new(base: Experiment, plan: Plan) -> Result<Self> {
        let starts = whole("starts", plan.starts(), 1, limits::COMPARED_RUNS)?;
        let template =
            LayerConfig { units: plan.width.unwrap_or(4.0), activation: plan.activation };
        let sweep = match (plan.sweep, plan.values) {
            (None, None) => None,
            (None, Some(_)) => return Err(Cause::Missing.at("sweep")),
            (Some(_), Some(values)) if values.is_empty() => {
                return Err(Cause::Missing.at("values[0]"));
            }
            (Some(setting), values) => Some(Sweep {
                setting,
                values: values.unwrap_or_else(|| owned(usual_values(setting, &base))),
            }),
        };
        let rows = match &sweep {
            None => vec![Settings::default()],
            Some(Sweep { setting, values }) => {
                at_most("values", values.len(), limits::COMPARED_RUNS / starts)?;
                let row = |(i, value): (usize, &String)| {
                    let edit = edit_for(*setting, value, &base, &template)
                        .map_err(|p| p.within_item("values", i))?;
                    // A wrong value is refused now, not when its row is reached.
                    base.edited(&edit).map(|_| edit)
                };
                values.iter().enumerate().map(row).collect::<Result<_>>()?
            }
        };
        let first = base.edited(&Settings { seed: plan.seed, ..Settings::default() })?.0.seed;
        let seeds = (0..starts as u64).map(|start| Some(((first + start) % (1 << 53)) as f64));
        let row = |edit: Settings| seeds.clone().map(move |seed| Settings { seed, ..edit.clone() });
        Ok(Self { edits: rows.into_iter().flat_map(row).collect(), base, starts, sweep })
    }
}

/// From too little to too much.
fn usual_values(setting: Swept, base: &Experiment) -> &'static [&'static str] {
    let scales_gradient =
        matches!(base.training.optimizer.name, OptimizerName::Sgd | OptimizerName::Adagrad);
    match setting {
        Swept::Rate if scales_gradient => &["0.003", "0.03", "0.3", "3", "30"],
        Swept::Rate => &["0.0003", "0.003", "0.03", "0.3", "3"],
        Swept::Width => &["1", "2", "4", "8", "32"],
        Swept::Depth => &["0", "1", "2", "4", "8"],
        Swept::Activation => &["linear", "relu", "tanh", "sigmoid", "gelu"],
        Swept::Optimizer => &["sgd", "rmsprop", "adagrad", "adam", "adamw"],
        Swept::L1 => &["0", "0.0001", "0.001", "0.01", "0.1"],
        Swept::L2 => &["0", "0.001", "0.01", "0.1", "1"],
        Swept::Dropout => &["0", "0.1", "0.25", "0.5", "0.8"],
        Swept::Schedule => &["constant", "step", "exponential", "cosine"],
        Swept::Patience => &["1", "3", "10", "30", "100"],
        Swept::Batch => &["1", "8", "32", "128", "full"],
        Swept::Epochs => &["3", "10", "50", "200", "1000"],
        Swept::Momentum | Swept::Rho | Swept::Beta1 => &["0", "0.5", "0.9", "0.99", "0.999"],
        Swept::Beta2 => &["0", "0.5", "0.9", "0.999", "0.99999"],
        Swept::Epsilon => &["1e-8", "0.0001", "0.01", "1", "10"],
        Swept::WeightDecay => &["0", "0.01", "0.1", "1", "10"],
        Swept::Accumulator => &["0", "0.01", "0.1", "10", "1000"],
        Swept::Noise => &["0", "0.1", "0.2", "0.4", "0.8"],
        Swept::Points => &["20", "50", "100", "400", "2000"],
    }
}

/// The settings that this experiment makes use of.
pub fn sweeps_for(experiment: &Experiment) -> Vec<Swept> {
    let reads = |key| experiment.training.optimizer.name.settings().contains(&key);
    let applies = |setting: &Swept| match setting {
        Swept::Momentum | Swept::Rho | Swept::Beta1 | Swept::Beta2 | Swept::Epsilon => {
            reads(setting.name())
        }
        Swept::Accumulator => reads("initialAccumulator"),
        Swept::Noise | Swept::Points => experiment.data.source.is_generated(),
        Swept::Activation | Swept::Dropout => !experiment.model.hidden.is_empty(),
        Swept::Patience => experiment.data.validation_share > 0.0,
        _ => true,
    };
    Swept::ALL.iter().copied().filter(applies).collect()
}

fn edit_for(
    setting: Swept,
    value: &str,
    base: &Experiment,
    template: &LayerConfig,
) -> Result<Settings> {
    let (model, mut edit) = (&base.model, Settings::default());
    match setting {
        Swept::Width => {
            edit.layers = Some(model.reshaped(model.hidden.len().max(1), f64::read(value)?))
        }
        Swept::Depth => {
            let depth = whole("", f64::read(value)?, 0, limits::HIDDEN_LAYERS)?;
            edit.layers = Some(match model.hidden.first() {
                Some(first) => model.reshaped(depth, first.units as f64),
                None => vec![*template; depth],
            });
        }
        Swept::Optimizer => {
            edit.optimizer = Some(Text::read(value)?);
            edit.learning_rate = Some(base.training.optimizer.learning_rate);
        }
        _ => {
            let mut keys = KEYS.iter().filter_map(|key| key.link.as_ref());
            let key = keys.find(|key| key.name == setting.name()).expect("a key of the same name");
            (key.read)(&mut edit, value)?;
        }
    }
    Ok(edit)
}
