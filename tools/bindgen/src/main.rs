//! Writes the JavaScript glue and types for a wasm file: `bindgen INPUT.wasm OUT_DIR`.
//! As a workspace member, Cargo.lock keeps it at wasm-bindgen's own version.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, out_dir] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen INPUT.wasm OUT_DIR".into());
    };
    Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        // The default path uses `import.meta`, which a classic script cannot hold.
        .omit_default_module_path(true)
        .generate(out_dir)?;
    Ok(())
}
