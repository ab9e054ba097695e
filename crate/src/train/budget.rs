//! A budget of work. Long jobs spend it block by block and pause when it runs out, so that the
//! core needs no clock and where a job pauses never affects its result.

use crate::net::{Examples, Loss, Network, Pass};

/// Counted in multiplies or their like. A laptop does about ten million in a millisecond.
pub struct Budget(i64);

impl Budget {
    pub const fn new(amount: usize) -> Self {
        Self(amount as i64)
    }

    pub const fn unlimited() -> Self {
        Self(i64::MAX)
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.0 <= 0
    }

    #[inline]
    pub fn spend(&mut self, amount: usize) {
        self.0 -= amount as i64;
    }
}

/// A forward pass over many rows, which can pause between blocks.
#[derive(Clone, Default)]
pub struct ForwardPasses {
    done: usize,
}

impl ForwardPasses {
    /// Calls `visit(pass, index of the block's first row, block)` after each block.
    /// Returns whether every row is done.
    pub fn advance(
        &mut self,
        network: &Network,
        pass: &mut Pass,
        (examples, rows): (&Examples, &[u32]),
        budget: &mut Budget,
        visit: &mut dyn FnMut(&mut Pass, usize, &[u32]),
    ) -> bool {
        for block in rows[self.done..].chunks(pass.capacity) {
            if budget.is_spent() {
                return false;
            }
            pass.forward(network, examples, block);
            visit(pass, self.done, block);
            self.done += block.len();
            budget.spend(pass.sample_cost * block.len());
        }
        true
    }
}

/// The mean loss over some rows, which can pause in the same way.
#[derive(Default)]
pub struct LossMeter {
    passes: ForwardPasses,
    pub loss: f64,
}

impl LossMeter {
    /// `min` turns an overflow, which may be NaN, into the largest float.
    #[inline(always)]
    pub fn finite(&self, penalty: f32) -> f32 {
        ((self.loss + f64::from(penalty)) as f32).min(f32::MAX)
    }

    /// Returns whether every row is done.
    #[inline(always)]
    pub fn advance(
        &mut self,
        (network, loss): (&Network, Loss),
        pass: &mut Pass,
        (examples, rows): (&Examples, &[u32]),
        budget: &mut Budget,
    ) -> bool {
        rows.is_empty()
            || self.passes.advance(network, pass, (examples, rows), budget, &mut |pass, _, _| {
                self.loss += f64::from(pass.loss(network, loss, rows.len()));
            })
    }
}
