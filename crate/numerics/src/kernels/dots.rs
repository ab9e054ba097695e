//! Dot products between rows of vectors, on register tiles.

use super::Lanes;
use super::product::{NOTHING, Rows};

/// Each of `left`'s rows dotted with each of `right`'s, as four partial sums: one from each lane.
///
/// # Safety
/// They hold `LEFT` and `RIGHT` rows of `width` vectors, and `width` is not zero.
#[inline(always)]
pub unsafe fn dots<const LEFT: usize, const RIGHT: usize>(
    left: Rows,
    right: Rows,
    width: usize,
) -> [[Lanes; RIGHT]; LEFT] {
    let mut sums = [[NOTHING; RIGHT]; LEFT];
    // SAFETY: as above. The first terms are taken apart, which spares an addition for each sum.
    unsafe {
        add_terms(&mut sums, left, right, 0);
        for v in 1..width {
            add_terms(&mut sums, left, right, v);
        }
    }
    sums
}

/// # Safety
/// As `dots`, with `v` below the width.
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

/// The total of each of four vectors.
#[inline(always)]
pub fn totals([a, b, c, d]: [Lanes; 4]) -> Lanes {
    let halve = |x: Lanes, y: Lanes| x.interleave_low(y) + x.interleave_high(y);
    halve(halve(a, c), halve(b, d))
}
