//! Inverted dropout, as in Keras: in training, each hidden output is either dropped or scaled up.
//!
//! Whether it is dropped is a hash of the epoch, the point and the neuron. So a mask can be worked
//! out again for any one point, and does not depend on how a batch is cut into blocks.

use crate::kernels::{LANES, Lanes, splat};
use crate::random::Stream;
use rand::Rng;
use wide::u32x4;

/// The masks of one epoch.
#[derive(Clone, Copy, Debug)]
pub struct Dropout {
    share: f32,
    key: u32,
}

impl Dropout {
    /// None if nothing is dropped.
    #[inline(always)]
    pub fn new(share: f64, seed: u64, epoch: u32) -> Option<Self> {
        let key = || Stream::Dropout(epoch).open(seed).next_u32();
        if share > 0.0 { Some(Self { share: share as f32, key: key() }) } else { None }
    }

    /// Fills a layer's mask, which has a row for each neuron and a column for each of these rows
    /// of the data, with 0 or 1 / (1 - share).
    pub fn write_mask(self, layer: usize, rows: &[u32], mask: &mut [Lanes]) {
        let width = rows.len().div_ceil(LANES);
        let (share, survivor) = (splat(self.share), splat(1.0 / (1.0 - self.share)));
        for (v, four) in rows.chunks(LANES).enumerate() {
            let four =
                u32x4::from_array(std::array::from_fn(|lane| four[lane.min(four.len() - 1)]));
            let points = mix(four ^ u32x4::splat(self.key));
            for (unit, row) in mask.chunks_exact_mut(width).enumerate() {
                let neuron = ((layer << 16 | unit) as u32).wrapping_mul(GOLDEN_RATIO);
                row[v] = survivor & uniform(mix(points + u32x4::splat(neuron))).simd_ge(share);
            }
        }
    }
}

const GOLDEN_RATIO: u32 = 0x9E37_79B9;

/// MurmurHash3's finaliser, after which every bit depends on every bit of `x`.
#[inline(always)]
fn mix(x: u32x4) -> u32x4 {
    let x = (x ^ (x >> 16)) * u32x4::splat(0x85EB_CA6B);
    let x = (x ^ (x >> 13)) * u32x4::splat(0xC2B2_AE35);
    x ^ (x >> 16)
}

/// From 0 to below 1: the top 23 bits become the fraction of a float between 1 and 2.
#[inline(always)]
fn uniform(bits: u32x4) -> Lanes {
    bytemuck::cast::<_, Lanes>((bits >> 9) | u32x4::splat(1f32.to_bits())) - Lanes::ONE
}
