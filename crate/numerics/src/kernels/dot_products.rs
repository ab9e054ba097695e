//! Dot products between rows of vectors, on register tiles.

use super::Lanes;
use super::product::{NEGATIVE_ZERO, Rows};

/// Each of `left`'s rows dotted with each of `right`'s, as four partial sums: one from each lane.
///
/// # Safety
/// They hold `LEFT` and `RIGHT` rows of `width` vectors, and `width` is not zero.
#[inline(always)]
pub unsafe fn dot_products<const LEFT: usize, const RIGHT: usize>(
    left: Rows,
    right: Rows,
    width: usize,
) -> [[Lanes; RIGHT]; LEFT] {
    let mut sums = [[NEGATIVE_ZERO; RIGHT]; LEFT];
    // SAFETY: as above. Peeling off the first iteration saves an addition for each sum.
    unsafe {
        add_terms(&mut sums, left, right, 0);
        for v in 1..width {
            add_terms(&mut sums, left, right, v);
        }
    }
    sums
}

/// # Safety
/// As `dot_products`, with `v` below the width.
#[inline(always)]
unsafe fn add_terms<const LEFT: usize, const RIGHT: usize>(
    sums: &mut [[Lanes; RIGHT]; LEFT],
    left: Rows,
    right: Rows,
    v: usize,
) {
    for (i, sums) in sums.iter_mut().enumerate() {
        for (j, sum) in sums.iter_mut().enumerate() {
            // SAFETY: as above.
            *sum += unsafe { left.get(i, v) * right.get(j, v) };
        }
    }
}

/// Adds up the lanes of each of four vectors, and returns the four sums as one vector.
#[inline(always)]
pub fn horizontal_sums([a, b, c, d]: [Lanes; 4]) -> Lanes {
    let add_halves = |x: Lanes, y: Lanes| x.interleave_low(y) + x.interleave_high(y);
    add_halves(add_halves(a, c), add_halves(b, d))
}
