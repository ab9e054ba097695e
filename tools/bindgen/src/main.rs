//! Writes the JavaScript glue and types for a wasm file: `bindgen INPUT.wasm OUT_DIR`.
//! As a workspace member, Cargo.lock keeps it at wasm-bindgen's own version.

use neuroline_numerics::names::Named;
use neuroline_numerics::net::{Activation, Init, Loss, OptimizerName};
use std::{env, error::Error, fs, path::Path};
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
    // The numerics crate knows nothing of JavaScript, so its names are declared here.
    let names = [
        union::<Activation>("Activation"),
        union::<Init>("Init"),
        union::<Loss>("Loss"),
        union::<OptimizerName>("OptimizerName"),
    ];
    let types = Path::new(out_dir).join("neuroline.d.ts");
    Ok(fs::write(&types, names.concat() + &fs::read_to_string(&types)?)?)
}

fn union<T: Named>(name: &str) -> String {
    format!("export type {name} = \"{}\";\n", T::NAMES.join("\" | \""))
}
