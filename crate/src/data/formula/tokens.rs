//! Splits a formula into tokens, as it is typed on any keyboard or pasted from a document.

use super::{FormulaFault, Function, Operator};
use crate::decimal;
use crate::names::Named;
use std::f64::consts::{E, PI};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    Constant(f64),
    Input(usize),
    Function(Function),
    /// `min` or `max`
    Pair(Operator),
    Operator(Operator),
    Superscript(f64),
    Open,
    Close,
    Comma,
    End,
}

/// A fault, and the index of the character where it lies.
pub type Fault = (usize, FormulaFault);

const SYMBOLS: &[(&[&str], Token)] = &[
    (&["+"], Token::Operator(Operator::Add)),
    (&["-", "−", "–"], Token::Operator(Operator::Subtract)),
    (&["*", "×", "·", "⋅"], Token::Operator(Operator::Multiply)),
    (&["/", "÷"], Token::Operator(Operator::Divide)),
    (&["^", "**"], Token::Operator(Operator::Power)),
    (&["<"], Token::Operator(Operator::Less)),
    (&["<=", "≤"], Token::Operator(Operator::AtMost)),
    (&[">"], Token::Operator(Operator::Greater)),
    (&[">=", "≥"], Token::Operator(Operator::AtLeast)),
    (&["and", "&", "&&"], Token::Operator(Operator::And)),
    (&["or", "||"], Token::Operator(Operator::Or)),
    (&["min"], Token::Pair(Operator::Min)),
    (&["max"], Token::Pair(Operator::Max)),
    (&["pi", "π"], Token::Constant(PI)),
    (&["e"], Token::Constant(E)),
    (&["y"], Token::Input(1)),
    (&["²"], Token::Superscript(2.0)),
    (&["³"], Token::Superscript(3.0)),
    (&["("], Token::Open),
    (&[")"], Token::Close),
    (&[","], Token::Comma),
];

/// Each token with the index of its first character. The last is always `End`.
pub fn read(text: &str, inputs: usize) -> Result<Vec<(usize, Token)>, Fault> {
    let text: String = text.chars().map(plain).collect();
    let place = |rest: &str| text[..text.len() - rest.len()].chars().count();
    let mut rest = without_heading(&text).trim_start();
    let mut tokens = Vec::new();
    let is_letter = |character: char| character.is_ascii_alphabetic();
    while !rest.is_empty() {
        let (token, length) = next(rest).ok_or_else(|| {
            if !rest.starts_with(is_letter) {
                return (place(rest), FormulaFault::UnknownSymbol);
            }
            // Point at the start of the whole word, which may begin with a name that is known.
            let before = text[..text.len() - rest.len()].trim_end_matches(is_letter);
            (before.chars().count(), FormulaFault::UnknownName)
        })?;
        if matches!(token, Token::Input(index) if index >= inputs) {
            return Err((place(rest), FormulaFault::UnknownInput));
        }
        tokens.push((place(rest), token));
        rest = rest[length..].trim_start();
    }
    tokens.push((place(rest), Token::End));
    Ok(tokens)
}

/// Lower case, with full-width forms and subscripts as ASCII. One character stays one.
fn plain(character: char) -> char {
    let shifted = |from: char, to: char| character as u32 - from as u32 + to as u32;
    let code = match character {
        '！'..='～' => shifted('！', '!'),
        '₀'..='₉' => shifted('₀', '0'),
        _ => character as u32,
    };
    char::from_u32(code).unwrap_or(character).to_ascii_lowercase()
}

/// Drops a leading `y =` or `f(x) =`.
fn without_heading(text: &str) -> &str {
    match text.split_once('=') {
        Some((head, body)) if matches!(head.trim(), "y" | "z" | "f(x)" | "f(x,y)" | "f(x, y)") => {
            body
        }
        _ => text,
    }
}

/// The token that `text` starts with, and its length in bytes.
fn next(text: &str) -> Option<(Token, usize)> {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    if text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        let mut end = digits(0);
        if text[end..].starts_with('.') {
            end = digits(end + 1);
        }
        if text[end..].starts_with('e') {
            let start = end + 1 + usize::from(text[end + 1..].starts_with(['+', '-']));
            end = if digits(start) > start { digits(start) } else { end };
        }
        return Some((Token::Number(decimal::read(&text[..end])?), end));
    }
    if text.starts_with('x') {
        let end = digits(1);
        let number = if end == 1 { 1 } else { text[1..end].parse().unwrap_or(0usize) };
        return Some((Token::Input(number.wrapping_sub(1)), end));
    }
    let symbols = SYMBOLS.iter().flat_map(|&(names, token)| names.iter().map(move |&n| (n, token)));
    let functions = Function::ALL.iter().map(|&f| (f.name(), Token::Function(f)));
    let found = symbols.chain(functions).filter(|(name, _)| text.starts_with(name));
    found.map(|(name, token)| (token, name.len())).max_by_key(|&(_, length)| length)
}
