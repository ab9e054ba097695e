//! Many runs. The engine API trains them one after another. The page shares them out among
//! workers, each of which is given a link and what to change in it.

use super::convert::{Answer, from_js, from_page, to_js};
use super::session::CoreSession;
use super::time_boxed;
use crate::experiment::formats::link;
use crate::experiment::{Experiment, Plan, Position, Settings};
use crate::picture::Thumbnail;
use crate::problem::Result;
use crate::study::{self, Outcome, RowSummary, Sweep, Trial, TrialRecord};
use crate::train::{Budget, Metrics, Run};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Comparison {
    starts: usize,
    sweep: Option<Sweep>,
    /// One for each swept value, or one in all.
    rows: Vec<RowSummary>,
    /// Row by row.
    runs: Vec<ComparedRun>,
}

#[derive(Serialize, Tsify)]
pub struct ComparedRun {
    seed: f64,
    metrics: Metrics,
    /// Opens it at its last epoch.
    link: String,
}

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
pub struct TrialResult {
    outcome: Outcome,
    record: TrialRecord,
    thumbnail: Thumbnail,
}

pub struct RunningTrial {
    /// The link that it was made from and what that gave, which the next trial is likely to share.
    base: (String, Experiment),
    trial: Trial,
}

pub fn compare(run: &Run, plan: Plan) -> Result<Comparison> {
    let study::Comparison { base, starts, sweep, edits } = study::Comparison::new(run, plan)?;
    let (mut records, mut runs) = (Vec::new(), Vec::new());
    for edit in &edits {
        let mut trial = Trial::new(run.successor(base.edited(edit)?.0)?);
        let Outcome { seed, metrics } =
            trial.advance(&mut Budget::unlimited()).expect("an unlimited budget");
        records.push(TrialRecord::new(&trial.run, &metrics));
        runs.push(ComparedRun {
            seed,
            metrics,
            link: link::write(&trial.run.experiment, trial.run.end())?,
        });
    }
    Ok(Comparison {
        starts,
        sweep,
        rows: records.chunks(starts).map(RowSummary::new).collect(),
        runs,
    })
}

#[wasm_bindgen]
impl CoreSession {
    #[wasm_bindgen(js_name = planComparison, unchecked_return_type = "Trials")]
    pub fn plan_comparison(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: JsValue,
    ) -> Answer {
        let study::Comparison { base, starts, sweep, edits } =
            study::Comparison::new(self.run(), from_js(&plan)?)?;
        to_js(&Trials { starts, sweep, base: link::write(&base, Position::START)?, edits })
    }

    #[wasm_bindgen(js_name = startTrial)]
    pub fn start_trial(
        &mut self,
        base: String,
        #[wasm_bindgen(unchecked_param_type = "Settings")] edit: JsValue,
    ) -> Answer<()> {
        let edit = from_js(&edit)?;
        let (experiment, run) = match self.trial.take().filter(|last| last.base.0 == base) {
            Some(RunningTrial { base: (_, experiment), trial }) => {
                let run = trial.run.successor(experiment.edited(&edit)?.0)?;
                (experiment, run)
            }
            None => {
                let (experiment, _) = link::read(&base)?;
                let run = Run::new(experiment.edited(&edit)?.0)?;
                (experiment, run)
            }
        };
        self.trial = Some(RunningTrial { base: (base, experiment), trial: Trial::new(run) });
        Ok(())
    }

    /// Trains for about this long. Null until the trial has finished.
    #[wasm_bindgen(js_name = advanceTrial, unchecked_return_type = "TrialResult | null")]
    pub fn advance_trial(
        &mut self,
        milliseconds: f64,
        #[wasm_bindgen(unchecked_param_type = "Palette")] palette: JsValue,
    ) -> Answer {
        let trial = &mut self.trial.as_mut().expect("the page starts a trial first").trial;
        let mut outcome = None;
        time_boxed(milliseconds, &mut |budget| {
            outcome = trial.advance(budget);
            outcome.is_some()
        });
        let palette = from_page(palette)?;
        to_js(&outcome.map(|outcome| TrialResult {
            record: TrialRecord::new(&trial.run, &outcome.metrics),
            thumbnail: Thumbnail::new(&trial.run, palette),
            outcome,
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "RowSummary[]")]
    pub fn summarise(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TrialRecord[]")] records: JsValue,
        starts: usize,
    ) -> Answer {
        to_js(
            &from_page::<Vec<TrialRecord>>(records)?
                .chunks(starts)
                .map(RowSummary::new)
                .collect::<Vec<_>>(),
        )
    }

    /// Opens one of a comparison's runs in this session.
    #[wasm_bindgen(js_name = openTrial)]
    pub fn open_trial(
        &mut self,
        base: &str,
        #[wasm_bindgen(unchecked_param_type = "Settings")] edit: JsValue,
    ) -> Answer<()> {
        Ok(self.start(link::read(base)?.0.edited(&from_js(&edit)?)?.0)?)
    }
}
