//! The boundary with JavaScript, and the only code that knows of it. Errors leave as `Problem`s.

mod compare;
mod convert;
mod export;
mod run;
mod table;

use crate::config::link;
use crate::picture::Catalogue;
use crate::train::Fuel;
use convert::{Answer, to_js};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> Answer {
    to_js(&Catalogue::default())
}

#[wasm_bindgen(js_name = importPlayground, unchecked_return_type = "Imported | null")]
pub fn import_playground(link: &str) -> Answer {
    to_js(&link::import_playground(link))
}

/// Short enough to read out to a class.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsError> {
    let bits = getrandom::u32().map_err(|_| JsError::new("The browser gave no random numbers."))?;
    Ok(2 + bits % 99_998)
}

/// Calls `work` with a little fuel at a time, until it says that it is done or the time is up.
fn time_boxed(milliseconds: f64, work: &mut dyn FnMut(&mut Fuel) -> bool) -> bool {
    /// About a fifth of a millisecond, so that reading the clock costs next to nothing.
    const SLICE: usize = 2_000_000;
    let performance =
        js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default();
    let clock: web_sys::Performance = performance.unchecked_into();
    let deadline = clock.now() + milliseconds;
    loop {
        if work(&mut Fuel::new(SLICE)) {
            return true;
        }
        if clock.now() >= deadline {
            return false;
        }
    }
}
