//! Copies of the state at some epochs' ends, from which any moment can be replayed.

use super::trainer::State;
use crate::experiment::Position;

const MOST_BYTES: usize = 24 << 20;
const MOST_CHECKPOINTS: usize = 512;
/// The work between checkpoints at first: about half a millisecond.
const FIRST_GAP: usize = 4_000_000;

pub struct Checkpoints {
    /// In order. Each was taken before the changes at its own position, and the first is the start.
    saved: Vec<State>,
    capacity: usize,
    /// In epochs. It doubles whenever the list fills, so memory stays flat however long the run.
    gap: u32,
    first_gap: u32,
}

impl Checkpoints {
    pub fn new(start: State, rows: usize) -> Self {
        let bytes = 3 * size_of_val(&start.network.parameters[..]);
        let epoch_cost = (3 * start.network.cost()).saturating_mul(rows.max(16));
        let gap = (FIRST_GAP / epoch_cost).max(1) as u32;
        let capacity = (MOST_BYTES / bytes).min(MOST_CHECKPOINTS);
        Self { saved: vec![start], capacity, gap, first_gap: gap }
    }

    /// Called at the end of each new epoch.
    #[inline]
    pub fn offer(&mut self, state: &State) {
        if state.at.epoch < self.saved[self.saved.len() - 1].at.epoch + self.gap {
            return;
        }
        self.saved.push(state.clone());
        if self.saved.len() > self.capacity {
            let mut keep = false;
            self.saved.retain(|_| {
                keep = !keep;
                keep
            });
            self.gap *= 2;
        }
    }

    /// The last one at or before `goal`.
    pub fn nearest(&self, goal: Position) -> &State {
        &self.saved[self.saved.partition_point(|state| state.at <= goal) - 1]
    }

    pub fn forget_after(&mut self, at: Position) {
        self.saved.retain(|state| state.at <= at);
        // A branch near the start of a long run deserves close checkpoints again.
        self.gap = self.gap.min(self.first_gap.max(2 * at.epoch / self.capacity as u32));
    }
}
