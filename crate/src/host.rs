//! Text routines that a browser has already. Rust's own would add 25 KB of tables to the download,
//! so the wasm borrows JavaScript's. Numbers are read and written exactly either way.

use std::sync::OnceLock;

pub struct Host {
    /// Unicode's NFKC.
    pub normalize: fn(&str) -> String,
    pub lowercase: fn(&str) -> String,
    /// NaN if the text is no number.
    pub read_number: fn(&str) -> f64,
    /// With this many significant digits, or else as few as read back the same.
    pub write_number: fn(f64, Option<u8>) -> String,
}

static HOST: OnceLock<Host> = OnceLock::new();

/// Only the first call counts.
pub fn install(host: Host) {
    HOST.get_or_init(|| host);
}

/// For native builds, such as the tests. It leaves Unicode forms as they are.
pub const STANDARD: Host = Host {
    normalize: str::to_owned,
    lowercase: str::to_lowercase,
    read_number: |text| text.parse().unwrap_or(f64::NAN),
    write_number: |value, digits| match digits {
        Some(digits) => format!("{value:.*e}", usize::from(digits) - 1),
        None if value == 0.0 || (1e-6..1e21).contains(&value.abs()) => value.to_string(),
        None => format!("{value:e}"),
    },
};

fn host() -> &'static Host {
    match HOST.get() {
        None if !cfg!(target_arch = "wasm32") => &STANDARD,
        host => host.expect("the wasm installs its host when it starts"),
    }
}

pub fn normalize(text: &str) -> String {
    if text.is_ascii() { text.into() } else { (host().normalize)(text) }
}

pub fn lowercase(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { (host().lowercase)(text) }
}

/// Digits, with perhaps a sign, a point and an exponent, and nothing else.
pub fn read_number(text: &str) -> Option<f64> {
    let (sign, figures) = match text.as_bytes() {
        [b'-', rest @ ..] => (-1.0, rest),
        all => (1.0, all),
    };
    // Nearly every number in a table is short, and a call to the host takes far longer.
    if let Some(size) = short(figures) {
        return Some(sign * size);
    }
    let is_figure = |byte: u8| byte.is_ascii_digit() || b"+-.eE".contains(&byte);
    let plain = !text.is_empty() && text.bytes().all(is_figure);
    plain.then(|| (host().read_number)(text)).filter(|value| !value.is_nan())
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

/// The shortest digits that read back as the same number, -0 included.
pub fn write_number(value: f64) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    [sign, &(host().write_number)(value.abs(), None).replace('+', "")].concat()
}

pub fn rounded(value: f64, digits: u8) -> f64 {
    read_number(&(host().write_number)(value, Some(digits))).unwrap_or(value).copysign(value)
}

/// The same `f32`, as the number with the fewest digits.
pub fn shortened(value: f32) -> f64 {
    let candidates = (6..=9).map(|digits| rounded(value.into(), digits));
    candidates.into_iter().find(|&short| short as f32 == value).unwrap_or(value.into())
}
