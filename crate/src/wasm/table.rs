//! A table that the reader is looking over, before it becomes a run's data.

use super::convert::{Answer, from_js, to_js};
use super::session::CoreSession;
use crate::data::PENGUINS;
use crate::data::table::{Picked, Table, TableChoices, TableColumn, TableNotes};
use crate::experiment::Settings;
use crate::problem::{Problem, TableFault};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const PREVIEW_ROWS: usize = 6;
/// More columns than this cannot usefully be listed.
const PREVIEW_COLUMNS: usize = 500;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TablePreview {
    columns: Vec<TableColumn>,
    header: bool,
    first_rows: Vec<Vec<String>>,
    picked: Option<Picked>,
    labels: Option<Vec<String>>,
    /// Either the choices can be read, with these notes, or there is a problem.
    notes: Option<TableNotes>,
    problem: Option<Problem>,
}

pub struct OpenTable {
    text: String,
    header: Option<bool>,
    table: Table,
}

#[wasm_bindgen]
impl CoreSession {
    /// Without `text`, it looks at the same table again.
    #[wasm_bindgen(js_name = previewTable, unchecked_return_type = "TablePreview")]
    pub fn preview_table(
        &mut self,
        text: Option<String>,
        #[wasm_bindgen(unchecked_param_type = "TableChoices")] choices: JsValue,
    ) -> Answer {
        let choices: TableChoices = from_js(&choices)?;
        let again = self.table.as_ref().filter(|open| open.header != choices.header);
        if let Some(text) = text.or(again.map(|open| open.text.clone())) {
            let table = Table::parse(&text, choices.header).map_err(Box::<Problem>::from)?;
            self.table = Some(OpenTable { text, header: choices.header, table });
        }
        let table = &self.table.as_ref().ok_or(Box::<Problem>::from(TableFault::Empty))?.table;
        let (mut columns, mut first_rows) = (table.columns(), table.first_rows(PREVIEW_ROWS));
        columns.truncate(PREVIEW_COLUMNS);
        first_rows.iter_mut().for_each(|row| row.truncate(PREVIEW_COLUMNS));
        let (picked, labels, notes, problem) = match table.read(&choices) {
            Ok(reading) => (Some(reading.picked), reading.labels, Some(reading.notes), None),
            Err(fault) => (table.guess(&choices).ok(), None, None, Some(*Box::from(fault))),
        };
        to_js(&TablePreview {
            columns,
            header: table.has_header(),
            first_rows,
            picked,
            labels,
            notes,
            problem,
        })
    }

    /// Starts again on the chosen columns, with the same network and training.
    #[wasm_bindgen(js_name = useTable, unchecked_return_type = "Edited")]
    pub fn use_table(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TableChoices")] choices: JsValue,
    ) -> Answer {
        let choices = from_js(&choices)?;
        let reading =
            self.table.as_ref().ok_or(TableFault::Empty).and_then(|open| open.table.read(&choices));
        self.restart_with(&[Settings::of_table(&reading.map_err(Box::<Problem>::from)?)])
    }

    #[wasm_bindgen(js_name = closeTable)]
    pub fn close_table(&mut self) {
        self.table = None;
    }

    /// The sample table. It writes its gaps as NaN, which on screen would look like a fault.
    pub fn penguins(&self) -> String {
        PENGUINS.replace("NaN", "NA")
    }
}
