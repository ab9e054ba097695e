//! A table that the reader is looking over, before it becomes a run's data.

use super::convert::{Answer, from_js, to_js};
use super::run::CoreRun;
use crate::config::{Config, DataConfig, Update, link};
use crate::data::table::{Picked, Table, TableChoices, TableColumn, TableFault, TableNotes};
use crate::problem::{Cause, Problem};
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

#[wasm_bindgen]
pub struct CoreTable(Table);

fn problem(fault: TableFault) -> Box<Problem> {
    Cause::Table { fault }.at("")
}

#[wasm_bindgen]
impl CoreTable {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, header: Option<bool>) -> Answer<Self> {
        Ok(Self(Table::parse(text, header).map_err(problem)?))
    }

    #[wasm_bindgen(unchecked_return_type = "TablePreview")]
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TableChoices")] choices: JsValue,
    ) -> Answer {
        let (table, choices): (_, TableChoices) = (&self.0, from_js(&choices)?);
        let (mut columns, mut first_rows) = (table.columns(), table.first_rows(PREVIEW_ROWS));
        columns.truncate(PREVIEW_COLUMNS);
        first_rows.iter_mut().for_each(|row| row.truncate(PREVIEW_COLUMNS));
        let (picked, labels, notes, problem) = match table.read(&choices) {
            Ok(reading) => (Some(reading.picked), reading.labels, Some(reading.notes), None),
            Err(fault) => (table.guess(&choices).ok(), None, None, Some(*problem(fault))),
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

    /// A run on the chosen columns, with the network and training of `base`.
    pub fn start(
        &self,
        base: &CoreRun,
        #[wasm_bindgen(unchecked_param_type = "TableChoices")] choices: JsValue,
    ) -> Answer<CoreRun> {
        let reading = self.0.read(&from_js(&choices)?).map_err(problem)?;
        let patch = Config { data: Some(DataConfig::from_reading(&reading)), ..Config::default() };
        let mut started = base.revised_with(patch, Update::default())?;
        started.run.settings.table_notes = Some(reading.notes);
        Ok(started)
    }

    /// A link's run, on the chosen columns in place of its own data.
    pub fn open(
        &self,
        link: &str,
        #[wasm_bindgen(unchecked_param_type = "TableChoices")] choices: JsValue,
    ) -> Answer<CoreRun> {
        let (config, at) = link::read(link)?;
        let reading = self
            .0
            .read(&TableChoices { task: config.task, ..from_js(&choices)? })
            .map_err(problem)?;
        let mut started = CoreRun::start(
            Config { data: Some(DataConfig::from_reading(&reading)), ..config },
            at,
        )?;
        started.run.settings.table_notes = Some(reading.notes);
        Ok(started)
    }
}

#[wasm_bindgen(js_name = penguinsTable)]
pub fn penguins_table() -> String {
    crate::data::PENGUINS.into()
}
