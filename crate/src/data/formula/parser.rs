//! Turns tokens into a formula, by precedence climbing.

use super::tokens::{Fault, Token};
use super::{Formula, FormulaFault, Operator};

const COMPARISON: u8 = 3;
/// A leading minus binds looser than a power, so `-x^2` is `-(x^2)`.
const POWER: u8 = 6;

fn precedence(operator: Operator) -> u8 {
    match operator {
        Operator::Or => 1,
        Operator::And => 2,
        Operator::Less | Operator::AtMost | Operator::Greater | Operator::AtLeast => COMPARISON,
        Operator::Add | Operator::Subtract => 4,
        Operator::Multiply | Operator::Divide => 5,
        Operator::Power | Operator::Min | Operator::Max => POWER,
    }
}

pub fn parse(tokens: &[(usize, Token)]) -> Result<Formula, Fault> {
    let mut parser = Parser { tokens };
    let formula = parser.expression(0)?;
    parser.expect(Token::End, FormulaFault::ExpectedOperator)?;
    Ok(formula)
}

struct Parser<'a> {
    tokens: &'a [(usize, Token)],
}

impl Parser<'_> {
    fn take(&mut self) -> (usize, Token) {
        let first = self.tokens[0];
        if first.1 != Token::End {
            self.tokens = &self.tokens[1..];
        }
        first
    }

    fn expect(&mut self, token: Token, fault: FormulaFault) -> Result<(), Fault> {
        let (place, found) = self.take();
        if found == token { Ok(()) } else { Err((place, fault)) }
    }

    /// Reads on while the operators bind at least as tightly as `weakest`.
    fn expression(&mut self, weakest: u8) -> Result<Formula, Fault> {
        let mut left = self.operand()?;
        // The right side of the comparison just read, so that `1 < x < 2` means what it says.
        let mut compared: Option<Formula> = None;
        loop {
            let (place, token) = self.tokens[0];
            let operator = match token {
                Token::Operator(operator) => operator,
                // `6x` and `2(x + 1)` multiply. A bare number does not: `1 000` is a slip.
                Token::Constant(_) | Token::Input(_) | Token::Open => Operator::Multiply,
                Token::Function(_) | Token::Pair(_) => Operator::Multiply,
                _ => return Ok(left),
            };
            let level = precedence(operator);
            if level < weakest {
                return Ok(left);
            }
            if matches!(token, Token::Operator(_)) {
                self.take();
            }
            let right = self.expression(if level == POWER { level } else { level + 1 })?;
            if level < COMPARISON && !(left.is_rule() && right.is_rule()) {
                return Err((place, FormulaFault::ExpectedRule));
            }
            let middle = compared.take().filter(|_| level == COMPARISON);
            // Repeating a side that holds a chain of its own would double the formula each time.
            if middle.as_ref().is_some_and(holds_rule) {
                return Err((place, FormulaFault::ExpectedOperator));
            }
            compared = (level == COMPARISON).then(|| right.clone());
            left = match middle {
                Some(middle) => binary(Operator::And, left, binary(operator, middle, right)),
                None => binary(operator, left, right),
            };
        }
    }

    fn operand(&mut self) -> Result<Formula, Fault> {
        let mut value = match self.take() {
            (_, Token::Number(value) | Token::Constant(value)) => Formula::Number(value),
            (_, Token::Input(index)) => Formula::Input(index),
            (_, Token::Operator(Operator::Add)) => self.expression(POWER)?,
            (_, Token::Operator(Operator::Subtract)) => {
                Formula::Negate(self.expression(POWER)?.into())
            }
            (_, Token::Open) => self.closed()?,
            (_, Token::Function(function)) => {
                self.expect(Token::Open, FormulaFault::ExpectedOpening)?;
                Formula::Call(function, self.closed()?.into())
            }
            (_, Token::Pair(operator)) => {
                self.expect(Token::Open, FormulaFault::ExpectedOpening)?;
                let first = self.expression(0)?;
                self.expect(Token::Comma, FormulaFault::ExpectedComma)?;
                binary(operator, first, self.closed()?)
            }
            (place, _) => return Err((place, FormulaFault::ExpectedValue)),
        };
        if let Token::Superscript(power) = self.tokens[0].1 {
            self.take();
            value = binary(Operator::Power, value, Formula::Number(power));
        }
        Ok(value)
    }

    /// An expression and its closing bracket.
    fn closed(&mut self) -> Result<Formula, Fault> {
        let inner = self.expression(0)?;
        self.expect(Token::Close, FormulaFault::ExpectedClosing)?;
        Ok(inner)
    }
}

fn binary(operator: Operator, left: Formula, right: Formula) -> Formula {
    Formula::Binary(operator, Box::new([left, right]))
}

fn holds_rule(formula: &Formula) -> bool {
    match formula {
        Formula::Number(_) | Formula::Input(_) => false,
        Formula::Negate(inner) | Formula::Call(_, inner) => holds_rule(inner),
        Formula::Binary(_, sides) => formula.is_rule() || sides.iter().any(holds_rule),
    }
}
