//! A layer's gradient: every input row dotted with every row of deltas.

use super::dots::{dots, totals};
use super::product::{ADD, Product, Rows};
use super::turn::turn;
use super::{Dense, LANES, Lanes, vectors_for};

/// `gradient[i][j] += Σ_samples inputs[i] deltas[j]`
///
/// `inputs` ends with an extra row of ones, whose products are the biases' gradients.
/// The spare lanes of `deltas` must be zero.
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
    if units >= LANES && is_worth_turning(layer, samples) {
        let product = Product::<ADD> {
            weights: inputs.as_ptr().cast(),
            row_step: width * LANES,
            depth_step: 1,
            depth: samples,
            source: turn(layer, deltas, width, scratch),
            target: Rows::writing(gradient, units),
        };
        // SAFETY: the sizes are checked above. A row's last vector may reach into the next row,
        // or into the padding, where it adds zeros.
        return unsafe { product.fill(rows, layer.chunks()) };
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
            strip.inputs = strip.inputs.skip(4, 0);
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

/// With samples in the lanes, each parameter's lanes must be totalled. With units in them, the
/// deltas must be turned first. Both costs are counted in multiply-adds.
#[inline(always)]
fn is_worth_turning(layer: Dense, samples: usize) -> bool {
    const TOTAL: usize = 4;
    const TURN: usize = 12;
    let (rows, width) = (layer.inputs + 1, vectors_for(samples));
    layer.chunks() * (rows * samples + TURN * width) < rows * layer.units * (width + TOTAL)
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
                *self.gradient.add(i) += totals(self.scratch.cast::<[Lanes; 4]>().add(i).read());
            }
        }
    }

    /// # Safety
    /// As `add`, with `unit + UNITS` at most `units`.
    #[inline(always)]
    unsafe fn tile<const ROWS: usize, const UNITS: usize>(self, unit: usize) {
        // SAFETY: every offset is a row below ROWS and a unit below `units`.
        unsafe {
            let sums = dots::<ROWS, UNITS>(self.inputs, self.deltas.skip(unit, 0), self.width);
            for (i, sums) in sums.into_iter().enumerate() {
                self.scratch.add(i * self.units + unit).cast::<[Lanes; UNITS]>().write(sums);
            }
        }
    }
}
