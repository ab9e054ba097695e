//! The settings that can change in mid-run without touching the weights.

use super::{Update, optional_settings};
use crate::limits;
use crate::names::Named;
use crate::net::{Loss, Optimizer, OptimizerName};
use crate::problem::{Cause, Result, between, fraction, whole};
use serde::{Deserialize, Serialize, de};
use tsify::Tsify;

optional_settings! {
    OptimizerConfig {
        name: Option<OptimizerName>,
        learning_rate: Option<f64>,
        momentum: Option<f64>,
        nesterov: Option<bool>,
        rho: Option<f64>,
        beta1: Option<f64>,
        beta2: Option<f64>,
        epsilon: Option<f64>,
        weight_decay: Option<f64>,
        initial_accumulator: Option<f64>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Tsify)]
#[tsify(type = "number | \"full\"")]
pub enum BatchSize {
    Rows(f64),
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    pub loss: Loss,
    pub optimizer: Optimizer,
    pub l1: f64,
    pub l2: f64,
    pub batch_size: BatchSize,
    pub shuffle: bool,
}

impl Tuning {
    pub(super) fn usual(loss: Loss, optimizer: Optimizer) -> Self {
        Self { loss, optimizer, l1: 0.0, l2: 0.0, batch_size: BatchSize::Rows(32.0), shuffle: true }
    }

    pub fn updated(self, update: &Update) -> Result<Self> {
        let batch_size = update.batch_size.unwrap_or(self.batch_size);
        if let BatchSize::Rows(rows) = batch_size {
            whole("batchSize", rows, 1, limits::POINTS)?;
        }
        let optimizer = update.optimizer.as_ref().map(|config| config.applied_to(self.optimizer));
        Ok(Self {
            loss: update.loss.unwrap_or(self.loss),
            optimizer: optimizer
                .unwrap_or(Ok(self.optimizer))
                .map_err(|p| p.within("optimizer"))?,
            l1: between("l1", update.l1.unwrap_or(self.l1), 0.0, limits::WEIGHT)?,
            l2: between("l2", update.l2.unwrap_or(self.l2), 0.0, limits::WEIGHT)?,
            batch_size,
            shuffle: update.shuffle.unwrap_or(self.shuffle),
        })
    }

    /// The size of a batch, of this many training points.
    pub fn batch_rows(&self, points: usize) -> usize {
        match self.batch_size {
            BatchSize::Rows(rows) => points.min(rows as usize),
            BatchSize::Full => points,
        }
    }
}

impl OptimizerConfig {
    pub fn merged_over(self, base: Self) -> Self {
        let renamed = self.name.is_some() && self.name != base.name;
        if renamed { self } else { self.over(base) }
    }

    fn applied_to(&self, present: Optimizer) -> Result<Optimizer> {
        let name = self.name.unwrap_or(present.name);
        let base = if name == present.name { present } else { Optimizer::new(name) };
        // A setting that would be ignored is refused, unless it only repeats the default.
        fn own<T: PartialEq>(
            name: OptimizerName,
            key: &str,
            given: Option<T>,
            base: T,
        ) -> Result<T> {
            match given {
                Some(value) if value != base && !name.settings().contains(&key) => {
                    Err(Cause::Unused { by: name.name().into() }.at(key))
                }
                given => Ok(given.unwrap_or(base)),
            }
        }
        let share = |key, given, base| fraction(key, own(name, key, given, base)?);
        let size = |key, value, min| between(key, value, min, limits::WEIGHT);
        let accumulator =
            own(name, "initialAccumulator", self.initial_accumulator, base.initial_accumulator)?;
        Ok(Optimizer {
            name,
            learning_rate: size(
                "learningRate",
                self.learning_rate.unwrap_or(base.learning_rate),
                0.0,
            )?,
            momentum: share("momentum", self.momentum, base.momentum)?,
            nesterov: own(name, "nesterov", self.nesterov, base.nesterov)?,
            rho: share("rho", self.rho, base.rho)?,
            beta1: share("beta1", self.beta1, base.beta1)?,
            beta2: share("beta2", self.beta2, base.beta2)?,
            epsilon: size("epsilon", own(name, "epsilon", self.epsilon, base.epsilon)?, 1e-14)?,
            weight_decay: size("weightDecay", self.weight_decay.unwrap_or(base.weight_decay), 0.0)?,
            initial_accumulator: size("initialAccumulator", accumulator, 0.0)?,
        })
    }
}

impl Serialize for BatchSize {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        match *self {
            Self::Rows(rows) => to.serialize_f64(rows),
            Self::Full => to.serialize_str("full"),
        }
    }
}

impl<'de> Deserialize<'de> for BatchSize {
    fn deserialize<D: de::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        struct NumberOrFull;
        impl de::Visitor<'_> for NumberOrFull {
            type Value = BatchSize;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a batch size")
            }

            fn visit_f64<E>(self, rows: f64) -> std::result::Result<BatchSize, E> {
                Ok(BatchSize::Rows(rows))
            }

            fn visit_u64<E>(self, rows: u64) -> std::result::Result<BatchSize, E> {
                Ok(BatchSize::Rows(rows as f64))
            }

            fn visit_str<E: de::Error>(self, word: &str) -> std::result::Result<BatchSize, E> {
                let known = &["full", "1", "2", "3", "…"];
                if word == "full" {
                    Ok(BatchSize::Full)
                } else {
                    Err(E::unknown_variant(word, known))
                }
            }
        }
        from.deserialize_any(NumberOrFull)
    }
}
