//! Turns a column of labels into classes, merging the spellings that mean the same.

use super::number::{Number, is_whole};
use super::spelling::{Distinct, is_missing, plain};
use crate::problem::clip;
use serde::Serialize;
use std::cmp::Ordering;
use tsify::Tsify;

/// `count` cells spelt `spelling` were put in the class `into`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Merge {
    pub spelling: String,
    pub into: String,
    pub count: usize,
}

pub struct Classes {
    pub labels: Vec<String>,
    /// For each cell, its place in `labels`, or `None` if it is missing.
    pub of_cells: Vec<Option<f64>>,
    pub merges: Vec<Merge>,
}

/// A cell of the column, with its value if it is a number.
pub type Label<'a> = (&'a str, Option<f64>);

struct Spelling<'a> {
    text: &'a str,
    plain: String,
    value: Option<f64>,
    count: usize,
    is_kept_apart: bool,
    /// The index of the spelling that stands for its class.
    leader: usize,
}

/// The error is the number of classes, when that is more than `limit`.
pub fn classify(cells: &[Label], keep_apart: &[String], limit: usize) -> Result<Classes, usize> {
    let (mut spellings, of_cells) = spellings(cells, keep_apart);
    merge(&mut spellings, same_meaning, |_, _| true);
    merge(&mut spellings, same_but_for_case, is_stray);

    let leaders = || (0..spellings.len()).filter(|&at| spellings[at].leader == at);
    if leaders().count() > limit {
        return Err(leaders().count());
    }
    let all_numbers = leaders().all(|at| spellings[at].value.is_some());
    let mut order: Vec<usize> = Vec::new();
    for at in leaders() {
        let precedes = |&other: &usize| compare(&spellings[other], &spellings[at], all_numbers);
        order.insert(order.partition_point(|other| precedes(other).is_lt()), at);
    }
    let labels: Vec<String> = order.iter().map(|&at| spellings[at].label()).collect();
    let class = |at: usize| order.iter().position(|&leader| leader == spellings[at].leader);
    let mut merges = Vec::new();
    for (at, spelling) in spellings.iter().enumerate() {
        if let Some(class) = class(at).filter(|_| spelling.leader != at) {
            let (into, count) = (clip(&labels[class]), spelling.count);
            merges.push(Merge { spelling: spelling.text.to_owned(), into, count });
        }
    }
    let of_cells = of_cells.iter().map(|&at| at.and_then(class).map(|at| at as f64)).collect();
    Ok(Classes { labels, of_cells, merges })
}

/// The distinct spellings, and which of them each cell has.
fn spellings<'a>(
    cells: &[Label<'a>],
    keep_apart: &[String],
) -> (Vec<Spelling<'a>>, Vec<Option<usize>>) {
    let mut kept_apart = Distinct::default();
    for spelling in keep_apart {
        kept_apart.index(spelling);
    }
    // Among words, None is an answer like any other. Beside a plus, so is a minus.
    let has_words = cells.iter().any(|&(text, value)| value.is_none() && !is_missing(text));
    let has_plus = cells.iter().any(|&(text, _)| text == "+");
    let is_class = |text: &str| match text {
        "" => false,
        "None" if has_words => true,
        "-" | "--" | "–" if has_plus => true,
        _ => !is_missing(text) || kept_apart.contains(text),
    };
    let mut seen = Distinct::default();
    let mut spellings = Vec::new();
    let mut of_cells = Vec::with_capacity(cells.len());
    for &(text, value) in cells {
        let index = is_class(text).then(|| seen.index(text));
        if let Some(leader) = index {
            if leader == spellings.len() {
                let (plain, is_kept_apart) = (plain(text), kept_apart.contains(text));
                spellings.push(Spelling { text, plain, value, count: 0, is_kept_apart, leader });
            }
            spellings[leader].count += 1;
        }
        of_cells.push(index);
    }
    (spellings, of_cells)
}

/// Joins the classes that share a key to the commonest of them, if `may_join` holds for each
/// one's size and the commonest one's.
fn merge(
    spellings: &mut [Spelling],
    key: fn(&Spelling) -> String,
    may_join: fn(usize, usize) -> bool,
) {
    let mut sizes = vec![0; spellings.len()];
    spellings.iter().for_each(|spelling| sizes[spelling.leader] += spelling.count);
    let mut keys = Distinct::default();
    let mut families: Vec<Vec<usize>> = Vec::new();
    for (at, spelling) in spellings.iter().enumerate() {
        if spelling.leader == at && !spelling.is_kept_apart {
            let family = keys.index(&key(spelling));
            families.resize(keys.count(), Vec::new());
            families[family].push(at);
        }
    }
    let mut joins: Vec<usize> = (0..spellings.len()).collect();
    for family in &families {
        let Some(&top) = family.iter().rev().max_by_key(|&&at| sizes[at]) else { continue };
        // Where AA and Aa are both common, case matters, and a rare aa is a class too.
        if family.iter().all(|&at| at == top || may_join(sizes[at], sizes[top])) {
            family.iter().for_each(|&at| joins[at] = top);
        }
    }
    spellings.iter_mut().for_each(|spelling| spelling.leader = joins[spelling.leader]);
}

/// Numbers go by value, so that 1 and 1.0 are one class. No plain text holds the key's space.
fn same_meaning(spelling: &Spelling) -> String {
    spelling.value.map_or_else(|| spelling.plain.clone(), |value| format!(" {}", value.to_bits()))
}

fn same_but_for_case(spelling: &Spelling) -> String {
    same_meaning(spelling).trim_end_matches(['.', '。']).to_lowercase()
}

fn is_stray(size: usize, commonest: usize) -> bool {
    size * 10 <= commonest || (size == 1 && commonest >= 4)
}

fn compare(one: &Spelling, other: &Spelling, by_value: bool) -> Ordering {
    let first = if by_value { one.value.partial_cmp(&other.value) } else { None };
    first.unwrap_or_else(|| one.plain.cmp(&other.plain)).then_with(|| one.text.cmp(other.text))
}

impl Spelling<'_> {
    /// The file's own spelling, except that 1.0 and NumPy's 1.000e+00 are called 1.
    fn label(&self) -> String {
        let is_bare = Number::read(self.text).is_some_and(|number| number.unit.is_empty());
        let is_padded = is_bare && self.text.contains(['.', ',']) && !self.is_kept_apart;
        match self.value {
            Some(value) if is_padded && is_whole(value) => (value as i64).to_string(),
            _ => self.text.to_owned(),
        }
    }
}
