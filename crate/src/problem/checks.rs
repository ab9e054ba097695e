//! Checks on a value, each of which names the setting that fails it.

use super::{Cause, Expected, Result};

/// A number from `min` to `max`. NaN is refused too.
pub fn between(setting: &str, value: f64, min: f64, max: f64) -> Result<f64> {
    if (min..=max).contains(&value) {
        return Ok(value);
    }
    let cause = match value.is_nan() {
        true => Cause::WrongType { expected: Expected::Number },
        false => Cause::OutOfRange { value, min, max, below: false },
    };
    Err(cause.at(setting))
}

/// A number from 0 to below 1.
pub fn fraction(setting: &str, value: f64) -> Result<f64> {
    below(setting, value, 1.0)
}

/// A number from 0 to below `max`.
pub fn below(setting: &str, value: f64, max: f64) -> Result<f64> {
    if !(0.0..max).contains(&value) && !value.is_nan() {
        return Err(Cause::OutOfRange { value, min: 0.0, max, below: true }.at(setting));
    }
    between(setting, value, 0.0, max)
}

pub fn whole(setting: &str, value: f64, min: usize, max: usize) -> Result<usize> {
    Ok(whole_up_to(setting, value, min as f64, max as f64)? as usize)
}

pub fn whole_up_to(setting: &str, value: f64, min: f64, max: f64) -> Result<u64> {
    if between(setting, value, min, max)?.fract() != 0.0 {
        return Err(Cause::WrongType { expected: Expected::WholeNumber }.at(setting));
    }
    Ok(value as u64)
}

pub fn at_most(setting: &str, count: usize, limit: usize) -> Result<()> {
    if count > limit { Err(Cause::TooMany { limit }.at(setting)) } else { Ok(()) }
}

pub fn exactly(setting: &str, found: usize, expected: usize) -> Result<()> {
    if found == expected { Ok(()) } else { Err(Cause::WrongLength { expected, found }.at(setting)) }
}

/// Checks that a list holds `length` numbers, each within `limit` of zero.
pub fn numbers(setting: &str, values: &[f64], length: usize, limit: f64) -> Result<()> {
    exactly(setting, values.len(), length)?;
    for (index, &value) in values.iter().enumerate() {
        between("", value, -limit, limit).map_err(|problem| problem.within_item(setting, index))?;
    }
    Ok(())
}

/// As `numbers`, for every row.
pub fn matrix(setting: &str, rows: &[Vec<f64>], columns: usize, limit: f64) -> Result<()> {
    for (index, row) in rows.iter().enumerate() {
        numbers("", row, columns, limit).map_err(|problem| problem.within_item(setting, index))?;
    }
    Ok(())
}
