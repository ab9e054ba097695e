//! Values and formulas as Python source.

use crate::data::{Formula, Function, Operator};
use crate::experiment::formats::Text;
use crate::names::Named;
use std::f64::consts::{E, PI};

/// A string literal. Only ASCII, letters and digits appear as themselves, so that nothing in a
/// name can end the literal or reorder the source on screen.
pub fn text(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            _ if matches!(character, ' '..='~') || is_letter(character) => {
                literal.push(character);
            }
            ..='\u{ffff}' => literal += &format!("\\u{:04x}", character as u32),
            _ => literal += &format!("\\U{:08x}", character as u32),
        }
    }
    literal + "\""
}

/// Latin, Greek, Cyrillic, kana, Chinese and Korean letters. Any other is escaped, which is as right.
fn is_letter(character: char) -> bool {
    matches!(character, 'À'..='ɏ' | 'Α'..='ԯ' | 'ぁ'..='ヺ' | '一'..='\u{9fff}' | '가'..='힣')
}

pub fn number(value: f64) -> String {
    match value {
        PI => "np.pi".into(),
        E => "np.e".into(),
        _ if value.is_finite() => value.write(),
        _ => format!("float(\"{}\")", value.write()),
    }
}

/// With a point even when it is whole, so that an array of them holds floats.
pub fn float(value: f64) -> String {
    let text = value.write();
    if text.contains(['.', 'e']) { text } else { text + ".0" }
}

pub fn boolean(value: bool) -> String {
    (if value { "True" } else { "False" }).into()
}

pub fn list(items: &mut dyn Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

/// How tightly an expression holds together in Python.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}

/// A NumPy expression in the arrays `x1`, `x2`, ...
pub fn formula(formula: &Formula) -> String {
    operand(formula, Binding::Sum)
}

fn operand(formula: &Formula, needed: Binding) -> String {
    let (source, binding) = match formula {
        Formula::Input(index) => (format!("x{}", index + 1), Binding::Atom),
        Formula::Negate(inner) => (format!("-{}", operand(inner, Binding::Sign)), Binding::Sign),
        Formula::Call(function, inner) => (call(*function, inner), Binding::Atom),
        Formula::Binary(operator, sides) if formula.inputs() > 0 => binary(*operator, sides),
        // Worked out here, since Python's own numbers raise errors where arrays give infinities.
        Formula::Binary(..) | Formula::Number(_) => {
            let value = formula.value(&[]);
            (number(value), if value.is_sign_negative() { Binding::Sign } else { Binding::Atom })
        }
    };
    if binding < needed { format!("({source})") } else { source }
}

fn call(function: Function, inner: &Formula) -> String {
    let name = match function {
        Function::Atan => "arctan",
        Function::Ln => "log",
        _ => function.name(),
    };
    format!("np.{name}({})", formula(inner))
}

fn binary(operator: Operator, [left, right]: &[Formula; 2]) -> (String, Binding) {
    use Binding::*;
    let infix = |symbol: &str, binding, [before, after]: [Binding; 2]| {
        (format!("{} {symbol} {}", operand(left, before), operand(right, after)), binding)
    };
    let pair = |name: &str| (format!("np.{name}({}, {})", formula(left), formula(right)), Atom);
    let rule = |symbol| (format!("1.0 * ({})", infix(symbol, Sum, [Sum, Sum]).0), Product);
    match operator {
        Operator::Add => infix("+", Sum, [Sum, Product]),
        Operator::Subtract => infix("-", Sum, [Sum, Product]),
        Operator::Multiply | Operator::And => infix("*", Product, [Product, Sign]),
        Operator::Divide => infix("/", Product, [Product, Sign]),
        Operator::Power => infix("**", Power, [Atom, Sign]),
        Operator::Min => pair("minimum"),
        Operator::Max | Operator::Or => pair("maximum"),
        Operator::Less => rule("<"),
        Operator::AtMost => rule("<="),
        Operator::Greater => rule(">"),
        Operator::AtLeast => rule(">="),
    }
}
