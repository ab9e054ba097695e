//! Recognises files that are valid text and yet no table, so that the message can say what to do.

use crate::problem::ForeignFormat;

const OPENING_BYTES: usize = 1024;

pub fn recognize(text: &str) -> Option<ForeignFormat> {
    let text = text.trim_start();
    let opening = &text.as_bytes()[..text.len().min(OPENING_BYTES)];
    let opens_with = |marks: &[&str]| {
        marks.iter().any(|mark| {
            opening.get(..mark.len()).is_some_and(|head| head.eq_ignore_ascii_case(mark.as_bytes()))
        })
    };
    if opens_with(&["PK\x03\x04"]) {
        Some(ForeignFormat::Workbook)
    } else if is_utf16(opening) {
        Some(ForeignFormat::Utf16)
    } else if opens_with(&["%PDF-", "{\\rtf"]) || is_binary(opening) {
        Some(ForeignFormat::Binary)
    } else if opens_with(&["<!doctype", "<!--", "<?xml", "<html", "<head>", "<meta ", "<table"]) {
        Some(ForeignFormat::Html)
    } else if is_json(text) {
        Some(ForeignFormat::Json)
    } else {
        None
    }
}

/// In UTF-16, digits and Latin letters have a zero for every other byte.
fn is_utf16(opening: &[u8]) -> bool {
    let halves = opening.chunks_exact(2).filter(|pair| (pair[0] == 0) != (pair[1] == 0));
    halves.count() * 3 > opening.len()
}

/// A few control characters turn up in real tables, as padding or as a terminal's colours.
fn is_binary(opening: &[u8]) -> bool {
    let is_odd = |byte: &&u8| byte.is_ascii_control() && !b"\t\n\r\x1b".contains(byte);
    opening.iter().filter(is_odd).count() > 2 + opening.len() / 10
}

/// One bracket is not enough, since a column may be called `[mm]`.
fn is_json(text: &str) -> bool {
    let opens = |bracket: char, next: &[char]| {
        text.strip_prefix(bracket).is_some_and(|rest| rest.trim_start().starts_with(next))
    };
    opens('{', &['"', '\'', '}']) || opens('[', &['{', '[', '"', ']'])
}
