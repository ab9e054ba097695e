//! The step loop: batches in order, each one forward, backward and then an update.

use super::{Budget, TrainingData};
use crate::experiment::{
    Experiment, LayerWeights, Position, Settings, Switch, Training, WeightEdit,
};
use crate::kernels::Lanes;
use crate::net::{Network, OptimizerState, Pass, Penalty};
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
        }
    }

    /// Makes a change that has been checked, apart from its points.
    pub fn apply(&mut self, change: &Settings) {
        let Self { network, optimizer, training, at, .. } = self;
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

/// The work of a step on this many samples, given that of one sample's forward pass. The backward
/// pass costs twice that, and a step's fixed part as much as a few samples.
#[inline]
pub fn step_cost(forward: usize, samples: usize) -> usize {
    3 * forward * (samples + 8)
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
    gradient: Vec<Lanes>,
    order: Vec<u32>,
    /// The epoch and the version of the points that `order` was shuffled for.
    order_for: (u32, u32),
    /// The part of a large batch that is done, when it was paused: rows, and their loss.
    partial: (usize, f64),
}

impl Trainer {
    pub fn new(network: &Network, seed: u64) -> Self {
        Self {
            pass: Pass::new(network),
            penalty: Penalty::new(network),
            seed,
            gradient: vec![Lanes::ZERO; network.parameters.len()],
            order: Vec::new(),
            order_for: (0, 0),
            partial: (0, 0.0),
        }
    }

    /// Forgets a half-finished batch, whose gradient no longer belongs to the state.
    pub fn abandon_batch(&mut self) {
        self.gradient.fill(Lanes::ZERO);
        self.partial = (0, 0.0);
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
        let shuffled = training.shuffle && size < count;
        if shuffled && self.order_for != (state.at.epoch, data.version) {
            self.order_for = (state.at.epoch, data.version);
            self.order.resize(count, 0);
            shuffle_into(
                &mut self.order,
                &data.train,
                Stream::Order(state.at.epoch).open(self.seed),
            );
        }
        let order = if shuffled { &self.order } else { &data.train };
        let sample_cost = network.cost();

        while state.at.batch < stop {
            // Points may have been erased since the epoch began.
            let start = state.rows_done.min(count - 1);
            let batch = &order[start..count.min(start + size)];
            let (mut done, mut loss) = std::mem::take(&mut self.partial);
            while done < batch.len() {
                if budget.is_spent() {
                    self.partial = (done, loss);
                    return Stop::Paused;
                }
                let block = &batch[done..batch.len().min(done + self.pass.capacity)];
                self.pass.forward(network, &data.examples, block);
                loss += f64::from(self.pass.loss(network, training.loss, batch.len()));
                self.pass.backward(network, &mut self.gradient);
                done += block.len();
                budget.spend(step_cost(sample_cost, block.len()));
            }
            loss += f64::from(self.penalty.apply(
                training.l1,
                training.l2,
                network,
                &mut self.gradient,
            ));
            if loss.is_nan() || loss > RUNAWAY_LOSS {
                return Stop::Diverged(state.before);
            }
            if !training.optimizer.step(&mut network.parameters, &mut self.gradient, optimizer) {
                return Stop::Diverged(state.at);
            }

            state.before = state.at;
            state.at.batch += 1;
            state.rows_done += batch.len();
            state.loss_sum += loss * batch.len() as f64;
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
