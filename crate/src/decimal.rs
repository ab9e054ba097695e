//! Reads decimal numbers. In wasm the host does it, since Rust's own reader is 12 KB of tables
//! that do not compress. Both round correctly, so they give the same bits.

use std::sync::OnceLock;

static HOSTS: OnceLock<fn(&str) -> f64> = OnceLock::new();

/// Supplies JavaScript's `Number`.
pub fn use_reader(read: fn(&str) -> f64) {
    HOSTS.get_or_init(|| read);
}

/// Digits, with perhaps a sign, a point and an exponent, and nothing else.
pub fn read(text: &str) -> Option<f64> {
    let is_figure = |byte: u8| byte.is_ascii_digit() || b"+-.eE".contains(&byte);
    if text.is_empty() || !text.bytes().all(is_figure) {
        return None;
    }
    match cfg!(target_arch = "wasm32") {
        true => HOSTS.get().map(|read| read(text)).filter(|value| !value.is_nan()),
        false => text.parse().ok(),
    }
}
