//! Many runs. The engine API trains them one after another. The page shares them out among
//! workers, each of which is given a link and what to change in it.

use super::convert::{Answer, from_js, to_js, tree_of};
use super::session::CoreSession;
use super::time_boxed;
use crate::experiment::formats::link;
use crate::experiment::{Experiment, Position, Settings};
use crate::picture::{Thumbnail, ThumbnailRequest};
use crate::problem::Result;
use crate::study::{Case, Comparison, Fit, Outcome, Step, Summary, Sweep, Trial, TrialRecord};
use crate::train::Run;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The runs that a comparison needs.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Trials {
    starts: usize,
    sweep: Option<Sweep>,
    base: String,
    edits: Vec<Settings>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TrialResult {
    outcome: Outcome,
    record: TrialRecord,
    thumbnail: Option<Thumbnail>,
}

/// A run that has ended, in the form that any worker can advise on.
#[derive(Serialize, Tsify)]
pub struct Consultation {
    base: String,
    case: Case,
}

/// What a worker keeps between trials.
#[derive(Default)]
pub struct TrialState {
    /// The last link that it was given and what that gave, which the next trial is likely to share.
    base: Option<(String, Experiment)>,
    trial: Option<Trial>,
}

impl TrialState {
    fn base(&mut self, link: String) -> Result<&Experiment> {
        let base = match self.base.take().filter(|(known, _)| *known == link) {
            Some(base) => base,
            None => link::read(&link).map(|(experiment, _)| (link, experiment))?,
        };
        Ok(&self.base.insert(base).1)
    }
}

#[wasm_bindgen]
impl CoreSession {
    #[wasm_bindgen(js_name = planComparison, unchecked_return_type = "Trials")]
    pub fn plan_comparison(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: JsValue,
    ) -> Answer {
        let Comparison { base, starts, sweep, edits } =
            Comparison::new(self.run().experiment.restarted(self.run().at()), from_js(&plan)?)?;
        to_js(&Trials { starts, sweep, base: link::write(&base, Position::START)?, edits })
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summarise(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TrialRecord[]")] records: JsValue,
        starts: usize,
    ) -> Answer {
        to_js(&Summary::new(&from_js::<Vec<TrialRecord>>(&records)?, starts))
    }

    /// Null unless the run has ended, and may have ended badly. `parts` are the controls that the reader has.
    #[wasm_bindgen(unchecked_return_type = "Consultation | null")]
    pub fn consult(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PagePart[]")] parts: JsValue,
    ) -> Answer {
        let consultation = |(case, base)| {
            Some(Consultation { base: link::write(&base, Position::START).ok()?, case })
        };
        let is_suspect =
            |(case, base): &(Case, _)| !matches!(case.advise(base, &[], false), Step::Done(None));
        to_js(&Case::of(self.run(), from_js(&parts)?).filter(is_suspect).and_then(consultation))
    }

    #[wasm_bindgen(unchecked_return_type = "Step")]
    pub fn advise(
        &mut self,
        base: String,
        #[wasm_bindgen(unchecked_param_type = "Case")] case: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Fit[]")] fits: JsValue,
        at_any_cost: bool,
    ) -> Answer {
        let (case, fits): (Case, Vec<Fit>) = (from_js(&case)?, from_js(&fits)?);
        to_js(&case.advise(self.trials.base(base)?, &fits, at_any_cost))
    }

    #[wasm_bindgen(js_name = startTrial)]
    pub fn start_trial(
        &mut self,
        base: String,
        #[wasm_bindgen(unchecked_param_type = "Settings")] edit: JsValue,
    ) -> Answer<()> {
        let (experiment, _) = self.trials.base(base)?.edited(&Settings::read(&tree_of(&edit))?)?;
        let run = match self.trials.trial.take() {
            Some(last) => last.run.successor(experiment),
            None => Run::new(experiment),
        };
        self.trials.trial = Some(Trial::new(run?));
        Ok(())
    }

    /// Trains for about this long. Null until the trial has finished.
    #[wasm_bindgen(js_name = advanceTrial, unchecked_return_type = "TrialResult | null")]
    pub fn advance_trial(
        &mut self,
        milliseconds: f64,
        #[wasm_bindgen(unchecked_param_type = "ThumbnailRequest | undefined")] thumbnail: JsValue,
    ) -> Answer {
        let trial = self.trials.trial.as_mut().expect("the page starts a trial first");
        let mut outcome = None;
        time_boxed(milliseconds, &mut |budget| {
            outcome = trial.advance(budget);
            outcome.is_some()
        });
        let thumbnail: Option<ThumbnailRequest> =
            if thumbnail.is_undefined() { None } else { Some(from_js(&thumbnail)?) };
        to_js(&outcome.map(|outcome| TrialResult {
            record: TrialRecord::new(&trial.run, &outcome),
            thumbnail: thumbnail.map(|request| Thumbnail::new(&trial.run, request)),
            outcome,
        }))
    }

    /// Opens one of a comparison's runs in this session.
    #[wasm_bindgen(js_name = openTrial, unchecked_return_type = "Dropped")]
    pub fn open_trial(
        &mut self,
        base: String,
        #[wasm_bindgen(unchecked_param_type = "Settings")] edit: JsValue,
    ) -> Answer {
        let (experiment, dropped) =
            self.trials.base(base)?.edited(&Settings::read(&tree_of(&edit))?)?;
        self.start(experiment)?;
        to_js(&dropped)
    }
}
