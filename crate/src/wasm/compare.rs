//! A comparison, as the engine API and the page call it.

use super::convert::{Answer, from_js, to_js};
use super::{run::CoreRun, time_boxed};
use crate::config::{Position, link};
use crate::picture::{Gallery, GalleryUpdate, Palette};
use crate::problem::whole;
use crate::train::Comparison;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreComparison {
    comparison: Comparison,
    gallery: Gallery,
    end: Position,
}

#[wasm_bindgen]
impl CoreComparison {
    #[wasm_bindgen(constructor)]
    pub fn new(
        base: &CoreRun,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: JsValue,
    ) -> Answer<Self> {
        let comparison = Comparison::new(&base.run, from_js(&plan)?)?;
        Ok(Self { comparison, gallery: Gallery::default(), end: base.run.end() })
    }

    /// Trains for about this long. Without a palette, the cells have no pictures.
    #[wasm_bindgen(unchecked_return_type = "GalleryUpdate")]
    pub fn work(
        &mut self,
        milliseconds: f64,
        #[wasm_bindgen(unchecked_param_type = "Palette | undefined")] palette: JsValue,
    ) -> Answer {
        let palette: Option<Palette> =
            (!palette.is_undefined()).then(|| from_js(&palette)).transpose()?;
        let (mut cells, mut problem) = (Vec::new(), None);
        time_boxed(milliseconds, &mut |fuel| {
            match self.comparison.advance(fuel) {
                Ok(finished) => cells.extend(
                    finished
                        .map(|(run, outcome)| self.gallery.cell(&run, outcome, palette.as_ref())),
                ),
                Err(error) => problem = Some(error),
            }
            problem.is_some() || self.comparison.is_done()
        });
        problem.map_or_else(
            || to_js(&GalleryUpdate { cells, summary: self.comparison.summary() }),
            |p| Err(p.into()),
        )
    }

    /// Opens one of its runs at the last epoch.
    pub fn link(&self, index: f64) -> Answer<String> {
        let configs = &self.comparison.configs;
        Ok(link::write(&configs[whole("index", index, 0, configs.len() - 1)?], self.end)?)
    }
}
