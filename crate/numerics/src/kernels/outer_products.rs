//! The gradient of a layer's weights and biases: every input row dotted with every row of deltas.

use super::dot_products::{dot_products, horizontal_sums};
use super::product::{ADD, Product, Rows};
use super::transpose::transpose;
use super::{Dense, LANES, Lanes, vectors_for};

/// `gradient[i][j] += Σ_samples inputs[i] deltas[j]`
///
/// `inputs` ends with an extra row of ones, whose products are the biases' gradients.
/// The padding lanes of `deltas` must be zero.
#[inline]
pub fn add_outer_products(
    layer: Dense,
    inputs: &[Lanes],
    deltas: &[Lanes],
    gradient: &mut [Lanes],
    scratch: &mut [Lanes],
    samples: usize,
) {
    let width = layer.check(gradient, [inputs, deltas], samples);
    let (rows, units) = (layer.inputs + 1, layer.units);
    assert!(inputs.len() >= rows * width && scratch.len() >= LANES * units);
    if units >= LANES && is_worth_transposing(layer, samples) {
        let product = Product::<ADD> {
            weights: inputs.as_ptr().cast(),
            row_stride: width * LANES,
            depth_stride: 1,
            depth: samples,
            source: transpose(layer, deltas, width, scratch),
            target: Rows::writing(gradient, units),
        };
        // SAFETY: the sizes are checked above. A row's last vector may reach into the next row,
        // or into the padding, where it adds zeros.
        return unsafe { product.compute(rows, layer.vectors_per_row()) };
    }
    let mut strip = Strip {
        inputs: Rows::reading(inputs, width * LANES),
        deltas: Rows::reading(deltas, width * LANES),
        gradient: gradient.as_mut_ptr(),
        scratch: scratch.as_mut_ptr(),
        units,
        width,
    };
    // SAFETY: the sizes are checked above, and the strips cover `rows` rows and no more.
    unsafe {
        for _ in 0..rows / 4 {
            strip.add::<4>();
            strip.inputs = strip.inputs.offset(4, 0);
            strip.gradient = strip.gradient.add(units);
        }
        match rows % 4 {
            3 => strip.add::<3>(),
            2 => strip.add::<2>(),
            1 => strip.add::<1>(),
            _ => {}
        }
    }
}

/// Chooses the cheaper layout. With samples in the lanes, each parameter needs a horizontal sum.
/// With units in the lanes, the deltas must be transposed first. Costs are in multiply-adds.
#[inline(always)]
fn is_worth_transposing(layer: Dense, samples: usize) -> bool {
    const HORIZONTAL_SUM_COST: usize = 4;
    const TRANSPOSE_COST: usize = 12;
    let (rows, width) = (layer.inputs + 1, vectors_for(samples));
    layer.vectors_per_row() * (rows * samples + TRANSPOSE_COST * width)
        < rows * layer.units * (width + HORIZONTAL_SUM_COST)
}

/// Up to four rows of the gradient. Four rows are a whole number of vectors, whatever `units` is.
#[derive(Clone, Copy)]
struct Strip {
    inputs: Rows,
    deltas: Rows,
    gradient: *mut Lanes,
    /// For each parameter, four partial sums: one from each lane.
    scratch: *mut Lanes,
    units: usize,
    width: usize,
}

impl Strip {
    /// # Safety
    /// `inputs` and `gradient` hold `ROWS` rows, `deltas` holds `units`, `scratch` holds four
    /// times `units` vectors, and `width` is not zero.
    #[inline(always)]
    unsafe fn add<const ROWS: usize>(self) {
        // SAFETY: the tiles cover units 0..units; the padding ends within 4 * units.
        unsafe {
            for pair in 0..self.units / 2 {
                self.tile::<ROWS, 2>(2 * pair);
            }
            if self.units % 2 == 1 {
                self.tile::<ROWS, 1>(self.units - 1);
            }
            let count = ROWS * self.units;
            for padding in count..count.next_multiple_of(LANES) {
                // Volatile, or the compiler turns these few stores into a slow call to memset.
                self.scratch.add(padding).write_volatile(Lanes::ZERO);
            }
            for i in 0..vectors_for(count) {
                *self.gradient.add(i) +=
                    horizontal_sums(self.scratch.cast::<[Lanes; 4]>().add(i).read());
            }
        }
    }

    /// # Safety
    /// As `add`, with `unit + UNITS` at most `units`.
    #[inline(always)]
    unsafe fn tile<const ROWS: usize, const UNITS: usize>(self, unit: usize) {
        // SAFETY: every offset is a row below ROWS and a unit below `units`.
        unsafe {
            let sums =
                dot_products::<ROWS, UNITS>(self.inputs, self.deltas.offset(unit, 0), self.width);
            for (i, sums) in sums.into_iter().enumerate() {
                self.scratch.add(i * self.units + unit).cast::<[Lanes; UNITS]>().write(sums);
            }
        }
    }
}
