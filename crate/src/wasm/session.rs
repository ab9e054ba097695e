//! One element's engine: its run and that run's views. A refused call leaves both as they were.

use super::convert::{Answer, from_js, to_js, tree_of};
use super::study::TrialState;
use super::table::OpenTable;
use super::time_boxed;
use crate::experiment::formats::link;
use crate::experiment::{DataChoice, Dropped, Experiment, LayerWeights, Position, Settings};
use crate::export::export;
use crate::picture::{Catalogue, Frame, LineMove, Stroke, Views};
use crate::problem::Result;
use crate::train::{Edited, Run};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Where to take the run before it is pictured.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    Stay,
    /// Its last epoch.
    End,
    /// This many batches on, but not past the end.
    Batches(u32),
    /// A position, which may lie behind. The timeline is first trained as far as `via`.
    To {
        at: Position,
        via: Position,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    frame: Frame,
    /// The position that the goal came to.
    target: Position,
    arrived: bool,
    view_keys: String,
}

#[derive(Default)]
#[wasm_bindgen]
pub struct CoreSession {
    run: Option<Run>,
    /// Made when the first frame of a run is asked for.
    views: Option<Views>,
    pub(super) table: Option<OpenTable>,
    pub(super) trials: TrialState,
}

impl CoreSession {
    pub(super) fn run(&self) -> &Run {
        self.run.as_ref().expect("the page opens a run first")
    }

    pub(super) fn start(&mut self, experiment: Experiment) -> Result<()> {
        (self.run, self.views) = (Some(Run::new(experiment)?.with_curve()), None);
        Ok(())
    }

    fn change(&mut self, settings: Settings, from_start: bool) -> Result<Edited> {
        let run = self.run.as_mut().expect("the page opens a run first");
        let edited = run.edit(settings, from_start)?;
        // Only a new run has had no update.
        self.views.take_if(|_| run.updates == 0);
        Ok(edited)
    }

    /// Starts again with these settings, each laid over the last.
    pub(super) fn restart_with(&mut self, edits: &[Settings]) -> Answer {
        let run = self.run();
        let (mut next, mut dropped) = (run.experiment.restarted(run.at()), Dropped::default());
        for edit in edits {
            let (edited, now) = next.edited(edit)?;
            next = edited;
            dropped = Dropped {
                points: dropped.points || now.points,
                weights: dropped.weights || now.weights,
            };
        }
        self.start(next)?;
        to_js(&Edited { restarted: true, retrains: true, dropped, ..Edited::default() })
    }
}

