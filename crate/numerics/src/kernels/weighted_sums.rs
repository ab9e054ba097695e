//! A layer's weighted sums.

use super::product::{Product, Rows, STORE, STORE_WITH_BIAS};
use super::{Dense, LANES, Lanes, scalars};

/// `sums[j] = Σ_i weights[i][j] inputs[i] + bias[j]`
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
    if layer.vectorizes_over_units(samples) {
        // SAFETY: `check` has passed, and this branch has a wide layer and two samples at most.
        return unsafe { over_units(layer, parameters, inputs, sums, scratch, samples) };
    }
    let product = Product::<STORE_WITH_BIAS> {
        weights: parameters.as_ptr().cast(),
        row_stride: 1,
        depth_stride: layer.units,
        depth: layer.inputs,
        source: Rows::reading(inputs, width * LANES),
        target: Rows::writing(sums, width * LANES),
    };
    // SAFETY: `check` has asserted that all three slices are long enough.
    unsafe { product.compute(layer.units, width) }
}

/// The same product with units in the lanes, for one or two samples.
///
/// # Safety
/// `check` has passed, there are four units at least, and four samples at most.
#[inline(never)]
unsafe fn over_units(
    layer: Dense,
    parameters: &[Lanes],
    inputs: &[Lanes],
    sums: &mut [Lanes],
    scratch: &mut [Lanes],
    samples: usize,
) {
    let stride = layer.vectors_per_row() * LANES;
    let product = Product::<STORE> {
        weights: inputs.as_ptr().cast(),
        row_stride: 1,
        depth_stride: LANES,
        depth: layer.inputs,
        source: Rows::reading(parameters, layer.units),
        target: Rows::writing(&mut scratch[..samples * layer.vectors_per_row()], stride),
    };
    // SAFETY: the parameters are padded for whole vectors, and slicing checked the scratch's size.
    unsafe { product.compute(samples, layer.vectors_per_row()) };
    let biases = &scalars(parameters)[layer.inputs * layer.units..layer.parameter_count()];
    let (first, last) = (scalars(scratch), &scalars(scratch)[(samples - 1) * stride..]);
    for (((sum, &bias), &first), &last) in sums.iter_mut().zip(biases).zip(first).zip(last) {
        *sum = Lanes::from_array([first, last, last, last]) + bias;
    }
}
