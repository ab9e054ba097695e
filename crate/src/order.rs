//! One sort for the whole crate, since each kind of item adds 2 KB to the download.

pub fn sorted(mut pairs: Vec<(u32, u32)>) -> Vec<(u32, u32)> {
    pairs.sort_unstable();
    pairs
}

/// A key that sorts as the float does.
pub fn key(value: f32) -> u32 {
    // Adding zero makes -0 the same as 0.
    let bits = (value + 0.0).to_bits();
    if bits >> 31 == 1 { !bits } else { bits | 1 << 31 }
}
