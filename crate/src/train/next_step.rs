//! The step that a run will take next, worked out on copies by the code that takes it.

use super::trainer::{BatchOrder, next_rows};
use super::{Batch, Budget, GradientMeter, Run};
use crate::experiment::Position;
use crate::kernels::Lanes;
use crate::net::{Dropout, Network, Optimizer, OptimizerState, Pass};

pub struct NextStep {
    /// The batch.
    pub rows: Vec<u32>,
    pub dropout: Option<Dropout>,
    meter: GradientMeter,
    /// None until the batch's gradient is known, which for a large one takes several budgets.
    pub update: Option<Update>,
}

/// Each list is laid out like the parameters.
pub struct Update {
    /// The mean of the batch's gradients.
    pub mean: Vec<Lanes>,
    /// With the derivative of the penalty added.
    pub penalised: Vec<Lanes>,
    /// With the rate that the schedule gives.
    pub optimizer: Optimizer,
    /// The optimiser's memory before the step and after it.
    pub states: [OptimizerState; 2],
    pub network: Network,
}

impl NextStep {
    /// The run must have points to train on.
    pub fn new(run: &Run) -> Self {
        let (training, epoch, seed) = (run.training(), run.at().epoch, run.experiment.seed);
        let (mut order, size) = (BatchOrder::default(), training.batch_rows(run.data.train.len()));
        let order = order.of(epoch, training, &run.data, seed);
        Self {
            rows: next_rows(order, run.state.rows_done, size).to_vec(),
            dropout: Dropout::new(training.dropout, seed, epoch),
            meter: GradientMeter::new(run.network()),
            update: None,
        }
    }

    pub fn advance(&mut self, run: &Run, pass: &mut Pass, budget: &mut Budget) {
        let (training, examples) = (run.training(), &run.data.examples);
        let batch =
            Batch { examples, rows: &self.rows, loss: training.loss, dropout: self.dropout };
        if self.update.is_some() || self.meter.advance(run.network(), pass, batch, budget).is_none()
        {
            return;
        }
        let (mut network, optimizer) =
            (run.network().clone(), training.optimizer_at(run.at().epoch));
        let (mean, mut penalised) = (self.meter.gradient.clone(), self.meter.gradient.clone());
        run.trainer.penalty.apply(training.l1, training.l2, &network, &mut penalised);
        let (parameters, state) =
            optimizer.preview(&network.parameters, &penalised, &run.state.optimizer);
        network.parameters = parameters;
        let states = [run.state.optimizer.clone(), state];
        self.update = Some(Update { mean, penalised, optimizer, states, network });
    }
}

impl Run {
    /// Where the next step that trains on this row begins. None unless it is a training point.
    pub fn next_turn_of(&self, row: u32) -> Option<Position> {
        let (at, training, seed) = (self.at(), self.training(), self.experiment.seed);
        let (size, mut order) = (training.batch_rows(self.data.train.len()), BatchOrder::default());
        let done = self.state.rows_done.min(self.data.train.len().checked_sub(1)?);
        [(at, done), (Position::epoch(at.epoch + 1), 0)].into_iter().find_map(|(from, done)| {
            let ahead = &order.of(from.epoch, training, &self.data, seed)[done..];
            let place = ahead.iter().position(|&other| other == row)?;
            Some(Position { batch: from.batch + (place / size) as u32, ..from })
        })
    }
}
