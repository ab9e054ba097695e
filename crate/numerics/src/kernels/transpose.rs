//! Transposes a matrix, so that lanes hold units instead of samples.

use super::product::Rows;
use super::{Dense, LANES, Lanes};

/// Writes the transpose into `scratch`: a row for each sample, padded with zeros to whole vectors.
#[inline(always)]
pub fn transpose(layer: Dense, matrix: &[Lanes], width: usize, scratch: &mut [Lanes]) -> Rows {
    assert!(matrix.len() >= layer.units * width && scratch.len() >= layer.scratch_count(width));
    let matrix = Rows::reading(matrix, width * LANES);
    let transposed = Rows::writing(scratch, layer.vectors_per_row() * LANES);
    let copy = |chunk: usize, rows: usize| {
        let four = matrix.offset(chunk * LANES, 0);
        for v in 0..width {
            // SAFETY: only rows below `units` are read, and only rows below LANES * width written.
            unsafe {
                let units =
                    std::array::from_fn(|i| if i < rows { four.get(i, v) } else { Lanes::ZERO });
                for (lane, sample) in Lanes::transpose(units).into_iter().enumerate() {
                    transposed.set(v * LANES + lane, chunk, sample);
                }
            }
        }
    };
    let (whole, rest) = (layer.units / LANES, layer.units % LANES);
    (0..whole).for_each(|chunk| copy(chunk, LANES));
    if rest > 0 {
        copy(whole, rest);
    }
    transposed
}
