use super::product::Rows;
use super::{LANES, Lanes, vectors_for};

/// Copies the chosen `rows` of a table into a matrix, transposed: each column becomes a row.
///
/// Padding lanes repeat the last chosen row, which keeps them finite.
#[inline]
pub fn gather(table: &[Lanes], vectors_per_row: usize, rows: &[u32], matrix: &mut [Lanes]) {
    let length = LANES * vectors_for(rows.len());
    for vector in 0..vectors_per_row {
        gather_four_columns(
            &table[vector..],
            vectors_per_row,
            rows,
            &mut matrix[vector * length..][..length],
        );
    }
}

/// Never inlined, so that its loop has all the registers to itself.
#[inline(never)]
fn gather_four_columns(table: &[Lanes], stride: usize, rows: &[u32], matrix: &mut [Lanes]) {
    let row_length = matrix.len();
    assert!(row_length == LANES * vectors_for(rows.len()));
    let matrix = Rows::writing(matrix, row_length);
    let copy = |v: usize, four: [u32; LANES]| {
        let samples = four.map(|row| table[row as usize * stride]);
        for (i, column) in Lanes::transpose(samples).into_iter().enumerate() {
            // SAFETY: the matrix has four rows, each with a vector for every four `rows`.
            unsafe { matrix.set(i, v, column) };
        }
    };
    let (whole, rest) = rows.as_chunks::<LANES>();
    for (v, &four) in whole.iter().enumerate() {
        copy(v, four);
    }
    if let Some(last) = rest.len().checked_sub(1) {
        copy(whole.len(), [rest[0], rest[last.min(1)], rest[last], rest[last]]);
    }
}
