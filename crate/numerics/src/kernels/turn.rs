//! Turns a sheet on its side, so that lanes hold units instead of samples.

use super::product::Rows;
use super::{Dense, LANES, Lanes};

/// Writes a row of `layer.chunks()` vectors for each lane of the sheet. Spare units are zero.
#[inline(always)]
pub fn turn(layer: Dense, sheet: &[Lanes], width: usize, scratch: &mut [Lanes]) -> Rows {
    assert!(sheet.len() >= layer.units * width && scratch.len() >= layer.scratch_count(width));
    let sheet = Rows::reading(sheet, width * LANES);
    let turned = Rows::writing(scratch, layer.chunks() * LANES);
    let copy = |chunk: usize, rows: usize| {
        let four = sheet.skip(chunk * LANES, 0);
        for v in 0..width {
            // SAFETY: only rows below `units` are read, and only rows below LANES * width written.
            unsafe {
                let units =
                    std::array::from_fn(|i| if i < rows { four.get(i, v) } else { Lanes::ZERO });
                for (lane, sample) in Lanes::transpose(units).into_iter().enumerate() {
                    turned.set(v * LANES + lane, chunk, sample);
                }
            }
        }
    };
    let (whole, rest) = (layer.units / LANES, layer.units % LANES);
    (0..whole).for_each(|chunk| copy(chunk, LANES));
    if rest > 0 {
        copy(whole, rest);
    }
    turned
}
