//! The size of a layer, and how much memory its parameters and matrix products need.

use super::{LANES, Lanes, vectors_for};

/// The size of a dense layer. Its parameters are a weight matrix, `[input][unit]`, followed by a
/// row of biases.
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

    /// How many vectors its parameters take. They are padded with zeros, so that a row of four
    /// units or more can be read in whole vectors.
    #[inline(always)]
    pub fn vector_count(self) -> usize {
        let last_row = if self.units < LANES { self.units } else { self.vectors_per_row() * LANES };
        vectors_for(self.inputs * self.units + last_row)
    }

    /// How many vectors of scratch its products need, for matrices of this width.
    #[inline(always)]
    pub fn scratch_count(self, width: usize) -> usize {
        self.vectors_per_row() * LANES * width.max(LANES)
    }

    /// How many vectors it takes to hold one number for each unit.
    #[inline(always)]
    pub(super) fn vectors_per_row(self) -> usize {
        vectors_for(self.units)
    }

    /// Asserts that the slices are long enough for the layer, and returns the matrices' width.
    #[inline(always)]
    pub(super) fn check(
        self,
        parameters: &[Lanes],
        matrices: [&[Lanes]; 2],
        samples: usize,
    ) -> usize {
        let ([inputs, units], width) = (matrices, vectors_for(samples));
        assert!(self.inputs > 0 && self.units > 0 && samples > 0);
        assert!(parameters.len() >= self.vector_count());
        assert!(inputs.len() >= self.inputs * width && units.len() >= self.units * width);
        width
    }

    /// Whether the lanes should hold units instead of samples. One or two samples would leave most
    /// lanes idle, which is costly in a wide layer.
    #[inline(always)]
    pub(super) fn vectorizes_over_units(self, samples: usize) -> bool {
        samples <= 2 && self.units.min(self.inputs) >= 16
    }
}
