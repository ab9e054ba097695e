//! A run's exports, as the engine API and the page call them.

use super::convert::{Answer, to_js, tree_of};
use super::run::CoreRun;
use crate::export::{ExportFormat, export};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl CoreRun {
    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ExportFormat")] format: JsValue,
    ) -> Answer<String> {
        let format: ExportFormat =
            tree_of(&format).read().map_err(|problem| problem.within("format"))?;
        Ok(export(&self.run, format))
    }

    /// The position that a saved copy of this run aims for.
    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn bookmark(&self) -> Answer {
        to_js(&self.run.bookmark())
    }
}
