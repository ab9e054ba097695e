//! Inputs and targets as the network sees them, packed for quick gathering into batches.

use crate::kernels::{LANES, Lanes, scalars, scalars_mut};

/// Each row is the inputs, a 1 for the biases, the targets, and zeros up to a whole vector.
/// Two inputs and a target make exactly one vector.
#[derive(Clone)]
pub struct Examples {
    pub(super) inputs: usize,
    pub(super) outputs: usize,
    pub(super) vectors_per_row: usize,
    pub(super) table: Vec<Lanes>,
    count: usize,
}

type Fill<'a> = dyn FnMut(usize, &mut [f32], &mut [f32]) + 'a;

impl Examples {
    /// `fill(row, inputs, targets)` writes each row, whose numbers start as zeros.
    pub fn new(count: usize, inputs: usize, outputs: usize, fill: &mut Fill) -> Self {
        let vectors_per_row = Self::vectors_per_row(inputs, outputs);
        let mut table = vec![Lanes::ZERO; count * vectors_per_row];
        for (index, row) in table.chunks_exact_mut(vectors_per_row).enumerate() {
            let (x, rest) = scalars_mut(row).split_at_mut(inputs);
            rest[0] = 1.0;
            fill(index, x, &mut rest[1..=outputs]);
        }
        Self { inputs, outputs, vectors_per_row, table, count }
    }

    pub(super) fn vectors_per_row(inputs: usize, outputs: usize) -> usize {
        (inputs + 1 + outputs).div_ceil(LANES)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn inputs(&self, row: usize) -> &[f32] {
        &scalars(&self.table[row * self.vectors_per_row..])[..self.inputs]
    }

    pub fn targets(&self, row: usize) -> &[f32] {
        &scalars(&self.table[row * self.vectors_per_row..])[self.inputs + 1..][..self.outputs]
    }
}
