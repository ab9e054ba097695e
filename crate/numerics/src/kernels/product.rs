//! A matrix of single numbers times a matrix of vectors, on register tiles.
//!
//! Raw pointers, since a bounds check for each multiply would halve the speed.

use super::{LANES, Lanes, splat};

/// What becomes of each finished sum: it is stored as it is,
pub const STORE: u8 = 0;
/// stored with the weight that follows its row's last, which is a bias,
pub const STORE_BIASED: u8 = 1;
/// or added to what the target holds.
pub const ADD: u8 = 2;

/// Adding minus zero changes no float at all, so the compiler leaves that addition out.
pub const NOTHING: Lanes = splat(-0.0);

/// Rows of vectors, which need not be aligned.
#[derive(Clone, Copy)]
pub struct Rows {
    start: *mut f32,
    /// From one row to the next, in floats.
    step: usize,
}

impl Rows {
    #[inline(always)]
    pub fn reading(vectors: &[Lanes], step: usize) -> Self {
        Self { start: vectors.as_ptr().cast_mut().cast(), step }
    }

    #[inline(always)]
    pub fn writing(vectors: &mut [Lanes], step: usize) -> Self {
        Self { start: vectors.as_mut_ptr().cast(), step }
    }

    /// The part from this row and this vector on.
    #[inline(always)]
    pub fn skip(self, rows: usize, vectors: usize) -> Self {
        Self { start: self.start.wrapping_add(rows * self.step + vectors * LANES), ..self }
    }

    /// # Safety
    /// The vector lies in the slice that these rows were made from.
    #[inline(always)]
    pub unsafe fn get(self, row: usize, v: usize) -> Lanes {
        // SAFETY: as above.
        unsafe { self.skip(row, v).start.cast::<Lanes>().read_unaligned() }
    }

    /// # Safety
    /// As `get`, and the rows were made by `writing`.
    #[inline(always)]
    pub unsafe fn set(self, row: usize, v: usize, value: Lanes) {
        // SAFETY: as above.
        unsafe { self.skip(row, v).start.cast::<Lanes>().write_unaligned(value) }
    }
}

/// For each row r, the sum over k of `weights[r * row_step + k * depth_step] * source[k]`.
#[derive(Clone, Copy)]
pub struct Product<const FINISH: u8> {
    pub weights: *const f32,
    pub row_step: usize,
    pub depth_step: usize,
    pub depth: usize,
    pub source: Rows,
    pub target: Rows,
}

impl<const FINISH: u8> Product<FINISH> {
    /// Eight running sums hide the time that an add takes, and still fit in registers.
    ///
    /// # Safety
    /// `source` holds `depth` rows (one at least) and `target` holds `rows`, each of `width`
    /// vectors, and `weights` joins them.
    #[inline(always)]
    pub unsafe fn fill(self, rows: usize, width: usize) {
        // SAFETY: the tiles cover rows 0..rows and vectors 0..width, and no others.
        unsafe {
            let whole = width / 4 * 4;
            if whole > 0 {
                for pair in 0..rows / 2 {
                    self.across::<2>(2 * pair, whole);
                }
                if rows % 2 == 1 {
                    self.across::<1>(rows - 1, whole);
                }
            }
            match width % 4 {
                3 => self.down::<2, 3>(rows, whole),
                2 => self.down::<4, 2>(rows, whole),
                1 => self.down::<4, 1>(rows, whole),
                _ => {}
            }
        }
    }

    /// # Safety
    /// As `fill`, with `row + ROWS` rows and a width of `end`, which is a multiple of four.
    #[inline(always)]
    unsafe fn across<const ROWS: usize>(self, row: usize, end: usize) {
        for tile in 0..end / 4 {
            // SAFETY: as above.
            unsafe { self.tile::<ROWS, 4>(row, 4 * tile) };
        }
    }

    /// # Safety
    /// As `fill`, with a width of `v + VECTORS`.
    #[inline(always)]
    unsafe fn down<const ROWS: usize, const VECTORS: usize>(self, rows: usize, v: usize) {
        // SAFETY: the tiles cover rows 0..rows and no others.
        unsafe {
            for tile in 0..rows / ROWS {
                self.tile::<ROWS, VECTORS>(ROWS * tile, v);
            }
            match rows % ROWS {
                3 => self.tile::<3, VECTORS>(rows - 3, v),
                2 => self.tile::<2, VECTORS>(rows - 2, v),
                1 => self.tile::<1, VECTORS>(rows - 1, v),
                _ => {}
            }
        }
    }

    /// # Safety
    /// As `fill`, with `row + ROWS` rows and a width of `v + VECTORS`.
    #[inline(always)]
    unsafe fn tile<const ROWS: usize, const VECTORS: usize>(self, row: usize, v: usize) {
        // SAFETY: every offset is a row below `row + ROWS`, a vector below `v + VECTORS` and a
        // depth below `depth`; the biases, if they are read, lie at `depth` itself.
        unsafe {
            let mut rest = Self {
                weights: self.weights.add(row * self.row_step),
                source: self.source.skip(0, v),
                ..self
            };
            let mut sums = [[NOTHING; VECTORS]; ROWS];
            // The first terms are taken apart, which spares an addition for each sum.
            rest.add_terms(&mut sums);
            for _ in 1..self.depth {
                rest.add_terms(&mut sums);
            }
            let target = self.target.skip(row, v);
            for (r, sums) in sums.iter().enumerate() {
                let bias = if FINISH == STORE_BIASED { rest.weight(r) } else { NOTHING };
                for (c, &sum) in sums.iter().enumerate() {
                    target.set(r, c, sum + if FINISH == ADD { target.get(r, c) } else { bias });
                }
            }
        }
    }

    /// Adds the terms at the first depth, and moves on to the next.
    ///
    /// # Safety
    /// There is such a depth, with `ROWS` weights and `VECTORS` vectors.
    #[inline(always)]
    unsafe fn add_terms<const ROWS: usize, const VECTORS: usize>(
        &mut self,
        sums: &mut [[Lanes; VECTORS]; ROWS],
    ) {
        for (r, sums) in sums.iter_mut().enumerate() {
            for (c, sum) in sums.iter_mut().enumerate() {
                // SAFETY: as above.
                *sum += unsafe { self.weight(r) * self.source.get(0, c) };
            }
        }
        self.weights = self.weights.wrapping_add(self.depth_step);
        self.source = self.source.skip(1, 0);
    }

    /// # Safety
    /// There is such a row.
    #[inline(always)]
    unsafe fn weight(self, row: usize) -> Lanes {
        // SAFETY: as above.
        splat(unsafe { *self.weights.add(row * self.row_step) })
    }
}
