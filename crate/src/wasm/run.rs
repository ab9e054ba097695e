//! A run, as the engine API and the page call it.

use super::convert::{Answer, from_js, to_js, tree_of};
use super::time_boxed;
use crate::config::{Change, Config, LayerWeights, Position, Update, link};
use crate::limits;
use crate::picture::Stage;
use crate::problem::{Cause, Expected, whole};
use crate::train::{Fuel, Run};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreRun {
    pub(super) run: Run,
    /// Made when the first frame is asked for.
    stage: Option<Stage>,
    /// Where `work` is taking the run.
    goal: Position,
}

impl CoreRun {
    /// Nothing is trained yet: `work` or `finish` takes it to `goal`.
    pub(super) fn start(config: Config, goal: Position) -> Answer<Self> {
        Ok(Self::of(Run::new(config)?, goal))
    }

    fn of(run: Run, goal: Position) -> Self {
        Self { run, stage: None, goal }
    }
}

#[wasm_bindgen]
impl CoreRun {
    #[wasm_bindgen(js_name = fromConfig)]
    pub fn from_config(
        #[wasm_bindgen(unchecked_param_type = "Config")] config: JsValue,
    ) -> Answer<Self> {
        Self::start(from_js(&config)?, Position::START)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(link: &str) -> Answer<Self> {
        let imported = link::import_playground(link);
        let (config, at) = link::read(imported.as_ref().map_or(link, |imported| &imported.link))?;
        Self::start(config, at)
    }

    /// A new run from the start, with today's settings, `patch` over them, and `update` made first.
    pub fn revised(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Config")] patch: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Update")] update: JsValue,
    ) -> Answer<Self> {
        self.revised_with(from_js(&patch)?, Update::read(&tree_of(&update))?)
    }

    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Update")] update: JsValue,
    ) -> Answer<()> {
        self.run.update(Update::read(&tree_of(&update))?)?;
        self.goal = self.run.at();
        Ok(())
    }

    /// Aims for a position, which may lie behind.
    pub fn aim(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] epoch: JsValue,
        batch: u32,
    ) -> Answer<()> {
        self.goal = Position { epoch: count("epoch", &epoch, limits::EPOCHS)?, batch };
        self.run.aim_at(self.goal);
        Ok(())
    }

    /// Aims this many epochs past the present goal; or, given nothing, for the end.
    #[wasm_bindgen(js_name = aimAhead)]
    pub fn aim_ahead(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number | undefined")] epochs: JsValue,
    ) -> Answer<()> {
        let at = if self.run.diverged() { self.run.at() } else { self.run.at().max(self.goal) };
        self.goal = match epochs.is_undefined() {
            true => self.run.end(),
            false => {
                Position::epoch(at.epoch + count("epochs", &epochs, limits::EPOCHS - at.epoch)?)
            }
        };
        Ok(())
    }

    /// Aims this many batches ahead, but not past the end.
    #[wasm_bindgen(js_name = aimBatches)]
    pub fn aim_batches(&mut self, batches: u32) {
        self.goal = self.run.after_batches(batches).min(self.run.end());
    }

    /// Trains towards the goal for about this long. Returns whether it is there.
    pub fn work(&mut self, milliseconds: f64) -> bool {
        time_boxed(milliseconds, &mut |fuel| self.run.advance(self.goal, fuel))
    }

    /// Trains all the way to the goal, in slices: a browser can only swap in its optimised code
    /// between calls.
    pub fn finish(&mut self) {
        while !self.run.advance(self.goal, &mut Fuel::new(20_000_000)) {}
    }

    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn goal(&self) -> Answer {
        to_js(&self.goal)
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Look")] look: JsValue,
    ) -> Answer {
        let look = from_js(&look)?;
        to_js(&self.stage.get_or_insert_with(|| Stage::new(&self.run)).frame(&self.run, look))
    }

    #[wasm_bindgen(unchecked_return_type = "Metrics")]
    pub fn metrics(&self) -> Answer {
        to_js(&self.run.metrics())
    }

    #[wasm_bindgen(unchecked_return_type = "Series")]
    pub fn history(&self) -> Answer {
        to_js(&self.run.series())
    }

    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn predict(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>[]")] inputs: JsValue,
    ) -> Answer {
        let inputs: Vec<Vec<f64>> =
            tree_of(&inputs).read().map_err(|problem| problem.within("inputs"))?;
        to_js(&self.run.predict(&inputs)?)
    }

    #[wasm_bindgen(unchecked_return_type = "LayerWeights[]")]
    pub fn weights(&self) -> Answer {
        to_js(&LayerWeights::of(self.run.network()))
    }

    #[wasm_bindgen(js_name = neuronLines, unchecked_return_type = "Line[]")]
    pub fn neuron_lines(&self) -> Answer {
        to_js(&self.run.neuron_lines())
    }

    #[wasm_bindgen(unchecked_return_type = "Split")]
    pub fn data(&self) -> Answer {
        to_js(&self.run.split())
    }

    /// One point's inputs, then its class's index or its value.
    pub fn point(&self, row: usize) -> Option<Vec<f64>> {
        (row < self.run.corpus.data.count()).then(|| self.run.corpus.data.rows.row(row).to_vec())
    }

    #[wasm_bindgen(unchecked_return_type = "Config")]
    pub fn config(&self) -> Answer {
        to_js(&self.run.config())
    }

    /// The link to this moment, or to the start of the same timeline.
    pub fn link(&self, now: bool) -> Answer<String> {
        Ok(link::write(
            &self.run.config(),
            if now { self.run.bookmark() } else { Position::START },
        )?)
    }
}

impl CoreRun {
    pub(super) fn revised_with(&self, patch: Config, mut update: Update) -> Answer<Self> {
        let patch = Config { epochs: patch.epochs.or(update.epochs.take()), ..patch };
        let changes =
            [self.run.changes_so_far(), &[Change { at: Position::START, update }]].concat();
        let config = self.run.settings.revised(&changes, patch);
        Ok(Self::of(Run::after(Some(&self.run), config)?, Position::START))
    }
}

fn count(setting: &str, value: &JsValue, most: u32) -> Answer<u32> {
    let value =
        value.as_f64().ok_or(Cause::WrongType { expected: Expected::WholeNumber }.at(setting))?;
    Ok(whole(setting, value, 0, most as usize)? as u32)
}
