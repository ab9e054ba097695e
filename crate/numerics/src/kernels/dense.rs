//! The size of a layer, and the working memory that its products share.

use super::{LANES, Lanes, vectors_for};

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

    /// The room that its parameters take. They are padded with zeros, so that a row of four units
    /// or more can be read in whole vectors.
    #[inline(always)]
    pub fn vector_count(self) -> usize {
        let last_row = if self.units < LANES { self.units } else { self.chunks() * LANES };
        vectors_for(self.inputs * self.units + last_row)
    }

    /// How many vectors of scratch its products need, for sheets of this width.
    #[inline(always)]
    pub fn scratch_count(self, width: usize) -> usize {
        self.chunks() * LANES * width.max(LANES)
    }

    /// The vectors that one number for each unit fills.
    #[inline(always)]
    pub(super) fn chunks(self) -> usize {
        vectors_for(self.units)
    }

    /// Holds the slices to the layer's size, and returns the sheets' width.
    #[inline(always)]
    pub(super) fn check(
        self,
        parameters: &[Lanes],
        sheets: [&[Lanes]; 2],
        samples: usize,
    ) -> usize {
        let ([inputs, units], width) = (sheets, vectors_for(samples));
        assert!(self.inputs > 0 && self.units > 0 && samples > 0);
        assert!(parameters.len() >= self.vector_count());
        assert!(inputs.len() >= self.inputs * width && units.len() >= self.units * width);
        width
    }

    /// One or two samples leave most lanes idle, so a wide layer puts its units in them instead.
    #[inline(always)]
    pub(super) fn is_sparse(self, samples: usize) -> bool {
        samples <= 2 && self.units.min(self.inputs) >= 16
    }
}
