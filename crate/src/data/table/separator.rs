//! Finds what separates the cells, by trying each candidate on the opening rows.

use super::grid::{Grid, Row};
use super::number::is_number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Mark(char),
    /// Any run of spaces and tabs.
    Spaces,
    /// A tab or several spaces, so that a cell may hold single ones.
    Gaps,
}

use Separator::{Gaps, Mark, Spaces};

/// The earlier wins a tie. Commas come late because they also occur in numbers and prose.
const CANDIDATES: [Separator; 8] =
    [Mark('\t'), Mark(';'), Mark('|'), Mark(','), Mark('，'), Mark('；'), Spaces, Gaps];
const SPACES: [char; 3] = [' ', '\t', '\u{3000}'];
const OPENING_BYTES: usize = 64_000;
/// Even when each is longer than that, a header and a row of data are tried.
const OPENING_LINES: usize = 3;
const MOST_OPENING_BYTES: usize = 2_000_000;

impl Separator {
    pub fn of(text: &str) -> Separator {
        if let Some(mark) = text.split(['\r', '\n']).next().and_then(declared_mark) {
            return Mark(mark);
        }
        let opening = opening(text);
        let mut best = (Mark(','), 0);
        for candidate in CANDIDATES {
            let occurs = match candidate {
                Mark(mark) => opening.contains(mark),
                Spaces | Gaps => opening.contains(SPACES),
            };
            let score = if occurs { score(opening, candidate) } else { 0 };
            if score > best.1 {
                best = (candidate, score);
            }
        }
        best.0
    }

    /// With these an empty cell leaves no trace, so a short row cannot be lined up.
    pub fn is_spacing(self) -> bool {
        matches!(self, Spaces | Gaps)
    }

    /// What follows the separator, if `text` starts with one.
    pub fn strip(self, text: &str) -> Option<&str> {
        match self {
            // Someone who types full-width commas types some narrow ones too.
            Mark('，') => text.strip_prefix(['，', ',']),
            Mark(mark) => {
                let mut rest = text.chars();
                (rest.next() == Some(mark)).then_some(rest.as_str())
            }
            Gaps if text.starts_with(' ') => text[1..].strip_prefix(SPACES),
            Spaces | Gaps => text.strip_prefix(SPACES),
        }
    }

    /// What follows the spaces that pad a cell.
    pub fn skip_padding(self, text: &str) -> &str {
        if text.as_bytes().first().is_some_and(u8::is_ascii_graphic) {
            return text;
        }
        text.trim_start_matches(|c| SPACES.contains(&c) && self != Mark(c))
    }
}

/// The mark in a line such as `sep=;`, which is written for Excel.
pub fn declared_mark(line: &str) -> Option<char> {
    let (key, rest) = line.trim_start_matches('"').split_at_checked(4)?;
    let mark = rest.chars().next().filter(|_| key.eq_ignore_ascii_case("sep="))?;
    (b",;|:\t".iter().any(|&known| mark == char::from(known))).then_some(mark)
}

fn opening(text: &str) -> &str {
    let text = (MOST_OPENING_BYTES..text.len()).find_map(|end| text.get(..end)).unwrap_or(text);
    let line_ends = text.bytes().enumerate().filter(|&(_, byte)| b"\r\n".contains(&byte));
    let end = line_ends.skip(2 * OPENING_LINES - 2).find(|&(at, _)| at > OPENING_BYTES);
    end.map_or(text, |(at, _)| &text[..at])
}

/// How well the rows of the best single width look like a table.
fn score(opening: &str, separator: Separator) -> usize {
    // A fault only ends the trial. It is reported if this separator wins.
    let grid = Grid::split_leniently(opening, separator);
    let mut by_width = Vec::new();
    for row in grid.rows().filter(|row| row.filled() > 1 && !row.is_comment(separator)) {
        by_width.resize(by_width.len().max(row.written() + 1), 0);
        by_width[row.written()] += score_row(row);
    }
    by_width.into_iter().max().unwrap_or(0)
}

fn score_row(row: Row) -> usize {
    const CELLS_TRIED: usize = 100;
    let (mut has_number, mut has_remnant) = (false, false);
    for cell in row.cells().take(CELLS_TRIED) {
        if is_number(cell) {
            has_number = true;
        } else {
            has_remnant |= is_badly_split(cell.as_bytes());
        }
    }
    2 + 2 * usize::from(has_number) - usize::from(has_remnant)
}

/// Whether another separator still clings to a digit, as when `1,5;2,5` is split at its commas.
fn is_badly_split(cell: &[u8]) -> bool {
    let clings = |mark: u8, digit: u8| b",;|\t".contains(&mark) && digit.is_ascii_digit();
    cell.windows(2).any(|pair| clings(pair[0], pair[1]) || clings(pair[1], pair[0]))
        || cell
            .windows(3)
            .any(|three| matches!(three, [b'0'..=b'9', b' ', b'0'..=b'9' | b'-' | b' ']))
}
