//! The gradient of the loss with respect to a layer's inputs.

use super::dot_products::{dot_products, horizontal_sums};
use super::product::{Product, Rows, STORE};
use super::transpose::transpose;
use super::{Dense, LANES, Lanes};

/// `gradients[i] = Σ_j weights[i][j] deltas[j]`
///
/// The padding lanes of `deltas` must be zero, and those of `gradients` then are too.
#[inline]
pub fn input_gradients(
    layer: Dense,
    parameters: &[Lanes],
    deltas: &[Lanes],
    gradients: &mut [Lanes],
    scratch: &mut [Lanes],
    samples: usize,
) {
    let width = layer.check(parameters, [gradients, deltas], samples);
    if layer.vectorizes_over_units(samples) {
        let over_units = if samples == 1 { over_units::<1> } else { over_units::<2> };
        // SAFETY: `check` has passed, and `vectorizes_over_units` is true only for a wide layer.
        return unsafe { over_units(layer, parameters, deltas, gradients, scratch) };
    }
    let product = Product::<STORE> {
        weights: parameters.as_ptr().cast(),
        row_stride: layer.units,
        depth_stride: 1,
        depth: layer.units,
        source: Rows::reading(deltas, width * LANES),
        target: Rows::writing(gradients, width * LANES),
    };
    // SAFETY: `check` has asserted that all three slices are long enough.
    unsafe { product.compute(layer.inputs, width) }
}

/// The same product with units in the lanes, for one or two samples.
///
/// # Safety
/// `check` has passed, and there are four inputs and four units at least.
#[inline(never)]
unsafe fn over_units<const SAMPLES: usize>(
    layer: Dense,
    parameters: &[Lanes],
    deltas: &[Lanes],
    gradients: &mut [Lanes],
    scratch: &mut [Lanes],
) {
    let (weights, deltas) =
        (Rows::reading(parameters, layer.units), transpose(layer, deltas, 1, scratch));
    for tile in 0..layer.inputs.div_ceil(4) {
        // The last tile overlaps the one before, so that it still has four rows.
        let input = (4 * tile).min(layer.inputs - 4);
        // SAFETY: these are four rows of the weights, which are padded for whole vectors.
        let sums = unsafe {
            dot_products::<4, SAMPLES>(weights.offset(input, 0), deltas, layer.vectors_per_row())
        };
        for (gradients, sums) in gradients[input..][..4].iter_mut().zip(sums) {
            *gradients =
                horizontal_sums(std::array::from_fn(|s| sums.get(s).copied().unwrap_or_default()));
        }
    }
}
