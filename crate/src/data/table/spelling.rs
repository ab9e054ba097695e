//! When two pieces of text say the same, and when one says nothing.

use std::collections::HashMap;

pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
}

pub fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => text,
        _ => text.trim_matches(is_blank),
    }
}

/// The text without differences of spacing or of Unicode form.
pub fn plain(text: &str) -> String {
    let mut plain = if text.is_ascii() { text.into() } else { nfkc(text) };
    plain.retain(|character| !is_blank(character));
    plain
}

/// Unicode's compatibility form. Every browser has its tables, which are 60 KB to download.
#[cfg(target_arch = "wasm32")]
fn nfkc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn nfkc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

/// Whether `word` is in a list written with a space between its entries.
pub fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| entry == word.as_bytes())
}

/// How people, statistics programs and spreadsheets write "no value". Letter case matters,
/// since Na is sodium.
pub fn is_missing(cell: &str) -> bool {
    const MARKS: &str = "NA N/A n/a n.a. <NA> NaN nan NAN NaT NULL null None \\N ? . - -- – —";
    const ERRORS: &str = "#N/A #NV #NAME? #¿NOMBRE? #NOM?";
    match cell.strip_prefix('#') {
        // Errors such as #DIV/0! are translated, and a column that is too narrow shows ####.
        Some(rest) => rest.ends_with(['!', '#']) || is_among(cell, ERRORS),
        None if cell.len() > 4 || cell.as_bytes().last().is_some_and(u8::is_ascii_digit) => false,
        None => cell.is_empty() || is_among(cell, MARKS),
    }
}

/// Numbers distinct texts from 0, in order of first appearance.
#[derive(Default)]
pub struct Distinct(HashMap<String, usize>);

impl Distinct {
    pub fn index(&mut self, text: &str) -> usize {
        if let Some(&index) = self.0.get(text) {
            return index;
        }
        let index = self.count();
        self.0.insert(text.to_owned(), index);
        index
    }

    pub fn is_new(&mut self, text: &str) -> bool {
        let before = self.count();
        self.index(text) == before
    }

    pub fn contains(&self, text: &str) -> bool {
        self.0.contains_key(text)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
