//! Long lists of numbers travel compressed: `~LENGTH~` and then zlib in URL-safe base64.
//! Its checksum exposes a link that was cut short or altered.

use crate::limits;
use crate::problem::{Cause, Result};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use std::borrow::Cow;

/// Anything shorter is left for people to read.
const LONGEST_PLAIN: usize = 400;

fn parts(text: &str) -> Option<(usize, &str)> {
    let (length, packed) = text.strip_prefix('~')?.split_once('~')?;
    Some((length.parse().ok()?, packed))
}

pub fn unpacked_size(text: &str) -> usize {
    parts(text).map_or(text.len(), |(length, _)| length)
}

/// Text that is short, or packed already, stays as it is.
pub fn pack(text: String) -> String {
    if text.len() <= LONGEST_PLAIN || parts(&text).is_some() {
        return text;
    }
    let level = if text.len() < 200_000 { 6 } else { 1 };
    format!(
        "~{}~{}",
        text.len(),
        URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), level))
    )
}

/// `room` is how many more bytes the link may unpack to.
pub fn unpack<'a>(text: &'a str, room: &mut usize) -> Result<Cow<'a, str>> {
    *room = room
        .checked_sub(unpacked_size(text))
        .ok_or(Cause::TooLarge { limit: limits::BYTES }.at(""))?;
    if !text.starts_with('~') {
        return Ok(text.into());
    }
    let unpacked = parts(text).and_then(|(length, packed)| {
        let bytes =
            decompress_to_vec_zlib_with_limit(&URL_SAFE_NO_PAD.decode(packed).ok()?, length)
                .ok()?;
        String::from_utf8(bytes).ok()
    });
    unpacked.map(Cow::Owned).ok_or(Cause::DamagedLink.at(""))
}
