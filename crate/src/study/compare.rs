//! The runs of a comparison: one set-up from several starts, and across the values of one setting.

use crate::experiment::formats::Text;
use crate::experiment::{Experiment, Plan, Settings, Swept};
use crate::limits;
use crate::problem::{Cause, Result, at_most, owned, whole};
use crate::train::Run;
use serde::Serialize;
use tsify::Tsify;

/// The values of a sweep, in the order of the rows.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Sweep {
    pub setting: Swept,
    pub values: Vec<String>,
}

pub struct Comparison {
    /// The run's present settings and its points, from the start.
    pub base: Experiment,
    pub starts: usize,
    pub sweep: Option<Sweep>,
    /// What each run changes in the base, row by row. Their seeds count up from the base's.
    pub edits: Vec<Settings>,
}

impl Comparison {
    pub fn new(run: &Run, plan: Plan) -> Result<Self> {
        let base = run.experiment.flattened(run.at());
        let starts = whole("starts", plan.starts(), 1, limits::COMPARED_RUNS)?;
        let sweep = match (plan.sweep, plan.values) {
            (None, None) => None,
            (None, Some(_)) => return Err(Cause::Missing.at("sweep")),
            (Some(_), Some(values)) if values.is_empty() => {
                return Err(Cause::Missing.at("values[0]"));
            }
            (Some(setting), values) => Some(Sweep {
                setting,
                values: values.unwrap_or_else(|| owned(usual_values(setting))),
            }),
        };
        let rows = match &sweep {
            None => vec![Settings::default()],
            Some(Sweep { setting, values }) => {
                at_most("values", values.len(), limits::COMPARED_RUNS / starts)?;
                let row = |(i, value): (usize, &String)| {
                    let edit =
                        edit_for(*setting, value, &base).map_err(|p| p.within_item("values", i))?;
                    // A wrong value is refused now, not when its row is reached.
                    base.edited(&edit).map(|_| edit)
                };
                values.iter().enumerate().map(row).collect::<Result<_>>()?
            }
        };
        let seeds = (0..starts as u64).map(|start| Some(((base.seed + start) % (1 << 53)) as f64));
        let row = |edit: Settings| seeds.clone().map(move |seed| Settings { seed, ..edit.clone() });
        Ok(Self { edits: rows.into_iter().flat_map(row).collect(), base, starts, sweep })
    }
}

fn usual_values(setting: Swept) -> &'static [&'static str] {
    match setting {
        Swept::Rate => &["0.0001", "0.001", "0.01", "0.1", "1"],
        Swept::Width => &["1", "2", "3", "4", "8"],
        Swept::Depth => &["0", "1", "2", "3", "4"],
        Swept::Activation => &["linear", "relu", "tanh", "sigmoid", "gelu"],
        Swept::Optimizer => &["sgd", "rmsprop", "adagrad", "adam", "adamw"],
        Swept::L1 | Swept::L2 => &["0", "0.0001", "0.001", "0.01", "0.1"],
    }
}

fn edit_for(setting: Swept, value: &str, base: &Experiment) -> Result<Settings> {
    let (model, mut edit) = (&base.model, Settings::default());
    match setting {
        Swept::Width => {
            edit.layers = Some(model.reshaped(model.hidden.len().max(1), f64::read(value)?))
        }
        Swept::Depth => {
            let depth = whole("", f64::read(value)?, 0, limits::HIDDEN_LAYERS)?;
            let units = model.hidden.first().map_or(4, |first| first.units);
            edit.layers = Some(model.reshaped(depth, units as f64));
        }
        Swept::Optimizer => {
            edit.optimizer = Some(Text::read(value)?);
            edit.learning_rate = Some(base.training.optimizer.learning_rate);
        }
        Swept::Rate => edit.learning_rate = Some(Text::read(value)?),
        Swept::Activation => edit.activation = Some(Text::read(value)?),
        Swept::L1 => edit.l1 = Some(Text::read(value)?),
        Swept::L2 => edit.l2 = Some(Text::read(value)?),
    }
    Ok(edit)
}
