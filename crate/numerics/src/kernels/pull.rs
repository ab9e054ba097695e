//! Carries deltas back through a layer's weights.

use super::dots::{dots, totals};
use super::product::{Product, Rows, STORE};
use super::turn::turn;
use super::{Dense, LANES, Lanes};

/// `pulled[i] = Σ_j kernel[i][j] deltas[j]`
///
/// The spare lanes of `deltas` must be zero, and those of `pulled` then are too.
#[inline]
pub fn pull_back(
    layer: Dense,
    parameters: &[Lanes],
    deltas: &[Lanes],
    pulled: &mut [Lanes],
    scratch: &mut [Lanes],
    samples: usize,
) {
    let width = layer.check(parameters, [pulled, deltas], samples);
    if layer.is_sparse(samples) {
        let by_units = if samples == 1 { by_units::<1> } else { by_units::<2> };
        // SAFETY: `check` has passed, and a sparse layer is wide.
        return unsafe { by_units(layer, parameters, deltas, pulled, scratch) };
    }
    let product = Product::<STORE> {
        weights: parameters.as_ptr().cast(),
        row_step: layer.units,
        depth_step: 1,
        depth: layer.units,
        source: Rows::reading(deltas, width * LANES),
        target: Rows::writing(pulled, width * LANES),
    };
    // SAFETY: `check` has held all three slices to the layer's size.
    unsafe { product.fill(layer.inputs, width) }
}

/// # Safety
/// `check` has passed, and there are four inputs and four units at least.
#[inline(never)]
unsafe fn by_units<const SAMPLES: usize>(
    layer: Dense,
    parameters: &[Lanes],
    deltas: &[Lanes],
    pulled: &mut [Lanes],
    scratch: &mut [Lanes],
) {
    let (kernel, deltas) =
        (Rows::reading(parameters, layer.units), turn(layer, deltas, 1, scratch));
    for tile in 0..layer.inputs.div_ceil(4) {
        // The last tile steps back to stay whole.
        let input = (4 * tile).min(layer.inputs - 4);
        // SAFETY: these are four of the kernel's rows, which are padded for whole vectors.
        let sums = unsafe { dots::<4, SAMPLES>(kernel.skip(input, 0), deltas, layer.chunks()) };
        for (pulled, sums) in pulled[input..][..4].iter_mut().zip(sums) {
            *pulled = totals(std::array::from_fn(|s| sums.get(s).copied().unwrap_or_default()));
        }
    }
}
