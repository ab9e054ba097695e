//! A run, as the engine API calls it.

use super::convert::{Answer, from_js, parse_json, to_js, tree_of};
use crate::experiment::formats::{self, Tree, config, link};
use crate::experiment::{LayerWeights, PagePart, Position};
use crate::export::export;
use crate::landscape::surface;
use crate::limits;
use crate::problem::{Cause, Expected, whole};
use crate::study::{compare, diagnose};
use crate::train::{Budget, Run, Target};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreRun {
    run: Run,
    /// The controls that its link leaves to the reader, which are all that advice may use.
    parts: Vec<PagePart>,
}

#[wasm_bindgen]
impl CoreRun {
    /// From a config, a link or a saved run's text, trained to the position that it names.
    #[wasm_bindgen(constructor)]
    pub fn new(source: JsValue) -> Answer<Self> {
        let text = source.as_string();
        let (experiment, at) = match &text {
            Some(text) => formats::read(text, parse_json)?,
            None => (config::read(&tree_of(&source))?, Position::START),
        };
        let parts = formats::parts_shown(&text.unwrap_or_default());
        let mut run = Self { run: Run::new(experiment)?, parts };
        run.train_to(at);
        Ok(run)
    }

    /// For this many more epochs; or, given nothing, to the end.
    pub fn train(&mut self, epochs: JsValue) -> Answer<()> {
        let now = self.run.at().epoch;
        self.train_to(match epochs.is_undefined() {
            true => self.run.end(),
            false => Position::epoch(now + count("epochs", &epochs, limits::EPOCHS - now)?),
        });
        Ok(())
    }

    pub fn seek(&mut self, epoch: JsValue) -> Answer<()> {
        let goal = Position::epoch(count("epoch", &epoch, limits::EPOCHS)?);
        self.run.aim_at(goal);
        self.train_to(goal);
        Ok(())
    }

    /// In slices, since a browser can only swap in its optimised code between calls.
    fn train_to(&mut self, goal: Position) {
        while !self.run.advance(goal, &mut Budget::new(20_000_000)) {}
    }

    pub fn update(&mut self, update: JsValue) -> Answer<()> {
        Ok(self.run.update(config::read_update(&tree_of(&update))?)?)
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
    pub fn predict(&self, inputs: JsValue) -> Answer {
        let inputs: Vec<Vec<f64>> = tree_of(&inputs).read().map_err(|p| p.within("inputs"))?;
        to_js(&self.run.predict(&inputs)?)
    }

    #[wasm_bindgen(unchecked_return_type = "TraceReport")]
    pub fn trace(&self, input: JsValue, target: JsValue) -> Answer {
        let input: Vec<f64> = tree_of(&input).read().map_err(|p| p.within("input"))?;
        let target = match tree_of(&target) {
            Tree::Text(name) => Target::Class(name),
            Tree::Number(value) => Target::Number(value),
            list => Target::Outputs(list.read().map_err(|p| p.within("target"))?),
        };
        to_js(&self.run.trace(&input, target)?)
    }

    #[wasm_bindgen(unchecked_return_type = "SurfaceReport")]
    pub fn surface(&self, options: JsValue) -> Answer {
        to_js(&surface(&self.run, from_js(&options)?)?)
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

    pub fn link(&self) -> Answer<String> {
        Ok(link::write(&self.run.experiment, self.run.bookmark())?)
    }

    pub fn export(&self, format: JsValue) -> Answer<String> {
        Ok(export(&self.run, tree_of(&format).read().map_err(|p| p.within("format"))?))
    }

    #[wasm_bindgen(unchecked_return_type = "Diagnosis | null")]
    pub fn diagnose(&self, at_any_cost: bool) -> Answer {
        to_js(&diagnose(&self.run, self.parts.clone(), at_any_cost)?)
    }

    #[wasm_bindgen(unchecked_return_type = "ComparisonReport")]
    pub fn compare(&self, plan: JsValue) -> Answer {
        to_js(&compare(&self.run, from_js(&plan)?)?)
    }
}

fn count(setting: &str, value: &JsValue, most: u32) -> Answer<u32> {
    let value =
        value.as_f64().ok_or(Cause::WrongType { expected: Expected::WholeNumber }.at(setting))?;
    Ok(whole(setting, value, 0, most as usize)? as u32)
}
