//! Seeded randomness. Each purpose has a stream of its own, so that a new layer leaves the
//! points where they were. Links depend on every number drawn here.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rand_distr::StandardNormal;

pub type Random = Xoshiro256PlusPlus;

#[derive(Clone, Copy)]
pub enum Stream {
    Points,
    Noise,
    Split,
    /// The starting weights of one layer.
    Weights(usize),
    /// The batch order of one epoch, which therefore needs no memory of earlier epochs.
    Order(u32),
    /// What is only drawn on screen.
    Picture,
    /// The dropout masks of one epoch.
    Dropout(u32),
}

impl Stream {
    pub fn open(self, seed: u64) -> Random {
        // Epochs stay below 2^24, so no two streams of a seed share a key.
        let (purpose, index): (u64, u64) = match self {
            Self::Points => (0, 0),
            Self::Noise => (1, 0),
            Self::Split => (2, 0),
            Self::Weights(layer) => (3, layer as u64),
            Self::Order(epoch) => (4, epoch.into()),
            Self::Picture => (5, 0),
            Self::Dropout(epoch) => (6, epoch.into()),
        };
        Random::seed_from_u64(seed.rotate_left(32) ^ (purpose << 24 | index))
    }
}

pub fn normal(random: &mut Random) -> f64 {
    random.sample(StandardNormal)
}

pub fn uniform(random: &mut Random, low: f64, high: f64) -> f64 {
    low + (high - low) * random.random::<f64>()
}

/// Fills `order` with `rows` in a random order.
///
/// This runs every epoch, where a general shuffle would take as long as training a small network.
/// It is Fisher-Yates inside out, with each 64-bit draw serving two places.
#[inline(never)]
pub fn shuffle_into(order: &mut [u32], rows: &[u32], mut random: Random) {
    let order = &mut order[..rows.len()];
    let mut place = |i: usize, row: u32, draw: u32| {
        let j = ((u64::from(draw) * u64::from(i as u32 + 1)) >> 32) as usize;
        order[i] = order[j];
        order[j] = row;
    };
    let (pairs, odd) = rows.as_chunks();
    for (pair, &[first, second]) in pairs.iter().enumerate() {
        let draw = random.next_u64();
        place(2 * pair, first, draw as u32);
        place(2 * pair + 1, second, (draw >> 32) as u32);
    }
    if let &[last] = odd {
        place(rows.len() - 1, last, random.next_u64() as u32);
    }
}
