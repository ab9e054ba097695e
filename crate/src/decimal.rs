//! Numbers as decimal text. Whatever is written here reads back as exactly the same number.

/// Digits, with perhaps a sign, a point and an exponent. Unlike `parse`, it takes no "inf" or "NaN".
pub fn read(text: &str) -> Option<f64> {
    let is_figure = |byte: u8| byte.is_ascii_digit() || b"+-.eE".contains(&byte);
    text.bytes().all(is_figure).then(|| text.parse().ok())?
}

/// The fewest digits, with an exponent only for the very large and the very small.
pub fn write(value: f64) -> String {
    let plain = value == 0.0 || (1e-6..1e21).contains(&value.abs());
    if plain { value.to_string() } else { format!("{value:e}") }
}

/// To this many significant digits.
pub fn rounded(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// The number with the fewest digits that narrows to this `f32`.
pub fn shortened(value: f32) -> f64 {
    // Reading as `f64` and then narrowing rounds twice, which in rare cases lands on a neighbour.
    let short = format!("{value:e}").parse().ok().filter(|&short: &f64| short as f32 == value);
    short.unwrap_or(value.into())
}
