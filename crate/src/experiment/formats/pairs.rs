//! A link's keys and values, with their percent-encoding taken off.

use crate::limits;
use crate::problem::{Cause, Result, excerpt};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Left as they are, so that a link stays readable. Brackets and stars would end a link in Markdown.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'~')
    .remove(b',')
    .remove(b':')
    .remove(b';')
    .remove(b'/');

/// No sound link repeats its keys, so a flood of them is refused unread.
const MOST_PAIRS: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Pairs(pub Vec<(String, String)>);

impl Pairs {
    /// Takes the keys alone, or a whole address with the keys after its `#`. A plus sign is a plus
    /// sign, so that a formula can be typed as it is.
    pub fn read(link: &str) -> Result<Self> {
        if link.len() > limits::BYTES {
            return Err(Cause::TooLarge { limit: limits::BYTES }.at(""));
        }
        let keys = link.split_once('#').map_or(link, |(_, keys)| keys).trim();
        let decode = |text: &str, key: &str| match percent_decode_str(text).decode_utf8() {
            Ok(text) => Ok(text.into_owned()),
            Err(_) => Err(Cause::DamagedLink.at(&excerpt(key))),
        };
        let pair = |pair: &str| {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            // A link copied out of HTML keeps its `&amp;`.
            let key = key.strip_prefix("amp;").unwrap_or(key);
            Ok((decode(key, key)?, decode(value, key)?))
        };
        let pairs = keys.split('&').filter(|pair| !pair.is_empty()).take(MOST_PAIRS + 1);
        let pairs: Vec<_> = pairs.map(pair).collect::<Result<_>>()?;
        if pairs.len() > MOST_PAIRS { Err(Cause::DamagedLink.at("")) } else { Ok(Self(pairs)) }
    }

    /// The last value of a key is the one that counts.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn push(&mut self, key: &str, value: Option<String>) {
        self.0.extend(value.map(|value| (key.into(), value)));
    }

    /// Each pair with an `&` before it, to follow a link's other keys.
    pub fn write(&self) -> String {
        let mut text = String::new();
        for (key, value) in &self.0 {
            text.extend(["&", key, "="]);
            text.extend(utf8_percent_encode(value, ESCAPED));
        }
        text
    }
}
