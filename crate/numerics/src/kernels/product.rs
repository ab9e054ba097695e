//! A layer's weights times a sheet, forwards and backwards, on one register tile.

use super::{Lanes, splat};

/// The size of a dense layer. Its parameters are a kernel, `[input][unit]`, and then a row of biases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dense {
    pub inputs: usize,
    pub units: usize,
}

impl Dense {
    #[inline(always)]
    pub fn parameter_count(self) -> usize {
        (self.inputs + 1) * self.units
    }

    #[inline(always)]
    pub(super) fn check(self, parameters: usize, inputs: usize, units: usize, width: usize) {
        assert!(self.inputs > 0 && width > 0 && parameters >= self.parameter_count());
        assert!(inputs >= self.inputs * width && units >= self.units * width);
    }
}

/// `sums[j] = bias[j] + Σ_i kernel[i][j] inputs[i]`
#[inline]
pub fn weighted_sums(
    layer: Dense,
    parameters: &[f32],
    inputs: &[Lanes],
    sums: &mut [Lanes],
    width: usize,
) {
    layer.check(parameters.len(), inputs.len(), sums.len(), width);
    let product = Product::<true> {
        weights: parameters.as_ptr(),
        stride: layer.units,
        depth: layer.inputs,
        source: inputs.as_ptr(),
        target: sums.as_mut_ptr(),
        width,
    };
    // SAFETY: `check` has held all three slices to the layer's size.
    unsafe { product.fill(layer.units) }
}

/// `pulled[i] = Σ_j kernel[i][j] deltas[j]`
#[inline]
pub fn pull_back(
    layer: Dense,
    parameters: &[f32],
    deltas: &[Lanes],
    pulled: &mut [Lanes],
    width: usize,
) {
    layer.check(parameters.len(), pulled.len(), deltas.len(), width);
    assert!(layer.units > 0);
    let product = Product::<false> {
        weights: parameters.as_ptr(),
        stride: layer.units,
        depth: layer.units,
        source: deltas.as_ptr(),
        target: pulled.as_mut_ptr(),
        width,
    };
    // SAFETY: `check` has held all three slices to the layer's size.
    unsafe { product.fill(layer.inputs) }
}

/// Raw pointers, since a bounds check for each multiply would halve the speed.
/// `FORWARD` reads the kernel by columns and adds the biases; otherwise it is read by rows.
#[derive(Clone, Copy)]
struct Product<const FORWARD: bool> {
    weights: *const f32,
    stride: usize,
    depth: usize,
    source: *const Lanes,
    target: *mut Lanes,
    width: usize,
}

impl<const FORWARD: bool> Product<FORWARD> {
    /// # Safety
    /// `source` holds `depth` rows (one at least), `target` holds `rows`, and `weights` joins them.
    #[inline(always)]
    unsafe fn fill(self, rows: usize) {
        // SAFETY: the strips cover rows 0..rows and no others.
        unsafe {
            let mut row = 0;
            while row + 4 <= rows {
                self.strip::<4>(row);
                row += 4;
            }
            match rows - row {
                3 => self.strip::<3>(row),
                2 => self.strip::<2>(row),
                1 => self.strip::<1>(row),
                _ => {}
            }
        }
    }

    /// # Safety
    /// As `fill`, with `row + ROWS` rows.
    #[inline(always)]
    unsafe fn strip<const ROWS: usize>(self, row: usize) {
        // SAFETY: the tiles cover vectors 0..width and no others.
        unsafe {
            let mut v = 0;
            // Eight running sums hide the time an add takes, and still fit in registers.
            while ROWS <= 2 && v + 4 <= self.width {
                self.tile::<ROWS, 4>(row, v);
                v += 4;
            }
            while v + 2 <= self.width {
                self.tile::<ROWS, 2>(row, v);
                v += 2;
            }
            if v < self.width {
                self.tile::<ROWS, 1>(row, v);
            }
        }
    }

    /// # Safety
    /// As `strip`, with `v + VECTORS` at most `width`.
    #[inline(always)]
    unsafe fn tile<const ROWS: usize, const VECTORS: usize>(self, row: usize, v: usize) {
        let (row_step, depth_step) = if FORWARD { (1, self.stride) } else { (self.stride, 1) };
        // SAFETY: every offset is a row below `row + ROWS`, a vector below `v + VECTORS` and a
        // depth below `depth`; going forward, the biases lie at `depth` itself.
        unsafe {
            let mut weights = self.weights.add(row * row_step);
            let mut source = self.source.add(v);
            let mut sums = [[Lanes::ZERO; VECTORS]; ROWS];
            if FORWARD {
                let biases = weights.add(self.depth * depth_step);
                for (r, sums) in sums.iter_mut().enumerate() {
                    *sums = [splat(*biases.add(r)); VECTORS];
                }
            }
            std::hint::assert_unchecked(self.depth > 0);
            for _ in 0..self.depth {
                let x = source.cast::<[Lanes; VECTORS]>().read();
                for (r, sums) in sums.iter_mut().enumerate() {
                    let weight = splat(*weights.add(r * row_step));
                    for (sum, x) in sums.iter_mut().zip(x) {
                        *sum += weight * x;
                    }
                }
                weights = weights.wrapping_add(depth_step);
                source = source.wrapping_add(self.width);
            }
            for (r, sums) in sums.into_iter().enumerate() {
                self.target.add((row + r) * self.width + v).cast::<[Lanes; VECTORS]>().write(sums);
            }
        }
    }
}
