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
    let (sign, figures) = match text.as_bytes() {
        [b'-', rest @ ..] => (-1.0, rest),
        all => (1.0, all),
    };
    // Nearly every number in a table is short, and a call to the host takes far longer.
    if let Some(size) = short(figures) {
        return Some(sign * size);
    }
    let is_figure = |byte: u8| byte.is_ascii_digit() || b"+-.eE".contains(&byte);
    if text.is_empty() || !text.bytes().all(is_figure) {
        return None;
    }
    match cfg!(target_arch = "wasm32") {
        true => HOSTS.get().map(|read| read(text)).filter(|value| !value.is_nan()),
        false => text.parse().ok(),
    }
}

/// Up to 15 digits and a point. They and their power of ten are exact, so one division rounds right.
fn short(figures: &[u8]) -> Option<f64> {
    let (mut whole, mut digits, mut scale, mut step) = (0u64, 0, 1u64, 1);
    for &figure in figures {
        match figure {
            b'0'..=b'9' if digits < 15 => {
                (whole, digits, scale) =
                    (10 * whole + u64::from(figure - b'0'), digits + 1, scale * step);
            }
            b'.' if step == 1 => step = 10,
            _ => return None,
        }
    }
    (digits > 0).then(|| whole as f64 / scale as f64)
}
