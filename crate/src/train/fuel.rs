//! A budget of work. Long jobs spend it block by block and pause when it runs out, so that the
//! core needs no clock and where a job pauses never affects its result.

use crate::net::{Examples, Network, Pass};

/// Counted in multiplies or their like. A laptop does about ten million in a millisecond.
pub struct Fuel(i64);

impl Fuel {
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
pub struct Sweeper {
    done: usize,
}

impl Sweeper {
    /// Calls `visit(pass, index of the block's first row, block)` after each block.
    /// Returns whether every row is done.
    pub fn advance(
        &mut self,
        network: &Network,
        pass: &mut Pass,
        (examples, rows): (&Examples, &[u32]),
        fuel: &mut Fuel,
        visit: &mut dyn FnMut(&mut Pass, usize, &[u32]),
    ) -> bool {
        let cost = network.cost();
        for block in rows[self.done..].chunks(pass.capacity) {
            if fuel.is_spent() {
                return false;
            }
            pass.forward(network, examples, block);
            visit(pass, self.done, block);
            self.done += block.len();
            fuel.spend(cost * block.len());
        }
        true
    }
}
