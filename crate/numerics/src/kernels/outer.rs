//! A layer's gradient: every input row dotted with every row of deltas.

use super::{Dense, LANES, Lanes};

/// `gradient[i][j] += Σ_samples inputs[i] deltas[j]`
///
/// `inputs` ends with an extra row of ones, whose products are the biases' gradients.
/// `scratch` needs `LANES` vectors for each unit.
#[inline]
pub fn add_outer_products(
    layer: Dense,
    inputs: &[Lanes],
    deltas: &[Lanes],
    gradient: &mut [Lanes],
    scratch: &mut [Lanes],
    width: usize,
) {
    let (rows, units) = (layer.inputs + 1, layer.units);
    layer.check(gradient.len() * LANES, inputs.len(), deltas.len(), width);
    assert!(inputs.len() >= rows * width && scratch.len() >= LANES * units);
    let mut strip = Strip {
        inputs: inputs.as_ptr(),
        deltas: deltas.as_ptr(),
        gradient: gradient.as_mut_ptr(),
        scratch: scratch.as_mut_ptr(),
        units,
        width,
    };
    // SAFETY: the sizes are checked above, and the strips cover `rows` rows and no more.
    unsafe {
        for _ in 0..rows / 4 {
            strip.add::<4>();
            strip.inputs = strip.inputs.add(4 * width);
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

/// Up to four rows of the gradient. Four rows are a whole number of vectors, whatever `units` is.
#[derive(Clone, Copy)]
struct Strip {
    inputs: *const Lanes,
    deltas: *const Lanes,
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
            let mut unit = 0;
            while unit + 2 <= self.units {
                self.tile::<ROWS, 2>(unit);
                unit += 2;
            }
            if unit < self.units {
                self.tile::<ROWS, 1>(unit);
            }
            let count = ROWS * self.units;
            for padding in count..count.next_multiple_of(LANES) {
                // Volatile, or the compiler turns these few stores into a slow call to memset.
                self.scratch.add(padding).write_volatile(Lanes::ZERO);
            }
            for i in 0..count.div_ceil(LANES) {
                *self.gradient.add(i) += totals(self.scratch.cast::<[Lanes; 4]>().add(i).read());
            }
        }
    }

    /// # Safety
    /// As `add`, with `unit + UNITS` at most `units`.
    #[inline(always)]
    unsafe fn tile<const ROWS: usize, const UNITS: usize>(self, unit: usize) {
        // SAFETY: every offset is a row below ROWS, a unit below `units` and a vector below `width`.
        unsafe {
            let deltas = self.deltas.add(unit * self.width);
            let mut sums = [[Lanes::ZERO; UNITS]; ROWS];
            std::hint::assert_unchecked(self.width > 0);
            for v in 0..self.width {
                let delta: [Lanes; UNITS] =
                    std::array::from_fn(|j| *deltas.add(j * self.width + v));
                for (i, sums) in sums.iter_mut().enumerate() {
                    let x = *self.inputs.add(i * self.width + v);
                    for (sum, delta) in sums.iter_mut().zip(delta) {
                        *sum += x * delta;
                    }
                }
            }
            for (i, sums) in sums.into_iter().enumerate() {
                self.scratch.add(i * self.units + unit).cast::<[Lanes; UNITS]>().write(sums);
            }
        }
    }
}

/// The total of each of four vectors.
#[inline(always)]
fn totals([a, b, c, d]: [Lanes; 4]) -> Lanes {
    let halve = |x: Lanes, y: Lanes| x.interleave_low(y) + x.interleave_high(y);
    halve(halve(a, c), halve(b, d))
}
