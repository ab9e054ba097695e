//! Rewrites a table's lines in the one strict dialect that the CSV reader is then given.
//!
//! That reader takes a one-byte separator, knows nothing of padding, counts only line feeds, and
//! lets an unclosed quote swallow the rest of the file. This pass makes up for each.

use super::TableFault;
use super::separator::{Separator, declared_mark};
use crate::limits;

/// ASCII's unit separator, which no typed text holds.
pub const DELIMITER: u8 = 0x1f;
/// Leaves room for titles and comments. The exact limit applies once those are known.
const MOST_ROWS: usize = limits::POINTS + 10_000;
/// A column costs far more memory than the single byte that makes one.
const MOST_COLUMNS: usize = 200_000;

/// Where a row stood in the file.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub line: usize,
    pub follows_blank: bool,
}

pub struct Lines<'a> {
    pub strict: String,
    /// One for each whole row of `strict`.
    pub origins: Vec<Origin>,
    rest: &'a str,
    line: usize,
    separator: Separator,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Lines<'a> {
        let strict = String::with_capacity(text.len() + 1);
        Lines { strict, origins: Vec::new(), rest: text, line: 1, separator }
    }

    pub fn rewrite(&mut self) -> Result<(), TableFault> {
        let mut follows_blank = false;
        while !self.rest.is_empty() {
            // Files that were joined end to end have a byte-order mark each.
            self.rest = self.rest.trim_start_matches('\u{feff}');
            let length = self.rest.bytes().position(is_line_end).unwrap_or(self.rest.len());
            let (line, after) = self.rest.split_at(length);
            let is_blank = line.bytes().all(|byte| b" \t,;|".contains(&byte));
            if is_blank || is_decoration(line) {
                self.rest = after;
            } else if self.origins.len() == MOST_ROWS {
                return Err(TableFault::TooManyRows { limit: limits::POINTS });
            } else {
                let origin = Origin { line: self.line, follows_blank };
                self.copy_row()?;
                self.origins.push(origin);
            }
            follows_blank = is_blank;
            self.rest = after_line_end(self.rest);
            self.line += 1;
        }
        Ok(())
    }

    fn copy_row(&mut self) -> Result<(), TableFault> {
        if self.separator == Separator::Mark('|') {
            // Markdown draws a border before the first cell.
            self.rest = self.rest.trim_start_matches(' ').strip_prefix('|').unwrap_or(self.rest);
        }
        for _ in 0..MOST_COLUMNS {
            self.copy_cell()?;
            let next = self.separator.strip(self.rest);
            self.rest = self.separator.skip_padding(next.unwrap_or(self.rest));
            if next.is_none() || (self.separator.is_spacing() && ends_line(self.rest)) {
                // The space keeps the reader from passing over a row that came out empty.
                self.strict.push_str(" \n");
                return Ok(());
            }
            self.strict.push(DELIMITER.into());
        }
        Err(TableFault::TooManyColumns { limit: MOST_COLUMNS })
    }

    fn copy_cell(&mut self) -> Result<(), TableFault> {
        self.rest = self.separator.skip_padding(self.rest);
        if self.rest.starts_with('"') {
            self.copy_quoted()?;
        }
        // Most cells are made of these alone, which never separate.
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'-';
        let length = self.rest.bytes().position(|byte| !is_plain(byte));
        let (plain, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        self.strict.push_str(plain);
        self.rest = rest;
        while let Some(character) = self.rest.chars().next() {
            if !character.is_ascii_alphanumeric() && self.ends_cell(self.rest) {
                break;
            }
            self.strict.push(if character == char::from(DELIMITER) { ' ' } else { character });
            self.rest = &self.rest[character.len_utf8()..];
        }
        Ok(())
    }

    fn copy_quoted(&mut self) -> Result<(), TableFault> {
        let unclosed = TableFault::UnclosedQuote { line: self.line };
        let Some(length) = quoted_length(self.rest) else { return Err(unclosed) };
        let (quoted, after) = self.rest.split_at(length);
        let line_ends = count_line_ends(quoted);
        // A quote that seems to close in mid-cell on a later line is really the next one opening.
        if line_ends > 0 && !self.ends_cell(after) && !self.ends_cell(after.trim_start_matches(' '))
        {
            return Err(unclosed);
        }
        self.strict.push_str(quoted);
        self.line += line_ends;
        self.rest = after;
        Ok(())
    }

    fn ends_cell(&self, text: &str) -> bool {
        ends_line(text) || self.separator.strip(text).is_some()
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

fn ends_line(text: &str) -> bool {
    text.bytes().next().is_none_or(is_line_end)
}

/// Python's CSV writer doubles the carriage return on Windows.
fn after_line_end(text: &str) -> &str {
    ["\n", "\r\n", "\r\r\n", "\r"].iter().find_map(|end| text.strip_prefix(end)).unwrap_or(text)
}

fn count_line_ends(mut text: &str) -> usize {
    let mut count = 0;
    while let Some(at) = text.bytes().position(is_line_end) {
        text = after_line_end(&text[at..]);
        count += 1;
    }
    count
}

/// The length of the quotation that starts `text`, within which a quote is written twice.
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 0;
    while text[length..].starts_with('"') {
        length += 2 + text[length + 1..].bytes().position(|byte| byte == b'"')?;
    }
    Some(length)
}

/// A ruled line, a code fence, or a note to Excel.
fn is_decoration(line: &str) -> bool {
    let is_ruled = line.bytes().all(|byte| b"-=:+| \t".contains(&byte))
        && ["--", "==", ":-", "-:", "|-", "| - "].iter().any(|stroke| line.contains(stroke));
    is_ruled || line.starts_with("```") || declared_mark(line).is_some()
}
