//! How a network is trained. Any of this can change in mid-run, without touching the weights.

use super::{Schedule, ScheduleName, Settings};
use crate::limits;
use crate::names::Named;
use crate::net::{Loss, Optimizer, OptimizerName};
use crate::problem::{Cause, Result, between, fraction, whole};
use serde::{Deserialize, Serialize, de};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Training {
    pub loss: Loss,
    pub optimizer: Optimizer,
    pub l1: f64,
    pub l2: f64,
    pub dropout: f64,
    pub schedule: Schedule,
    /// Of early stopping, in epochs. At 0 there is none.
    pub patience: u32,
    pub batch_size: BatchSize,
    pub shuffle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Tsify)]
#[tsify(type = "number | \"full\"")]
pub enum BatchSize {
    Rows(f64),
    Full,
}

impl Training {
    pub(super) fn usual(loss: Loss, optimizer: Optimizer) -> Self {
        Self {
            loss,
            optimizer,
            l1: 0.0,
            l2: 0.0,
            dropout: 0.0,
            schedule: Schedule::new(ScheduleName::Constant),
            patience: 0,
            batch_size: BatchSize::Rows(32.0),
            shuffle: true,
        }
    }

    /// With those of these settings that concern training.
    pub fn with(self, given: &Settings) -> Result<Self> {
        let batch_size = given.batch_size.unwrap_or(self.batch_size);
        if let BatchSize::Rows(rows) = batch_size {
            whole("batchSize", rows, 1, limits::POINTS)?;
        }
        let patience = given.patience.unwrap_or(self.patience.into());
        Ok(Self {
            loss: given.loss.unwrap_or(self.loss),
            optimizer: optimizer_with(self.optimizer, given).map_err(|p| p.within("optimizer"))?,
            l1: between("l1", given.l1.unwrap_or(self.l1), 0.0, limits::WEIGHT)?,
            l2: between("l2", given.l2.unwrap_or(self.l2), 0.0, limits::WEIGHT)?,
            dropout: between(
                "dropout",
                given.dropout.unwrap_or(self.dropout),
                0.0,
                limits::DROPOUT,
            )?,
            schedule: self.schedule.with(given).map_err(|p| p.within("schedule"))?,
            patience: whole("earlyStopping.patience", patience, 0, limits::EPOCHS as usize)? as u32,
            batch_size,
            shuffle: given.shuffle.unwrap_or(self.shuffle),
        })
    }

    /// The settings that give it.
    pub fn settings(self) -> Settings {
        let Self { loss, optimizer, l1, l2, dropout, schedule, patience, batch_size, shuffle } =
            self;
        Settings {
            loss: Some(loss),
            optimizer: Some(optimizer.name),
            learning_rate: Some(optimizer.learning_rate),
            momentum: Some(optimizer.momentum),
            nesterov: Some(optimizer.nesterov),
            rho: Some(optimizer.rho),
            beta1: Some(optimizer.beta1),
            beta2: Some(optimizer.beta2),
            epsilon: Some(optimizer.epsilon),
            weight_decay: Some(optimizer.weight_decay),
            initial_accumulator: Some(optimizer.initial_accumulator),
            l1: Some(l1),
            l2: Some(l2),
            dropout: Some(dropout),
            schedule: Some(schedule.name),
            schedule_epochs: Some(schedule.epochs.into()),
            schedule_factor: Some(schedule.factor),
            patience: Some(patience.into()),
            batch_size: Some(batch_size),
            shuffle: Some(shuffle),
            ..Settings::default()
        }
    }

    /// The optimiser, with the rate that the schedule gives after this many whole epochs.
    pub fn optimizer_at(&self, epoch: u32) -> Optimizer {
        let learning_rate = self.optimizer.learning_rate * self.schedule.share_at(epoch);
        Optimizer { learning_rate, ..self.optimizer }
    }

    /// The size of a batch, of this many training points.
    pub fn batch_rows(&self, points: usize) -> usize {
        match self.batch_size {
            BatchSize::Rows(rows) => points.min(rows as usize),
            BatchSize::Full => points,
        }
    }
}

/// An optimiser with a new name starts from Keras's defaults.
fn optimizer_with(present: Optimizer, given: &Settings) -> Result<Optimizer> {
    let name = given.optimizer.unwrap_or(present.name);
    let base = if name == present.name { present } else { Optimizer::new(name) };
    let share = |key, given, base| fraction(key, if_used(name, key, given, base)?);
    let size = |key, value, min| between(key, value, min, limits::WEIGHT);
    let accumulator =
        if_used(name, "initialAccumulator", given.initial_accumulator, base.initial_accumulator)?;
    Ok(Optimizer {
        name,
        learning_rate: size(
            "learningRate",
            given.learning_rate.unwrap_or(base.learning_rate),
            0.0,
        )?,
        momentum: share("momentum", given.momentum, base.momentum)?,
        nesterov: if_used(name, "nesterov", given.nesterov, base.nesterov)?,
        rho: share("rho", given.rho, base.rho)?,
        beta1: share("beta1", given.beta1, base.beta1)?,
        beta2: share("beta2", given.beta2, base.beta2)?,
        epsilon: size("epsilon", if_used(name, "epsilon", given.epsilon, base.epsilon)?, 1e-14)?,
        weight_decay: size("weightDecay", given.weight_decay.unwrap_or(base.weight_decay), 0.0)?,
        initial_accumulator: size("initialAccumulator", accumulator, 0.0)?,
    })
}

/// A setting that the optimiser would ignore is refused, unless it only repeats the default.
fn if_used<T: PartialEq>(name: OptimizerName, key: &str, given: Option<T>, base: T) -> Result<T> {
    match given {
        Some(value) if value != base && !name.settings().contains(&key) => {
            Err(Cause::Unused { by: name.name().into() }.at(key))
        }
        given => Ok(given.unwrap_or(base)),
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
