//! Reads one cell as a number, in each way that it can be meant.

use super::spelling::{is_among, is_blank, trim};
use super::{Decimal, date};
use crate::decimal;

const CURRENCIES: &str = "$ € £ ¥ ￥ ＄ ₹ ₩ ₽ ₺ ₪ ₫ ₱ ฿ R$ US$ USD EUR GBP CHF kr zł Kč 円 元 원";
/// A fixed list, since 1st and 3b are labels, and 5k is not five.
const MEASURES: &str = "% ％ ‰ ° °C °F ℃ mm cm m km m² ft in mg g kg lb lbs ml mL ms s min h";
/// The unit of a date.
pub const DATE: &str = "date";
/// No real number is longer, and the bound keeps long text from being searched.
const LONGEST: usize = 400;

#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    /// Its value if the decimal mark is a point. At least one of the two values is there.
    with_point: Option<f64>,
    with_comma: Option<f64>,
    /// The sign or abbreviation written beside it, which leaves the value alone: 45% is 45.
    pub unit: &'a str,
}

impl<'a> Number<'a> {
    pub fn read(cell: &'a str) -> Option<Number<'a>> {
        if cell.len() > LONGEST {
            return None;
        }
        if let Some(number) = Number::from_figures(cell, "") {
            return Some(number);
        }
        if let Some(year) = date::as_year(cell) {
            return Some(Number { with_point: Some(year), with_comma: Some(year), unit: DATE });
        }
        let (figures, unit) = undress(cell)?;
        Number::from_figures(&figures, unit)
    }

    fn from_figures(figures: &str, unit: &'a str) -> Option<Number<'a>> {
        let is_figure = |byte: u8| byte.is_ascii_digit() || b".,+-eE' ".contains(&byte);
        if !figures.bytes().all(is_figure) {
            return None;
        }
        let with_point = parse(figures, b'.');
        let has_mark = figures.bytes().any(|byte| byte == b'.' || byte == b',');
        let with_comma = if has_mark { parse(figures, b',') } else { with_point };
        with_point.or(with_comma).map(|_| Number { with_point, with_comma, unit })
    }

    /// The decimal mark that this number proves, as 1,5 does and 1,500 does not.
    pub fn proves(self) -> Option<Decimal> {
        match (self.with_point, self.with_comma) {
            (Some(_), None) => Some(Decimal::Point),
            (None, Some(_)) => Some(Decimal::Comma),
            _ => None,
        }
    }

    /// `None` if there are two readings and no `decimal` to choose between them.
    pub fn value(self, decimal: Option<Decimal>) -> Option<f64> {
        match (self.with_point, self.with_comma, decimal) {
            (Some(point), Some(comma), None) if point != comma => None,
            (point, comma, Some(Decimal::Comma)) => comma.or(point),
            (point, comma, _) => point.or(comma),
        }
    }

    /// Its value, if it is a whole number however it is read.
    pub fn whole(self) -> Option<f64> {
        self.value(None).filter(|&value| is_whole(value))
    }
}

pub fn is_number(cell: &str) -> bool {
    Number::read(cell).is_some()
}

pub fn is_whole(value: f64) -> bool {
    value == value as i64 as f64
}

/// Parses ASCII figures that have the given decimal mark, and perhaps grouped thousands.
fn parse(figures: &str, mark: u8) -> Option<f64> {
    let is_grouping = |byte: u8| byte != mark && b".,' ".contains(&byte);
    if figures.bytes().any(is_grouping) {
        let whole_end = figures.bytes().position(|byte| byte == mark).unwrap_or(figures.len());
        let (whole, fraction) = figures.split_at(whole_end);
        let grouping = whole.bytes().find(|&byte| is_grouping(byte))?;
        let digits = whole.strip_prefix(['+', '-']).unwrap_or(whole);
        if !is_grouped(digits, grouping) || !fraction.bytes().skip(1).all(|b| b.is_ascii_digit()) {
            return None;
        }
    } else if mark == b'.' {
        return decimal::read(figures);
    }
    let kept = figures.bytes().filter(|&byte| !is_grouping(byte));
    let pointed = kept.map(|byte| if byte == mark { '.' } else { char::from(byte) });
    decimal::read(&pointed.collect::<String>())
}

/// Whether the digits come in threes, or in twos before the last three as they do in India.
fn is_grouped(digits: &str, grouping: u8) -> bool {
    let mut groups = digits.as_bytes().split(|&byte| byte == grouping);
    let (Some(first), Some(last)) = (groups.next(), groups.next_back()) else { return false };
    (1..=3).contains(&first.len())
        && first[0] != b'0'
        && last.len() == 3
        && groups.all(|group| group.len() == 3 || (group.len() == 2 && grouping == b','))
        && digits.bytes().all(|byte| byte == grouping || byte.is_ascii_digit())
}

/// Splits a cell such as `−$1’200` or `(12,5 €)` into ASCII figures and a unit.
fn undress(cell: &str) -> Option<(String, &str)> {
    let cell = cell.trim_matches('\'');
    // Accountants write a negative amount in brackets.
    let bracketed = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let mut figures = String::from(if bracketed.is_some() { "-" } else { "" });
    let mut rest = bracketed.unwrap_or(cell);
    // Some ledgers write the minus last.
    if let Some(amount) = rest.strip_suffix('-').filter(|amount| amount.contains(['.', ','])) {
        figures.push('-');
        rest = amount;
    }
    if let Some(sign) = rest.chars().next().filter(|&first| matches!(to_ascii(first), '+' | '-')) {
        figures.push(to_ascii(sign));
        rest = trim(&rest[sign.len_utf8()..]);
    }
    let start = rest.find(|c| matches!(to_ascii(c), '0'..='9' | '.' | ',' | '-' | '+'))?;
    let (prefix, rest) = rest.split_at(start);
    let digits = rest.trim_end_matches(|c| !to_ascii(c).is_ascii_digit());
    let unit = match (trim(prefix), trim(&rest[digits.len()..])) {
        ("", "") => "",
        ("", unit) if is_among(unit, MEASURES) => unit,
        ("", unit) | (unit, "") if unit == "%" || is_among(unit, CURRENCIES) => unit,
        _ => return None,
    };
    figures.extend(digits.chars().map(to_ascii));
    Some((figures, unit))
}

/// Unicode's own normal forms would not do here: they turn 10² into 102.
fn to_ascii(character: char) -> char {
    let counted_from = |zero: char, ascii: u8| ascii + (character as u32 - zero as u32) as u8;
    match character {
        '！'..='～' => counted_from('！', b'!').into(),
        '\u{660}'..='\u{669}' => counted_from('\u{660}', b'0').into(), // Arabic
        '\u{6f0}'..='\u{6f9}' => counted_from('\u{6f0}', b'0').into(), // Persian
        '\u{966}'..='\u{96f}' => counted_from('\u{966}', b'0').into(), // Devanagari
        '\u{66b}' => '.',
        '−' | '–' | '‐' | '‑' => '-',
        '’' | '\u{66c}' => '\'',
        '\t' | '\n' => character,
        _ if is_blank(character) => ' ',
        _ => character,
    }
}
