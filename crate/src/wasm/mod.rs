//! The boundary with JavaScript, and the only code that knows of it. Errors leave as `Problem`s.

mod convert;
mod opening;
mod run;
mod session;
mod study;
mod table;

use crate::train::Budget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Calls `work` with one small budget after another, until it says that it is done or the time is up.
fn time_boxed(milliseconds: f64, work: &mut dyn FnMut(&mut Budget) -> bool) -> bool {
    /// About a fifth of a millisecond, so that reading the clock costs next to nothing.
    const SLICE: usize = 2_000_000;
    let performance =
        js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_or_default();
    let clock: web_sys::Performance = performance.unchecked_into();
    let deadline = clock.now() + milliseconds;
    loop {
        if work(&mut Budget::new(SLICE)) {
            return true;
        }
        if clock.now() >= deadline {
            return false;
        }
    }
}
