//! Whole studies on one core, as the engine API gives them.

use super::{
    Case, Comparison, Fault, Outcome, RowSummary, Step, Summary, Sweep, Trial, TrialRecord, Verdict,
};
use crate::experiment::formats::link;
use crate::experiment::{PagePart, Plan, Position};
use crate::problem::Result;
use crate::train::{Metrics, Run};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ComparisonReport {
    pub starts: usize,
    pub sweep: Option<Sweep>,
    /// The training accuracy or R² that a run must reach.
    pub bar: f64,
    /// One for each swept value, or one in all.
    pub rows: Vec<RowSummary>,
    /// Row by row.
    pub runs: Vec<ComparedRun>,
}

#[derive(Serialize, Tsify)]
pub struct ComparedRun {
    pub seed: f64,
    pub metrics: Metrics,
    pub verdict: Verdict,
    /// Opens it at its last epoch.
    pub link: String,
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Diagnosis {
    pub cause: Fault,
    pub remedy: Option<Remedy>,
    /// The faults that were looked for. Empty if the run is too large to try anything unasked.
    pub tried: Vec<Fault>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Remedy {
    /// Opens the mended set-up at epoch 0.
    pub link: String,
    /// What training it to its end gives.
    pub metrics: Metrics,
}

pub fn compare(run: &Run, plan: Plan) -> Result<ComparisonReport> {
    let Comparison { base, starts, sweep, edits } =
        Comparison::new(run.experiment.flattened(run.at()), plan)?;
    let (mut records, mut finished) = (Vec::new(), Vec::new());
    for edit in &edits {
        let (trained, outcome) = Trial::finish(run, base.edited(edit)?.0)?;
        records.push(TrialRecord::new(&trained, &outcome));
        finished.push((outcome, link::write(&trained.experiment, trained.end())?));
    }
    let Summary { bar, verdicts, rows } = Summary::new(&records, starts);
    let compared = |((Outcome { seed, metrics, .. }, link), verdict)| ComparedRun {
        seed,
        metrics,
        verdict,
        link,
    };
    Ok(ComparisonReport {
        starts,
        sweep,
        bar,
        rows,
        runs: finished.into_iter().zip(verdicts).map(compared).collect(),
    })
}

/// None for a healthy run, and for one that has not ended. `parts` are the controls that the reader has.
pub fn diagnose(run: &Run, parts: Vec<PagePart>, at_any_cost: bool) -> Result<Option<Diagnosis>> {
    let Some((case, base)) = Case::of(run, parts) else { return Ok(None) };
    let mut outcomes: Vec<Outcome> = Vec::new();
    let advice = loop {
        let fits: Vec<_> = outcomes.iter().map(|outcome| outcome.fit).collect();
        match case.advise(&base, &fits, at_any_cost) {
            Step::Done(None) => return Ok(None),
            Step::Done(Some(advice)) => break *advice,
            Step::Try(edits) => {
                for edit in &edits {
                    outcomes.push(Trial::finish(run, base.edited(edit)?.0)?.1);
                }
            }
        }
    };
    let remedy = match advice.edit.zip(advice.trial).filter(|_| !advice.withheld) {
        Some((edit, trial)) => Some(Remedy {
            link: link::write(&base.edited(&edit)?.0, Position::START)?,
            metrics: outcomes.swap_remove(trial).metrics,
        }),
        None => None,
    };
    Ok(Some(Diagnosis { cause: advice.cause, remedy, tried: advice.tried }))
}
