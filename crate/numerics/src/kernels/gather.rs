use super::product::Rows;
use super::{LANES, Lanes, vectors_for};

/// Copies the chosen `rows` of a table into a sheet, so that each column becomes a sheet row.
///
/// A table row is `chunks` vectors long. Spare lanes repeat the last row, which keeps them finite.
#[inline]
pub fn gather(table: &[Lanes], chunks: usize, rows: &[u32], sheet: &mut [Lanes]) {
    let width = vectors_for(rows.len());
    assert!(chunks > 0 && sheet.len() >= chunks * LANES * width);
    let count = table.len() / chunks;
    let (table, sheet) =
        (Rows::reading(table, chunks * LANES), Rows::writing(sheet, width * LANES));
    let copy = |v: usize, four: [u32; LANES]| {
        assert!(four.iter().all(|&row| (row as usize) < count));
        for chunk in 0..chunks {
            // SAFETY: the table's rows were just checked. The sheet's are below chunks * LANES,
            // and v is below width.
            unsafe {
                let samples = four.map(|row| table.get(row as usize, chunk));
                for (i, column) in Lanes::transpose(samples).into_iter().enumerate() {
                    sheet.set(chunk * LANES + i, v, column);
                }
            }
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
