//! CSV that is safe to open in a spreadsheet.

use crate::decimal;
use crate::experiment::formats::Text;

#[derive(Default)]
pub struct Sheet {
    csv: String,
}

impl Sheet {
    pub fn text(&mut self, text: &str) {
        if decimal::read(text).is_some() {
            return self.cell(text);
        }
        let text = defused(text);
        match text.contains([',', ';', '"', '\t', '\r', '\n']) || text.trim() != text {
            true => self.cell(&format!("\"{}\"", text.replace('"', "\"\""))),
            false => self.cell(&text),
        }
    }

    /// Blank where there is no finite value.
    pub fn number(&mut self, value: f64) {
        self.cell(&if value.is_finite() { value.write() } else { String::new() });
    }

    /// With only the digits that a 32-bit float has.
    pub fn float(&mut self, value: f32) {
        self.number(decimal::shortened(value));
    }

    pub fn end_row(&mut self) {
        self.csv.pop();
        self.csv.push('\n');
    }

    /// Excel reads UTF-8 only after a byte-order mark.
    pub fn finish(self) -> String {
        if self.csv.is_ascii() { self.csv } else { ["\u{feff}", &self.csv].concat() }
    }

    fn cell(&mut self, cell: &str) {
        self.csv.extend([cell, ","]);
    }
}

/// Puts an apostrophe before whatever would start a formula. A spreadsheet that splits on
/// semicolons or tabs ignores our quotes, so a cell may also start after one, or after a line end.
fn defused(text: &str) -> String {
    let (mut safe, mut at_start) = (String::new(), true);
    for character in text.chars() {
        if at_start && "=+-@＝＋－＠".contains(character) {
            safe.push('\'');
        }
        safe.push(character);
        let skipped = character.is_whitespace() || character.is_control() || character == '"';
        at_start = matches!(character, ';' | '\t' | '\r' | '\n') || (at_start && skipped);
    }
    safe
}
