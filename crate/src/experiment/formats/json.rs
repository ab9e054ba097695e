//! Writes JSON. The platform's `JSON.stringify` will not do, since it drops the sign of -0.

use crate::decimal;
use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};
use std::io;

/// Numbers as a link has them: `120` rather than `120.0`.
struct Decimals;

impl Formatter for Decimals {
    fn write_f64<W: io::Write + ?Sized>(&mut self, to: &mut W, value: f64) -> io::Result<()> {
        to.write_all(decimal::write(value).as_bytes())
    }
}

pub fn value(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    let written = value.serialize(&mut Serializer::with_formatter(&mut bytes, Decimals));
    written.ok().and(String::from_utf8(bytes).ok()).expect("plain data")
}

/// Of items that are JSON already.
pub fn list(items: &[String]) -> String {
    format!("[{}]", items.join(","))
}

/// Of values that are JSON already. It keeps their order.
pub fn object(entries: &[(&str, String)]) -> String {
    let entries: Vec<_> =
        entries.iter().map(|(name, json)| format!("{}:{json}", value(name))).collect();
    format!("{{{}}}", entries.join(","))
}
