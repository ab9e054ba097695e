//! Matrix multiplication, of scalars by vectors, in tiles small enough to stay in registers.
//!
//! It uses raw pointers, since a bounds check for each multiply would halve the speed.

use super::{LANES, Lanes, splat};

// The epilogue says what to do with each finished sum.
/// Store the sum.
pub const STORE: u8 = 0;
/// Store the sum plus a bias, which is read from `weights` at k = `depth`.
pub const STORE_WITH_BIAS: u8 = 1;
/// Add the sum to what the target holds.
pub const ADD: u8 = 2;

/// Adding minus zero changes no float at all, so the compiler leaves that addition out.
pub const NEGATIVE_ZERO: Lanes = splat(-0.0);

/// A strided view of a matrix, read and written in vectors that need not be aligned.
#[derive(Clone, Copy)]
pub struct Rows {
    start: *mut f32,
    /// The distance from one row to the next, in floats.
    stride: usize,
}

impl Rows {
    #[inline(always)]
    pub fn reading(vectors: &[Lanes], stride: usize) -> Self {
        Self { start: vectors.as_ptr().cast_mut().cast(), stride }
    }

    #[inline(always)]
    pub fn writing(vectors: &mut [Lanes], stride: usize) -> Self {
        Self { start: vectors.as_mut_ptr().cast(), stride }
    }

    /// The submatrix that starts at this row and this vector.
    #[inline(always)]
    pub fn offset(self, rows: usize, vectors: usize) -> Self {
        Self { start: self.start.wrapping_add(rows * self.stride + vectors * LANES), ..self }
    }

    /// # Safety
    /// The vector lies in the slice that these rows were made from.
    #[inline(always)]
    pub unsafe fn get(self, row: usize, v: usize) -> Lanes {
        // SAFETY: as above.
        unsafe { self.offset(row, v).start.cast::<Lanes>().read_unaligned() }
    }

    /// # Safety
    /// As `get`, and the rows were made by `writing`.
    #[inline(always)]
    pub unsafe fn set(self, row: usize, v: usize, value: Lanes) {
        // SAFETY: as above.
        unsafe { self.offset(row, v).start.cast::<Lanes>().write_unaligned(value) }
    }
}

/// `target[r] = Σ_k weights[r * row_stride + k * depth_stride] * source[k]`, for k below `depth`.
#[derive(Clone, Copy)]
pub struct Product<const EPILOGUE: u8> {
    pub weights: *const f32,
    pub row_stride: usize,
    pub depth_stride: usize,
    pub depth: usize,
    pub source: Rows,
    pub target: Rows,
}

impl<const EPILOGUE: u8> Product<EPILOGUE> {
    /// A tile has up to eight accumulators, which hide an add's latency and still fit in registers.
    ///
    /// # Safety
    /// `source` holds `depth` rows (one at least) and `target` holds `rows`, each of `width`
    /// vectors, and `weights` has an entry for every pair of a target row and a source row.
    #[inline(always)]
    pub unsafe fn compute(self, rows: usize, width: usize) {
        // SAFETY: the tiles cover rows 0..rows and vectors 0..width, and no others.
        unsafe {
            let whole = width / 4 * 4;
            if whole > 0 {
                for pair in 0..rows / 2 {
                    self.row_of_tiles::<2>(2 * pair, whole);
                }
                if rows % 2 == 1 {
                    self.row_of_tiles::<1>(rows - 1, whole);
                }
            }
            match width % 4 {
                3 => self.column_of_tiles::<2, 3>(rows, whole),
                2 => self.column_of_tiles::<4, 2>(rows, whole),
                1 => self.column_of_tiles::<4, 1>(rows, whole),
                _ => {}
            }
        }
    }

    /// # Safety
    /// As `compute`, with `row + ROWS` rows and a width of `end`, which is a multiple of four.
    #[inline(always)]
    unsafe fn row_of_tiles<const ROWS: usize>(self, row: usize, end: usize) {
        for tile in 0..end / 4 {
            // SAFETY: as above.
            unsafe { self.tile::<ROWS, 4>(row, 4 * tile) };
        }
    }

    /// # Safety
    /// As `compute`, with a width of `v + VECTORS`.
    #[inline(always)]
    unsafe fn column_of_tiles<const ROWS: usize, const VECTORS: usize>(
        self,
        rows: usize,
        v: usize,
    ) {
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
    /// As `compute`, with `row + ROWS` rows and a width of `v + VECTORS`.
    #[inline(always)]
    unsafe fn tile<const ROWS: usize, const VECTORS: usize>(self, row: usize, v: usize) {
        // SAFETY: every offset is a row below `row + ROWS`, a vector below `v + VECTORS` and a
        // depth below `depth`; the biases, if they are read, lie at `depth` itself.
        unsafe {
            let mut rest = Self {
                weights: self.weights.add(row * self.row_stride),
                source: self.source.offset(0, v),
                ..self
            };
            let mut sums = [[NEGATIVE_ZERO; VECTORS]; ROWS];
            // Peeling off the first iteration saves an addition for each sum.
            rest.add_terms(&mut sums);
            for _ in 1..self.depth {
                rest.add_terms(&mut sums);
            }
            let target = self.target.offset(row, v);
            for (r, sums) in sums.iter().enumerate() {
                let bias = if EPILOGUE == STORE_WITH_BIAS { rest.weight(r) } else { NEGATIVE_ZERO };
                for (c, &sum) in sums.iter().enumerate() {
                    target.set(r, c, sum + if EPILOGUE == ADD { target.get(r, c) } else { bias });
                }
            }
        }
    }

    /// Adds the terms for the current k, and advances the pointers to the next.
    ///
    /// # Safety
    /// The current k is below `depth`, and has `ROWS` weights and `VECTORS` vectors.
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
        self.weights = self.weights.wrapping_add(self.depth_stride);
        self.source = self.source.offset(1, 0);
    }

    /// # Safety
    /// `weights` has an entry for this row at the current k.
    #[inline(always)]
    unsafe fn weight(self, row: usize) -> Lanes {
        // SAFETY: as above.
        splat(unsafe { *self.weights.add(row * self.row_stride) })
    }
}
