//! Many runs of one set-up: from several starts, and across the values of one setting.

use super::summary::{Outcome, Record, RowSummary, Summary};
use super::{Fuel, Judge, Run, Scorer};
use crate::config::{Change, Config, OptimizerConfig, Settings, link};
use crate::limits;
use crate::names::named;
use crate::net::Pass;
use crate::problem::{Cause, Result, at_most, whole};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

named! {
    Swept {
        Rate = "rate",
        Width = "width",
        Depth = "depth",
        Activation = "activation",
        Optimizer = "optimizer",
        L1 = "l1",
        L2 = "l2",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// Sets of starting weights for each value: 30, or 5 in a sweep.
    #[tsify(optional)]
    pub starts: Option<f64>,
    #[tsify(optional)]
    pub sweep: Option<Swept>,
    /// The values of the swept setting, as a link writes them.
    #[tsify(optional, type = "(string | number)[]")]
    pub values: Option<Vec<String>>,
}

/// The values of a sweep, in the order of the rows.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Sweep {
    pub setting: Swept,
    pub values: Vec<String>,
}

pub struct Comparison {
    starts: usize,
    sweep: Option<Sweep>,
    /// Row by row.
    pub configs: Vec<Config>,
    records: Vec<Record>,
    running: Option<(Run, [Scorer; 2])>,
}

impl Swept {
    fn usual_values(self) -> &'static [&'static str] {
        match self {
            Self::Rate => &["0.0001", "0.001", "0.01", "0.1", "1"],
            Self::Width => &["1", "2", "3", "4", "8"],
            Self::Depth => &["0", "1", "2", "3", "4"],
            Self::Activation => &["linear", "relu", "tanh", "sigmoid", "gelu"],
            Self::Optimizer => &["sgd", "rmsprop", "adagrad", "adam", "adamw"],
            Self::L1 | Self::L2 => &["0", "0.0001", "0.001", "0.01", "0.1"],
        }
    }

    fn patch(self, value: &str, run: &Run) -> Result<Config> {
        let (hidden, mut patch) = (&run.settings.hidden, Config::default());
        match self {
            Self::Width => {
                let units = link::read_value(value)?;
                patch.layers = Some(run.settings.reshaped(hidden.len().max(1), units));
            }
            Self::Depth => {
                let depth = whole("", link::read_value(value)?, 0, limits::HIDDEN_LAYERS)?;
                let units = hidden.first().map_or(4, |first| first.units) as f64;
                patch.layers = Some(run.settings.reshaped(depth, units));
            }
            Self::Optimizer => {
                let learning_rate = Some(run.tuning().optimizer.learning_rate);
                let name = Some(link::read_value(value)?);
                patch.optimizer =
                    Some(OptimizerConfig { name, learning_rate, ..Default::default() });
            }
            Self::Rate => {
                let learning_rate = Some(link::read_value(value)?);
                patch.optimizer = Some(OptimizerConfig { learning_rate, ..Default::default() });
            }
            Self::Activation => patch.activation = Some(link::read_value(value)?),
            Self::L1 => patch.l1 = Some(link::read_value(value)?),
            Self::L2 => patch.l2 = Some(link::read_value(value)?),
        }
        Ok(patch)
    }
}

impl Comparison {
    /// Every run has today's settings and points. Their seeds count up from this run's.
    pub fn new(run: &Run, plan: Plan) -> Result<Self> {
        let usual = if plan.sweep.is_some() { 5.0 } else { 30.0 };
        let starts = whole("starts", plan.starts.unwrap_or(usual), 1, limits::COMPARED_RUNS)?;
        let (sweep, patches) = match (plan.sweep, plan.values) {
            (None, None) => (None, vec![Config::default()]),
            (None, Some(_)) => return Err(Cause::Missing.at("sweep")),
            (Some(_), Some(values)) if values.is_empty() => {
                return Err(Cause::Missing.at("values[0]"));
            }
            (Some(setting), values) => {
                let values =
                    values.unwrap_or_else(|| crate::problem::owned(setting.usual_values()));
                at_most("values", values.len(), limits::COMPARED_RUNS / starts)?;
                let patch = |(i, value): (usize, &String)| {
                    setting.patch(value, run).map_err(|p| p.within_item("values", i))
                };
                let patches = values.iter().enumerate().map(patch).collect::<Result<_>>()?;
                (Some(Sweep { setting, values }), patches)
            }
        };
        let (settings, changes): (&Settings, &[Change]) = (&run.settings, run.changes_so_far());
        let config = |patch: &Config, start: usize| {
            let seed = Some(((settings.seed + start as u64) % (1 << 53)) as f64);
            settings.revised(changes, Config { seed, ..patch.clone() })
        };
        let configs: Vec<_> =
            patches.iter().flat_map(|patch| (0..starts).map(|i| config(patch, i))).collect();
        // A wrong value is refused now, not when its row is reached.
        if sweep.is_some() {
            for row in configs.chunks(starts) {
                Settings::resolve(row[0].clone().without_data(), None)?;
            }
        }
        Ok(Self { starts, sweep, configs, records: Vec::new(), running: None })
    }

    pub fn is_done(&self) -> bool {
        self.records.len() == self.configs.len()
    }

    /// Trains on, and hands over the next run once it has finished and been scored.
    pub fn advance(&mut self, fuel: &mut Fuel) -> Result<Option<(Run, Outcome)>> {
        let Some(config) = self.configs.get(self.records.len()) else { return Ok(None) };
        let (mut run, [mut train, mut test]) = match self.running.take() {
            Some(running) => running,
            None => {
                let run = Run::new(config.clone())?;
                let judge = Judge::new(run.settings.head, Judge::USUAL_THRESHOLD);
                (run, [(); 2].map(|()| Scorer::new(judge, false)))
            }
        };
        let finished = run.advance(run.end(), fuel) && {
            let mut pass = Pass::new(run.network());
            train.advance(&run, &mut pass, &run.corpus.train, fuel)
                && test.advance(&run, &mut pass, &run.corpus.test, fuel)
        };
        if !finished {
            self.running = Some((run, [train, test]));
            return Ok(None);
        }
        let record = Record::new(&run, run.metrics_from(train.scores(), test.scores()));
        let outcome = record.outcome.clone();
        self.records.push(record);
        Ok(Some((run, outcome)))
    }

    pub fn summary(&self) -> Summary {
        let part = self
            .running
            .as_ref()
            .map(|(run, _)| f64::from(run.at().epoch) / f64::from(run.settings.epochs + 1));
        Summary {
            starts: self.starts,
            count: self.configs.len(),
            progress: (self.records.len() as f64 + part.unwrap_or(0.0)) / self.configs.len() as f64,
            sweep: self.sweep.clone(),
            rows: self.records.chunks(self.starts).map(RowSummary::new).collect(),
        }
    }
}
