//! A run's exports, as the engine API and the page call them.

use super::convert::{Answer, from_user};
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
            from_user(&format).read().map_err(|problem| problem.within("format"))?;
        Ok(export(&self.run, format))
    }
}
