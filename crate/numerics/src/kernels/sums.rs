//! A layer's weighted sums.

use super::product::{Product, Rows, STORE, STORE_BIASED};
use super::{Dense, LANES, Lanes, scalars};

/// `sums[j] = Σ_i kernel[i][j] inputs[i] + bias[j]`
///
/// A sample's sums are the same, bit for bit, whatever other samples come with it.
#[inline]
pub fn weighted_sums(
    layer: Dense,
    parameters: &[Lanes],
    inputs: &[Lanes],
    sums: &mut [Lanes],
    scratch: &mut [Lanes],
    samples: usize,
) {
    let width = layer.check(parameters, [inputs, sums], samples);
    if layer.is_sparse(samples) {
        // SAFETY: `check` has passed, and a sparse layer is wide and has two samples at most.
        return unsafe { by_units(layer, parameters, inputs, sums, scratch, samples) };
    }
    let product = Product::<STORE_BIASED> {
        weights: parameters.as_ptr().cast(),
        row_step: 1,
        depth_step: layer.units,
        depth: layer.inputs,
        source: Rows::reading(inputs, width * LANES),
        target: Rows::writing(sums, width * LANES),
    };
    // SAFETY: `check` has held all three slices to the layer's size.
    unsafe { product.fill(layer.units, width) }
}

/// # Safety
/// `check` has passed, there are four units at least, and four samples at most.
#[inline(never)]
unsafe fn by_units(
    layer: Dense,
    parameters: &[Lanes],
    inputs: &[Lanes],
    sums: &mut [Lanes],
    scratch: &mut [Lanes],
    samples: usize,
) {
    let step = layer.chunks() * LANES;
    let product = Product::<STORE> {
        weights: inputs.as_ptr().cast(),
        row_step: 1,
        depth_step: LANES,
        depth: layer.inputs,
        source: Rows::reading(parameters, layer.units),
        target: Rows::writing(&mut scratch[..samples * layer.chunks()], step),
    };
    // SAFETY: the parameters are padded for whole vectors, and the scratch was just measured.
    unsafe { product.fill(samples, layer.chunks()) };
    let biases = &scalars(parameters)[layer.inputs * layer.units..layer.parameter_count()];
    let (first, last) = (scalars(scratch), &scalars(scratch)[(samples - 1) * step..]);
    for (((sum, &bias), &first), &last) in sums.iter_mut().zip(biases).zip(first).zip(last) {
        *sum = Lanes::from_array([first, last, last, last]) + bias;
    }
}
