//! Writes a file as gzip: `gzip INPUT OUTPUT.gz`.
//! Zopfli searches longer than zlib does, for about 4% less in the same format.

use std::{env, error::Error, fs, num::NonZero};
use zopfli::{Format, Options};

/// More of them take seconds, and save only a few hundred bytes.
const ITERATIONS: NonZero<u64> = NonZero::new(10).unwrap();

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, output] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: gzip INPUT OUTPUT.gz".into());
    };
    let options = Options { iteration_count: ITERATIONS, ..Options::default() };
    let mut gzipped = Vec::new();
    zopfli::compress(options, Format::Gzip, &fs::read(input)?[..], &mut gzipped)?;
    Ok(fs::write(output, gzipped)?)
}