#[wasm_bindgen]
impl CoreSession {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(unchecked_return_type = "Catalogue")]
    pub fn catalogue(&self) -> Answer {
        to_js(&Catalogue::default())
    }

    /// Short enough to read out to a class.
    #[wasm_bindgen(js_name = freshSeed)]
    pub fn fresh_seed(&self) -> std::result::Result<u32, JsError> {
        let bits =
            getrandom::u32().map_err(|_| JsError::new("The browser gave no random numbers."))?;
        Ok(2 + bits % 99_998)
    }

    #[wasm_bindgen(unchecked_return_type = "Edited")]
    pub fn edit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
        from_start: bool,
    ) -> Answer {
        to_js(&self.change(Settings::read(&tree_of(&settings))?, from_start)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Edited")]
    pub fn draw(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Stroke")] stroke: JsValue,
        from_start: bool,
    ) -> Answer {
        let point_edits = Some(from_js::<Stroke>(&stroke)?.edits(self.run()));
        to_js(&self.change(Settings { point_edits, ..Settings::default() }, from_start)?)
    }

    /// With `from_start`, it is the line that training starts from that moves.
    #[wasm_bindgen(js_name = moveLine, unchecked_return_type = "Edited | undefined")]
    pub fn move_line(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "LineMove")] line: JsValue,
        from_start: bool,
    ) -> Answer {
        let start = (from_start || self.run().diverged()).then(|| self.run().at_start());
        let edits = from_js::<LineMove>(&line)?.edits(start.as_ref().unwrap_or(self.run()));
        if edits.is_empty() {
            return Ok(JsValue::UNDEFINED);
        }
        to_js(
            &self
                .change(Settings { set_weights: Some(edits), ..Settings::default() }, from_start)?,
        )
    }

    /// Starts again with these settings, even if they could have applied in mid-run.
    #[wasm_bindgen(unchecked_return_type = "Edited")]
    pub fn restart(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
    ) -> Answer {
        self.restart_with(&[Settings::read(&tree_of(&settings))?])
    }

    #[wasm_bindgen(js_name = clearPoints, unchecked_return_type = "Edited")]
    pub fn clear_points(&mut self) -> Answer {
        let plain = Settings { point_edits: None, ..self.run().experiment.data_settings() };
        self.restart_with(&[plain])
    }

    /// `kept` is the link of an earlier run on the same choice, whose data comes back as it was left.
    #[wasm_bindgen(js_name = chooseData, unchecked_return_type = "Edited")]
    pub fn choose_data(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "DataChoice")] choice: JsValue,
        kept: Option<String>,
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
    ) -> Answer {
        let data = match kept {
            Some(kept) => link::read(&kept)?.0.data_settings(),
            None => from_js::<DataChoice>(&choice)?.settings(),
        };
        self.restart_with(&[data, Settings::read(&tree_of(&settings))?])
    }

    /// Works towards the goal for at most this long, and then pictures the run.
    #[wasm_bindgen(unchecked_return_type = "Reply")]
    pub fn frame(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Goal")] goal: JsValue,
        milliseconds: f64,
        #[wasm_bindgen(unchecked_param_type = "FrameRequest")] request: JsValue,
        #[wasm_bindgen(unchecked_param_type = "ViewSettings")] view: JsValue,
        at_rest: bool,
    ) -> Answer {
        let run = self.run.as_mut().expect("the page opens a run first");
        let (target, via) = match from_js(&goal)? {
            Goal::Stay => (run.at(), Position::START),
            Goal::End => (run.end().max(run.at()), Position::START),
            Goal::Batches(batches) => {
                (run.after_batches(batches).min(run.end()).max(run.at()), Position::START)
            }
            Goal::To { at, via } => (at, via),
        };
        let mut aimed = false;
        time_boxed(milliseconds, &mut |budget| {
            if !aimed && run.reached < via && !run.advance(via, budget) {
                return false;
            }
            if !std::mem::replace(&mut aimed, true) {
                run.aim_at(target);
            }
            run.advance(target, budget)
        });
        // A step or a link may go past the last epoch, which then moves along with it.
        if run.at() > run.end() {
            run.extend(u32::from(run.at().batch > 0));
        }
        let arrived = aimed && run.has_reached(target);
        let view_keys = link::view_keys(&from_js(&view)?, &run.experiment);
        let views = self.views.get_or_insert_with(|| Views::new(run));
        to_js(&Reply {
            frame: views.frame(run, from_js(&request)?, at_rest && arrived),
            target,
            arrived,
            view_keys,
        })
    }

    /// Trains for this many epochs more than it has. Returns its new last epoch.
    pub fn extend(&mut self, epochs: u32) -> u32 {
        let run = self.run.as_mut().expect("the page opens a run first");
        run.extend(epochs);
        run.experiment.epochs
    }

    /// Where the run will be after its next batch.
    #[wasm_bindgen(js_name = nextBatch, unchecked_return_type = "Position")]
    pub fn next_batch(&self) -> Answer {
        to_js(&self.run().after_batches(1))
    }

    #[wasm_bindgen(unchecked_return_type = "Metrics")]
    pub fn metrics(&self) -> Answer {
        to_js(&self.run().metrics())
    }

    #[wasm_bindgen(unchecked_return_type = "LayerWeights[]")]
    pub fn weights(&self) -> Answer {
        to_js(&LayerWeights::of(self.run().network()))
    }

    pub fn link(&self) -> Answer<String> {
        Ok(link::write(&self.run().experiment, self.run().bookmark())?)
    }

    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RunFormat")] format: JsValue,
    ) -> Answer<String> {
        Ok(export(self.run(), from_js(&format)?))
    }
}
