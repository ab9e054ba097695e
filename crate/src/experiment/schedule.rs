//! The learning rate by epoch, as Keras's `ExponentialDecay` and `CosineDecay` give it.

use super::Settings;
use super::formats::Word;
use crate::limits;
use crate::names::{Named, named};
use crate::problem::{Cause, Result, between, whole};
use std::f64::consts::PI;

named! {
    #[derive(tsify::Tsify)]
    ScheduleName {
        Constant = "constant",
        /// Falls at once, each time that `epochs` have passed.
        Step = "step",
        /// Falls by as much, but a little in every epoch.
        Exponential = "exponential",
        /// Falls along half a cosine wave, and then stays.
        Cosine = "cosine",
    }
}

impl Word for ScheduleName {}

/// Over `epochs` epochs, the rate falls to `factor` times what it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    pub name: ScheduleName,
    pub epochs: u32,
    pub factor: f64,
}

impl Schedule {
    pub fn new(name: ScheduleName) -> Self {
        Self { name, epochs: 50, factor: if name == ScheduleName::Cosine { 0.01 } else { 0.5 } }
    }

    /// The share of the learning rate that is used after this many whole epochs.
    pub fn share_at(self, epoch: u32) -> f64 {
        let periods = f64::from(epoch) / f64::from(self.epochs);
        match self.name {
            ScheduleName::Constant => 1.0,
            ScheduleName::Step => libm::pow(self.factor, periods.floor()),
            ScheduleName::Exponential => libm::pow(self.factor, periods),
            ScheduleName::Cosine => {
                let wave = (1.0 + libm::cos(PI * periods.min(1.0))) / 2.0;
                self.factor + (1.0 - self.factor) * wave
            }
        }
    }

    /// A schedule with a new name starts from its defaults.
    pub(super) fn with(self, given: &Settings) -> Result<Self> {
        let name = given.schedule.unwrap_or(self.name);
        let base = if name == self.name { self } else { Self::new(name) };
        let epochs = given.schedule_epochs.unwrap_or(base.epochs.into());
        let next = Self {
            name,
            epochs: whole("epochs", epochs, 1, limits::EPOCHS as usize)? as u32,
            factor: between("factor", given.schedule_factor.unwrap_or(base.factor), 0.0, 1.0)?,
        };
        if name == ScheduleName::Constant && next != base {
            let key = if next.epochs == base.epochs { "factor" } else { "epochs" };
            return Err(Cause::Unused { by: name.name().into() }.at(key));
        }
        Ok(next)
    }
}

impl Settings {
    /// A new cosine schedule that is given no length spans the run. The length is then written
    /// down, so that training on for longer does not alter the epochs behind.
    pub fn with_schedule_spanning(mut self, epochs: u32, present: ScheduleName) -> Self {
        if self.schedule == Some(ScheduleName::Cosine) && present != ScheduleName::Cosine {
            self.schedule_epochs.get_or_insert(epochs.max(1).into());
        }
        self
    }
}
