//! Compresses a file for `www/engine/lzma.ts`: `pack INPUT OUTPUT`.
//! The output is the input's length in four little-endian bytes, and then a raw LZMA stream.

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::{env, error::Error, fs, io::Write};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, output] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: pack INPUT OUTPUT".into());
    };
    let bytes = fs::read(input)?;
    let mut options = LzmaOptions::with_preset(9);
    // The decoder knows only these contexts. Wasm has no alignment, so position tells nothing.
    (options.lc, options.lp, options.pb) = (3, 0, 0);
    (options.dict_size, options.nice_len) = (1 << 21, LzmaOptions::NICE_LEN_MAX);
    let length = u32::try_from(bytes.len())?.to_le_bytes().to_vec();
    let mut writer = LzmaWriter::new_no_header(length, &options, false)?;
    writer.write_all(&bytes)?;
    Ok(fs::write(output, writer.finish()?)?)
}
