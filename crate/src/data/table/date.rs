//! Reads dates that start with the year. Others, such as 01/02/2024, have two meanings.

use crate::decimal;

const SECONDS_A_DAY: f64 = 86_400.0;
/// Years of one mean length keep equal intervals equal, and stay within two days of the calendar.
const DAYS_A_YEAR: f64 = 365.2425;

/// A date as a year with a fraction, which reads well on an axis: 2024-07-01 is about 2024.5.
pub fn as_year(text: &str) -> Option<f64> {
    let mark = char::from(*text.as_bytes().get(4).filter(|mark| b"-/".contains(mark))?);
    let (date, time) = text.split_once(['T', ' ']).unwrap_or((text, ""));
    let mut parts = date.split(mark);
    let year = digits(parts.next()?, 4)?;
    let month = digits(parts.next()?, 2)?;
    let day = parts.next().map_or(Some(1), |day| digits(day, 2))?;
    if parts.next().is_some() {
        return None;
    }
    let seconds = if time.is_empty() { 0.0 } else { seconds_in_utc(time)? };
    let days = f64::from(days_since_1970(year, month, day)?) + seconds / SECONDS_A_DAY;
    Some(1970.0 + days / DAYS_A_YEAR)
}

fn digits(text: &str, at_most: usize) -> Option<i32> {
    let is_digits = (1..=at_most).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_digit());
    is_digits.then(|| text.bytes().fold(0, |value, digit| value * 10 + i32::from(digit - b'0')))
}

fn days_since_1970(year: i32, month: i32, day: i32) -> Option<i32> {
    let leap_days = |through: i32| through / 4 - through / 100 + through / 400;
    let february = 28 + leap_days(year) - leap_days(year - 1);
    let lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let month = usize::try_from(month - 1).ok()?;
    let before_year = 365 * (year - 1970) + leap_days(year - 1) - leap_days(1969);
    (1..=*lengths.get(month)?)
        .contains(&day)
        .then(|| before_year + lengths[..month].iter().sum::<i32>() + day - 1)
}

fn seconds_in_utc(time: &str) -> Option<f64> {
    let time = time.trim_end_matches("UTC").trim_end_matches('Z');
    let (clock, zone) = time.split_at(time.find(['+', '-']).unwrap_or(time.len()));
    let mut parts = clock.trim_end().split(':');
    let hours = digits(parts.next()?, 2).filter(|&hours| hours <= 24)?;
    let minutes = digits(parts.next()?, 2).filter(|&minutes| minutes < 60)?;
    let seconds: f64 = parts.next().map_or(Some(0.0), decimal::read)?;
    let minutes = hours * 60 + minutes - minutes_ahead_of_utc(zone)?;
    (parts.next().is_none() && seconds < 61.0).then_some(f64::from(minutes) * 60.0 + seconds)
}

/// Of a zone such as +01, +0100 or -03:30.
fn minutes_ahead_of_utc(zone: &str) -> Option<i32> {
    if zone.is_empty() {
        return Some(0);
    }
    let hours = digits(zone.get(1..3)?, 2)?;
    let minutes = match zone[3..].trim_start_matches(':') {
        "" => 0,
        minutes => digits(minutes, 2)?,
    };
    Some((hours * 60 + minutes) * if zone.starts_with('-') { -1 } else { 1 })
}
