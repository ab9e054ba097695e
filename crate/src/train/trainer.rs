//! The step loop: batches in order, each one forward, backward and then an update.

use super::early_stop::BestEpoch;
use super::{Batch, Budget, GradientMeter, TrainingData};
use crate::experiment::{
    Experiment, LayerWeights, Position, ScheduleName, Settings, Switch, Training, WeightEdit,
};
use crate::net::{Dropout, Network, OptimizerState, Pass, Penalty};
use crate::random::{Stream, shuffle_into};

/// A batch loss above this counts as divergence. It is far enough below the largest float that
/// the weights before it can still be scored on every point.
const RUNAWAY_LOSS: f64 = 1e32;

/// All that decides how a run goes on. A copy of it is a checkpoint.
#[derive(Clone)]
pub struct State {
    pub network: Network,
    pub optimizer: OptimizerState,
    pub training: Training,
    pub at: Position,
    /// Where the last step began.
    pub before: Position,
    /// How many of the run's changes have been made.
    pub applied: usize,
    /// Rows of this epoch that are behind it, and their summed loss.
    pub rows_done: usize,
    pub loss_sum: f64,
    /// Kept only under early stopping.
    pub best: Option<BestEpoch>,
}

impl State {
    pub fn new(experiment: &Experiment) -> Self {
        let (network, training) = (experiment.network(), experiment.training);
        Self {
            optimizer: training.optimizer.fresh_state(network.parameters.len()),
            network,
            training,
            at: Position::START,
            before: Position::START,
            applied: 0,
            rows_done: 0,
            loss_sum: 0.0,
            best: None,
        }
    }

    /// Makes a change that has been checked, apart from its points.
    pub fn apply(&mut self, change: &Settings) {
        let Self { network, optimizer, training, at, best, .. } = self;
        // Going back to an earlier best epoch would lose this change.
        *best = None;
        let before = training.optimizer.name;
        *training = training.with(change).expect("a checked change");
        // An optimiser that has not taken a step starts as one named in the config would.
        if training.optimizer.name != before || *at == Position::START {
            *optimizer = training.optimizer.fresh_state(network.parameters.len());
        }
        if let Some(weights) = &change.weights {
            LayerWeights::load(weights, network);
        }
        for &WeightEdit { layer, unit, input, value } in change.set_weights.iter().flatten() {
            network.weights_mut(layer)[[input, unit]] = value as f32;
        }
        for &Switch { layer, unit, on } in change.switches.iter().flatten() {
            let off = &mut network.layers[layer].off;
            off.retain(|&other| other != unit);
            off.extend((!on).then_some(unit));
        }
    }
}

/// The training rows, in the order in which an epoch takes them.
#[derive(Default)]
pub struct BatchOrder {
    shuffled: Vec<u32>,
    /// The epoch and the version of the points that it was shuffled for.
    made_for: (u32, u32),
}

impl BatchOrder {
    #[inline(always)]
    pub fn of<'a>(
        &'a mut self,
        epoch: u32,
        training: &Training,
        data: &'a TrainingData,
        seed: u64,
    ) -> &'a [u32] {
        let count = data.train.len();
        if !training.shuffle || training.batch_rows(count) == count {
            return &data.train;
        }
        if self.made_for != (epoch, data.version) {
            self.made_for = (epoch, data.version);
            self.shuffled.resize(count, 0);
            shuffle_into(&mut self.shuffled, &data.train, Stream::Order(epoch).open(seed));
        }
        &self.shuffled
    }
}

/// The rows that come after those that are done. Points may have been erased since the epoch began.
#[inline(always)]
pub fn next_rows(order: &[u32], rows_done: usize, size: usize) -> &[u32] {
    let start = rows_done.min(order.len() - 1);
    &order[start..order.len().min(start + size)]
}

pub enum Stop {
    Paused,
    /// With the epoch's mean loss, penalty included.
    EpochEnded(f64),
    /// With the last position whose weights were sound.
    Diverged(Position),
}

/// Working memory for training. Nothing in it outlasts a step, or it can be made again.
pub struct Trainer {
    pub pass: Pass,
    pub penalty: Penalty,
    seed: u64,
    meter: GradientMeter,
    order: BatchOrder,
}

impl Trainer {
    pub fn new(network: &Network, seed: u64) -> Self {
        Self {
            pass: Pass::new(network),
            penalty: Penalty::new(network),
            seed,
            meter: GradientMeter::new(network),
            order: BatchOrder::default(),
        }
    }

    /// Forgets a half-finished batch, whose gradient no longer belongs to the state.
    pub fn abandon_batch(&mut self) {
        self.meter.reset();
    }

    /// Trains until the epoch ends, or its batch `stop` is next, or the budget runs out.
    pub fn train(
        &mut self,
        state: &mut State,
        data: &TrainingData,
        stop: u32,
        budget: &mut Budget,
    ) -> Stop {
        let State { network, optimizer, training, .. } = state;
        let count = data.train.len();
        let size = training.batch_rows(count);
        let order = self.order.of(state.at.epoch, training, data, self.seed);
        // Copying the optimiser would take a tenth of the smallest epoch.
        let rule = match training.schedule.name {
            ScheduleName::Constant => &training.optimizer,
            _ => &training.optimizer_at(state.at.epoch),
        };
        let dropout = Dropout::new(training.dropout, self.seed, state.at.epoch);

        while state.at.batch < stop {
            let rows = next_rows(order, state.rows_done, size);
            let batch = Batch { examples: &data.examples, rows, loss: training.loss, dropout };
            let Some(mut loss) = self.meter.advance(network, &mut self.pass, batch, budget) else {
                return Stop::Paused;
            };
            loss += f64::from(self.penalty.apply(
                training.l1,
                training.l2,
                network,
                &mut self.meter.gradient,
            ));
            if loss.is_nan() || loss > RUNAWAY_LOSS {
                return Stop::Diverged(state.before);
            }
            if !rule.step(&mut network.parameters, &mut self.meter.gradient, optimizer) {
                return Stop::Diverged(state.at);
            }

            state.before = state.at;
            state.at.batch += 1;
            state.rows_done += rows.len();
            state.loss_sum += loss * rows.len() as f64;
            if state.rows_done >= count {
                let mean = state.loss_sum / state.rows_done as f64;
                (state.at, state.rows_done, state.loss_sum) =
                    (Position::epoch(state.at.epoch + 1), 0, 0.0);
                return Stop::EpochEnded(mean);
            }
        }
        Stop::Paused
    }
}
