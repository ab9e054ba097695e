//! Formulas that people type, such as `6x - 4` or `x1^2 + x2^2 < 1`.

mod parser;
mod tokens;

use crate::limits;
use crate::names::named;
use crate::problem::{Cause, FormulaFault, Result, at_most};

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(f64),
    Input(usize),
    Negate(Box<Formula>),
    Call(Function, Box<Formula>),
    Binary(Operator, Box<[Formula; 2]>),
}

named! {
    Function {
        Abs = "abs",
        Atan = "atan",
        Ceil = "ceil",
        Cos = "cos",
        Exp = "exp",
        Floor = "floor",
        Ln = "ln",
        Log = "log",
        Log10 = "log10",
        Sign = "sign",
        Sin = "sin",
        Sqrt = "sqrt",
        Tan = "tan",
        Tanh = "tanh",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

impl Formula {
    /// Reads a formula in at most this many inputs.
    pub fn parse(text: &str, inputs: usize) -> Result<Self> {
        let limit = limits::FORMULA_CHARACTERS;
        at_most("", text.chars().take(limit + 1).count(), limit)?;
        tokens::read(text, inputs)
            .and_then(|tokens| parser::parse(&tokens))
            .map_err(|(place, fault)| Cause::Formula { text: text.into(), place, fault }.at(""))
    }

    /// The value at `x`, or NaN where there is none. A rule is 1 where it holds, and otherwise 0.
    pub fn value(&self, x: &[f64]) -> f64 {
        match self {
            Self::Number(value) => *value,
            Self::Input(index) => x[*index],
            Self::Negate(inner) => -inner.value(x),
            Self::Call(function, inner) => function.apply(inner.value(x)),
            Self::Binary(operator, sides) => operator.apply(sides[0].value(x), sides[1].value(x)),
        }
    }

    /// How comfortably a rule holds: positive where it does, and zero on its boundary.
    pub fn margin(&self, x: &[f64]) -> f64 {
        use Operator::*;
        let Self::Binary(operator, sides) = self else { return f64::NAN };
        let [a, b] = &**sides;
        // The smallest nudge puts a tie on the side where the rule holds.
        let tie = if matches!(operator, AtMost | AtLeast) { f64::MIN_POSITIVE } else { 0.0 };
        match operator {
            Less | AtMost => b.value(x) - a.value(x) + tie,
            Greater | AtLeast => a.value(x) - b.value(x) + tie,
            And => Min.apply(a.margin(x), b.margin(x)),
            Or => Max.apply(a.margin(x), b.margin(x)),
            _ => f64::NAN,
        }
    }

    pub fn is_rule(&self) -> bool {
        use Operator::*;
        matches!(self, Self::Binary(Less | AtMost | Greater | AtLeast | And | Or, _))
    }

    /// How many inputs it needs: one more than the last that it names.
    pub fn inputs(&self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::Input(index) => index + 1,
            Self::Negate(inner) | Self::Call(_, inner) => inner.inputs(),
            Self::Binary(_, sides) => sides[0].inputs().max(sides[1].inputs()),
        }
    }

    pub fn as_column(&self) -> Option<usize> {
        if let Self::Input(index) = self { Some(*index) } else { None }
    }
}

impl Function {
    // libm gives the same bits on every machine.
    fn apply(self, x: f64) -> f64 {
        match self {
            Self::Abs => x.abs(),
            Self::Atan => libm::atan(x),
            Self::Ceil => x.ceil(),
            Self::Cos => libm::cos(x),
            Self::Exp => libm::exp(x),
            Self::Floor => x.floor(),
            Self::Ln | Self::Log => libm::log(x),
            Self::Log10 => libm::log10(x),
            Self::Sign if x == 0.0 => 0.0,
            Self::Sign => x.signum(),
            Self::Sin => libm::sin(x),
            Self::Sqrt => x.sqrt(),
            Self::Tan => libm::tan(x),
            Self::Tanh => libm::tanh(x),
        }
    }
}

impl Operator {
    fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            _ if a.is_nan() || b.is_nan() => f64::NAN,
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Power if b == 2.0 => a * a,
            Self::Power => libm::pow(a, b),
            Self::Min | Self::And => a.min(b),
            Self::Max | Self::Or => a.max(b),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Greater => (a > b).into(),
            Self::AtLeast => (a >= b).into(),
        }
    }
}
