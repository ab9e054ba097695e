use super::product::Rows;
use super::{LANES, Lanes};

/// Copies the chosen `rows` of a table into a sheet, so that each column becomes a sheet row.
///
/// A table row is `chunks` vectors long. Spare lanes repeat the last row, which keeps them finite.
#[inline]
pub fn gather(table: &[Lanes], chunks: usize, rows: &[u32], sheet: &mut [Lanes]) {
    let width = rows.len().div_ceil(LANES);
    assert!(sheet.len() >= chunks * LANES * width);
    let sheet = Rows::writing(sheet, width * LANES);
    let (whole, rest) = rows.as_chunks::<LANES>();
    for chunk in 0..chunks {
        let (table, sheet) = (&table[chunk..], sheet.skip(chunk * LANES, 0));
        let copy = |v: usize, four: [u32; LANES]| {
            let samples = four.map(|row| table[row as usize * chunks]);
            for (i, column) in Lanes::transpose(samples).into_iter().enumerate() {
                // SAFETY: the sheet row is below chunks * LANES and v is below width.
                unsafe { sheet.set(i, v, column) };
            }
        };
        for (v, &four) in whole.iter().enumerate() {
            copy(v, four);
        }
        if let Some(last) = rest.len().checked_sub(1) {
            copy(whole.len(), [rest[0], rest[last.min(1)], rest[last], rest[last]]);
        }
    }
}
