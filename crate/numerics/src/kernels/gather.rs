use super::product::Rows;
use super::{LANES, Lanes, vectors_for};

/// Copies the chosen `rows` of a table into a sheet, so that each column becomes a sheet row.
///
/// A table row is `chunks` vectors long. Spare lanes repeat the last row, which keeps them finite.
#[inline]
pub fn gather(table: &[Lanes], chunks: usize, rows: &[u32], sheet: &mut [Lanes]) {
    let room = LANES * vectors_for(rows.len());
    for chunk in 0..chunks {
        gather_four_columns(&table[chunk..], chunks, rows, &mut sheet[chunk * room..][..room]);
    }
}

/// A function apart, so that its loop has the registers to itself.
#[inline(never)]
fn gather_four_columns(table: &[Lanes], step: usize, rows: &[u32], sheet: &mut [Lanes]) {
    let row_length = sheet.len();
    assert!(row_length == LANES * vectors_for(rows.len()));
    let sheet = Rows::writing(sheet, row_length);
    let copy = |v: usize, four: [u32; LANES]| {
        let samples = four.map(|row| table[row as usize * step]);
        for (i, column) in Lanes::transpose(samples).into_iter().enumerate() {
            // SAFETY: the sheet has four rows, each with a vector for every four `rows`.
            unsafe { sheet.set(i, v, column) };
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
