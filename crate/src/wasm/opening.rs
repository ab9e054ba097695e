//! Opening a run from attributes, a link or a file, and writing its view back as keys.

use super::convert::{Answer, from_js, parse_json, to_js};
use super::session::CoreSession;
use crate::data::table::TableNotes;
use crate::experiment::formats::attributes::Attributes;
use crate::experiment::formats::{link, saved};
use crate::experiment::{Position, ViewSettings};
use crate::problem::Problem;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Opened {
    at: Position,
    view: ViewSettings,
    /// A wrong value among the keys of the view, which was passed over.
    problem: Option<Problem>,
    /// For a link of TensorFlow Playground's: its keys that have no equivalent.
    lost_in_import: Option<Vec<String>>,
    omits_points: bool,
    table_notes: Option<TableNotes>,
}

/// What changed attributes come to, where they leave the run open.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Followed {
    view: ViewSettings,
    view_changed: bool,
    threshold: Option<f64>,
    problem: Option<Problem>,
}

impl CoreSession {
    fn opened(
        &self,
        attributes: Attributes,
        at: Position,
        table_notes: Option<TableNotes>,
    ) -> Answer {
        let (view, problem) = attributes.view(self.run().experiment.lesson);
        to_js(&Opened {
            at,
            view,
            problem: problem.map(|problem| *problem),
            omits_points: attributes.omits_points(),
            lost_in_import: attributes.lost_in_import,
            table_notes,
        })
    }
}

#[wasm_bindgen]
impl CoreSession {
    /// `table` is the text that the attribute `src` names.
    #[wasm_bindgen(unchecked_return_type = "Opened")]
    pub fn open(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] attributes: JsValue,
        table: Option<String>,
    ) -> Answer {
        let attributes = Attributes::new(from_js(&attributes)?);
        let (experiment, at, notes) = attributes.experiment(table.as_deref())?;
        self.start(experiment)?;
        self.opened(attributes, at, notes)
    }

    /// For attributes that `open` has refused, where there is no earlier run to keep.
    #[wasm_bindgen(js_name = openStandIn, unchecked_return_type = "Opened")]
    pub fn open_stand_in(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] attributes: JsValue,
    ) -> Answer {
        let attributes = Attributes::new(from_js(&attributes)?);
        self.start(attributes.stand_in()?)?;
        self.opened(attributes, Position::START, None)
    }

    #[wasm_bindgen(js_name = openSaved, unchecked_return_type = "Position")]
    pub fn open_saved(&mut self, text: &str) -> Answer {
        let (experiment, at) = saved::read(text, parse_json)?;
        self.start(experiment)?;
        to_js(&at)
    }

    /// Opens a link that a frame gave, with the reader's changes marked as theirs again.
    pub fn restore(
        &mut self,
        link: &str,
        #[wasm_bindgen(unchecked_param_type = "number[]")] readers_changes: JsValue,
    ) -> Answer<()> {
        let (mut experiment, _) = link::read(link)?;
        for index in from_js::<Vec<usize>>(&readers_changes)? {
            experiment
                .changes
                .get_mut(index)
                .into_iter()
                .for_each(|change| change.by_reader = true);
        }
        Ok(self.start(experiment)?)
    }

    /// Null if one of the changed attributes describes another run.
    #[wasm_bindgen(unchecked_return_type = "Followed | null")]
    pub fn follow(
        &self,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] attributes: JsValue,
        changed: Vec<String>,
        #[wasm_bindgen(unchecked_param_type = "ViewSettings")] view: JsValue,
    ) -> Answer {
        if changed.iter().any(|name| Attributes::describes_run(name)) {
            return Ok(JsValue::NULL);
        }
        let (attributes, present) = (Attributes::new(from_js(&attributes)?), from_js(&view)?);
        let (view, problem) =
            attributes.view_after(&changed, &present, self.run().experiment.lesson);
        let threshold =
            changed.iter().any(|name| name == "threshold").then(|| attributes.threshold());
        to_js(&Followed {
            view_changed: view != present,
            view,
            threshold: threshold.transpose()?,
            problem: problem.map(|problem| *problem),
        })
    }

    /// What follows this run's link to make it open with this view.
    #[wasm_bindgen(js_name = viewKeys)]
    pub fn view_keys(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ViewSettings")] view: JsValue,
    ) -> Answer<String> {
        Ok(link::view_keys(&from_js(&view)?, &self.run().experiment))
    }

    #[wasm_bindgen(js_name = attributesOf, unchecked_return_type = "[string, string][]")]
    pub fn attributes_of(&self, link: &str) -> Answer {
        to_js(&link::as_attributes(link)?)
    }
}
