//! The step loop: batches in order, each one forward, backward and then an update.

use super::{Corpus, Fuel};
use crate::config::{Position, Tuning};
use crate::kernels::Lanes;
use crate::net::{Memory, Network, Pass, Penalty};
use crate::random::{Stream, shuffle_into};

/// A batch loss above this counts as divergence. It is far enough below the largest float that
/// the weights before it can still be scored on every point.
const RUNAWAY_LOSS: f64 = 1e32;

/// All that decides how a run goes on. A copy of it is a checkpoint.
#[derive(Clone)]
pub struct State {
    pub network: Network,
    pub memory: Memory,
    pub tuning: Tuning,
    pub at: Position,
    /// Where the last step began.
    pub before: Position,
    /// How many of the run's changes have been made.
    pub applied: usize,
    /// Rows of this epoch that are behind it, and their summed loss.
    pub rows_done: usize,
    pub loss_sum: f64,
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

    /// Trains until the epoch ends, or its batch `stop` is next, or the fuel runs out.
    pub fn train(
        &mut self,
        state: &mut State,
        corpus: &Corpus,
        stop: u32,
        fuel: &mut Fuel,
    ) -> Stop {
        let State { network, memory, tuning, .. } = state;
        let count = corpus.train.len();
        let size = tuning.batch_rows(count);
        let shuffled = tuning.shuffle && size < count;
        if shuffled && self.order_for != (state.at.epoch, corpus.version) {
            self.order_for = (state.at.epoch, corpus.version);
            self.order.resize(count, 0);
            shuffle_into(
                &mut self.order,
                &corpus.train,
                Stream::Order(state.at.epoch).open(self.seed),
            );
        }
        let order = if shuffled { &self.order } else { &corpus.train };
        // Forward, backward and gradient; and a step's fixed part costs as much as a few samples.
        let (sample_cost, overhead) = (3 * network.cost(), 8);

        while state.at.batch < stop {
            // Points may have been erased since the epoch began.
            let start = state.rows_done.min(count - 1);
            let batch = &order[start..count.min(start + size)];
            let (mut done, mut loss) = std::mem::take(&mut self.partial);
            while done < batch.len() {
                if fuel.is_spent() {
                    self.partial = (done, loss);
                    return Stop::Paused;
                }
                let block = &batch[done..batch.len().min(done + self.pass.capacity)];
                self.pass.forward(network, &corpus.examples, block);
                loss += f64::from(self.pass.loss(network, tuning.loss, batch.len()));
                self.pass.backward(network, &mut self.gradient);
                done += block.len();
                fuel.spend(sample_cost * (block.len() + overhead));
            }
            loss +=
                f64::from(self.penalty.apply(tuning.l1, tuning.l2, network, &mut self.gradient));
            if loss.is_nan() || loss > RUNAWAY_LOSS {
                return Stop::Diverged(state.before);
            }
            if !tuning.optimizer.step(&mut network.parameters, &mut self.gradient, memory) {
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
