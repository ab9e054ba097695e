//! Diagnosis by experiment. When a run ends badly, the plausible changes are tried, and the advice
//! is the smallest one that really helps.

use super::Fit;
use super::fixes::{Fault, Fix, Fixes};
use super::observation::Observation;
use crate::experiment::{Experiment, PagePart, Settings};
use crate::train::{Run, step_cost};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// An accuracy or R² from which a fit is too good to find fault with.
const GOOD: f64 = 0.95;
/// How far a run must fall short of what the data allows, before anything is said.
const TOLERATED: f64 = 0.08;
/// A fix that leaves more than this to gain has not mended the run.
const SHORTFALL: f64 = 0.06;
/// A fix that comes this close to the best one mends the run as well as that does.
const CLOSE: f64 = 0.04;
/// The least gain that is worth a press.
const GAIN: f64 = 0.03;
/// A lead of the training score over the held-out score that suggests learning by heart.
const GENERALISATION_GAP: f64 = 0.06;
/// A held-out loss that falls to this share of what it was has fallen by more than luck.
const LOWER_LOSS: f64 = 0.6;
/// The work for one round of trials, in the units of `Budget`: samples, times what each costs.
const ROUND_BUDGET: f64 = 1.2e10;
/// A round must have room for this many runs of the reader's size.
const FEWEST_TRIALS: f64 = 6.0;

/// All that advice is worked out from, besides the experiment.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Case {
    seen: Observation,
    /// The controls that the reader has.
    parts: Vec<PagePart>,
    /// The reader changed it on the way, so a restart would train differently.
    changed: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Advice {
    pub cause: Fault,
    /// The change that mends it, and which of the trials that was.
    pub edit: Option<Rc<Settings>>,
    pub trial: Option<usize>,
    /// The change is to something that the author hid or that the lesson is about, so it is not offered.
    pub withheld: bool,
    /// The faults that were looked for. Empty if the run is too large to try anything unasked.
    pub tried: Vec<Fault>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum Step {
    /// Train these edits of the experiment, and ask again with their fits added to the list.
    Try(Vec<Rc<Settings>>),
    /// None for a healthy run.
    Done(Option<Box<Advice>>),
}

impl Case {
    /// With the experiment that its edits apply to. None unless the run has ended.
    pub fn of(run: &Run, parts: Vec<PagePart>) -> Option<(Self, Experiment)> {
        let has_ended = run.diverged() || (run.is_finished() && run.end().epoch > 0);
        if !has_ended || run.data.train.is_empty() {
            return None;
        }
        let changed =
            run.experiment.changes.iter().any(|change| change.by_reader && change.at.epoch > 0);
        Some((
            Self { seen: Observation::of(run), parts, changed },
            run.experiment.restarted(run.at()),
        ))
    }

    /// A pure function of the fits so far, which are those of every earlier `Step::Try` in order.
    /// With `at_any_cost`, a run is tried however large it is.
    pub fn advise(&self, base: &Experiment, fits: &[Fit], at_any_cost: bool) -> Step {
        let mut search = Search { case: self, base, fits, used: 0, budget: ROUND_BUDGET };
        let needed = FEWEST_TRIALS * search.cost(base);
        let too_large = needed > ROUND_BUDGET && !at_any_cost;
        search.budget = ROUND_BUDGET.max(3.0 * needed * f64::from(at_any_cost));
        search.run(too_large).map_or_else(Step::Try, |advice| Step::Done(advice.map(Box::new)))
    }
}

/// Either what the search has found, or the trials that it is waiting for.
type Found<T> = Result<T, Vec<Rc<Settings>>>;

#[derive(Clone)]
struct Tried {
    fix: Fix,
    trial: usize,
    fit: Fit,
}

struct Search<'a> {
    case: &'a Case,
    base: &'a Experiment,
    fits: &'a [Fit],
    used: usize,
    budget: f64,
}

/// Far below zero, one R² is as bad as another.
fn level(fit: Fit) -> f64 {
    if fit.diverged { -2.0 } else { fit.train.max(-1.0) }
}

/// The part of its training score that the held-out points bear out.
fn real_level(fit: Fit) -> f64 {
    level(fit).min(fit.held_out().map_or(1.0, |test| test.max(-1.0) + GAIN))
}

impl Search<'_> {
    fn run(&mut self, too_large: bool) -> Found<Option<Advice>> {
        let (seen, fixes) = (&self.case.seen, Fixes { base: self.base, seen: &self.case.seen });
        let mut allowed = GOOD;
        if level(seen.fit) < GOOD {
            let references =
                fixes.references().into_iter().map(|edit| Fix::new(Fault::Unknown, edit));
            let references = self.try_all(references.collect(), f64::MAX)?;
            // One that is no better on the held-out points has only fitted the noise.
            let is_better = |fit: &Fit| seen.fit.diverged || fit.held_out() >= seen.fit.held_out();
            let fits = references.iter().map(|tried| tried.fit).filter(is_better);
            allowed = fits.map(real_level).fold(-1.0, f64::max);
        }
        let underfits = seen.fit.diverged || level(seen.fit) < allowed - TOLERATED;
        let gap = seen.fit.held_out().map_or(0.0, |test| seen.fit.train - test);
        let overfits = seen.held_out_count >= 10 && gap > GENERALISATION_GAP;
        Ok(match (underfits, overfits) {
            (true, _) if too_large => Some(Advice::without_remedy(Vec::new())),
            (true, _) => Some(self.mend_fit(&fixes, allowed)?),
            (_, true) if !too_large => self.mend_overfitting(&fixes)?,
            (_, true) if gap > 2.0 * GENERALISATION_GAP => {
                Some(Advice { cause: Fault::Overfitting, ..Advice::without_remedy(Vec::new()) })
            }
            _ => None,
        })
    }

    fn mend_fit(&mut self, fixes: &Fixes, allowed: f64) -> Found<Advice> {
        let restart = Fix::new(Fault::Unknown, Settings::default());
        let singles = self.case.changed.then_some(restart).into_iter().chain(fixes.single());
        let singles = self.try_all(singles.collect(), self.budget)?;
        let mut tried: Vec<_> = singles.iter().map(|tried| tried.fix.fault).collect();
        tried.dedup();
        let mut helpful = self.helpful(&singles);
        let enough = allowed - SHORTFALL;
        if !helpful.iter().any(|tried| level(tried.fit) >= enough) {
            let combined = self.combine(fixes.together(), allowed)?;
            // A combination must do clearly better than the best single change.
            let single = helpful.iter().map(|tried| level(tried.fit)).fold(f64::MIN, f64::max);
            helpful.extend(
                combined.filter(|tried| self.helps(tried) && level(tried.fit) > single + SHORTFALL),
            );
        }
        Ok(match self.choose(&helpful, |fit| level(fit).min(allowed)) {
            Some(chosen) => self.advice(chosen, tried),
            None => Advice::without_remedy(tried),
        })
    }

    fn mend_overfitting(&mut self, fixes: &Fixes) -> Found<Option<Advice>> {
        let mut tried = self.try_all(fixes.regularizers(), self.budget)?;
        let test = |fit: Fit| fit.held_out().filter(|_| !fit.diverged).unwrap_or(f64::MIN);
        // One or two points more on the right side may be luck.
        let luck = GAIN.max(2.5 / self.case.seen.held_out_count as f64);
        let before = self.case.seen.fit;
        tried.retain(|&Tried { fit, .. }| {
            let is_less_rash = fit.held_out_loss < LOWER_LOSS * before.held_out_loss;
            test(fit) >= test(before) + if is_less_rash { 0.0 } else { luck }
        });
        Ok(self.choose(&tried, test).map(|chosen| self.advice(chosen, vec![Fault::Overfitting])))
    }

    /// Makes every change at once, and then leaves out those that it can do without.
    fn combine(&mut self, mut fixes: Vec<Fix>, allowed: f64) -> Found<Option<Tried>> {
        fixes.retain(|fix| self.is_open(&fix.edit));
        if fixes.len() < 2 {
            return Ok(None);
        }
        let without = |left_out: usize| {
            merged(fixes.iter().enumerate().filter(|(i, _)| *i != left_out).map(|(_, fix)| fix))
        };
        let all_but_one = (0..=fixes.len()).rev().map(without).collect();
        let mut tried = self.try_all(all_but_one, self.budget)?;
        let best = tried.iter().map(|tried| level(tried.fit)).fold(f64::MIN, f64::max).min(allowed);
        let can_spare = |index: usize| {
            let edit = without(index).edit;
            tried.iter().any(|tried| tried.fix.edit == edit && level(tried.fit) >= best - CLOSE)
        };
        let needed: Vec<_> =
            (0..fixes.len()).filter(|&index| !can_spare(index)).map(|i| &fixes[i]).collect();
        if (1..fixes.len() - 1).contains(&needed.len()) {
            tried.extend(self.try_all(vec![merged(needed.into_iter())], self.budget)?);
        }
        tried.retain(|tried| level(tried.fit) >= best - CLOSE);
        Ok(tried.into_iter().min_by_key(|tried| tried.fix.edit.keys().count()))
    }

    fn helps(&self, tried: &Tried) -> bool {
        let before = self.case.seen.fit;
        level(tried.fit) >= level(before).max(0.0) + GAIN
            && real_level(tried.fit) > real_level(before)
    }

    /// Any change reshuffles a run's luck, so a rate or a seed is blamed only if the loss curve
    /// points to it or a second trial agrees.
    fn helpful(&self, singles: &[Tried]) -> Vec<Tried> {
        let trend = self.case.seen.trend;
        let helpful: Vec<_> = singles.iter().filter(|tried| self.helps(tried)).collect();
        let is_supported = |tried: &&&Tried| {
            let is_repeated =
                helpful.iter().filter(|other| other.fix.fault == tried.fix.fault).count() > 1;
            match tried.fix.fault {
                Fault::RateTooHigh => trend.unstable || is_repeated,
                Fault::RateTooLow => trend.falling || is_repeated,
                Fault::BadStart => !trend.unstable || is_repeated,
                _ => true,
            }
        };
        helpful.iter().filter(is_supported).map(|&tried| tried.clone()).collect()
    }

    /// The first that comes close to the best names the fault. A change for that fault which the
    /// reader may make is preferred.
    fn choose<'t>(&self, helpful: &'t [Tried], score: impl Fn(Fit) -> f64) -> Option<&'t Tried> {
        let best = helpful.iter().map(|tried| score(tried.fit)).fold(f64::MIN, f64::max);
        let mut close = helpful.iter().filter(|tried| score(tried.fit) >= best - CLOSE);
        let first = close.clone().next()?;
        // If new weights are enough, that is the truer cause.
        let faults = [first.fix.fault, Fault::BadStart];
        let is_open =
            |tried: &&Tried| faults.contains(&tried.fix.fault) && self.is_open(&tried.fix.edit);
        close.find(is_open).or(Some(first))
    }

    fn advice(&self, chosen: &Tried, tried: Vec<Fault>) -> Advice {
        let Tried { fix: Fix { fault, edit }, trial, .. } = chosen;
        Advice {
            cause: *fault,
            edit: Some(edit.clone()),
            trial: Some(*trial),
            withheld: !self.is_open(edit),
            tried,
        }
    }

    /// Whether the reader has a control for each of its settings, and it leaves a lesson's subject alone.
    fn is_open(&self, edit: &Settings) -> bool {
        let has_control =
            |key| PagePart::controlling(key).is_some_and(|part| self.case.parts.contains(&part));
        let lesson = self.base.lesson.filter(|_| self.base.follows_lesson());
        edit.keys().all(has_control) && !lesson.is_some_and(|lesson| edit.has_any(lesson.subject()))
    }

    /// The fixes that fit in the budget, in order, each with its fit.
    fn try_all(&mut self, mut fixes: Vec<Fix>, mut budget: f64) -> Found<Vec<Tried>> {
        fixes.retain(|fix| {
            let cost = self.base.edited(&fix.edit).ok().map(|(edited, _)| self.cost(&edited));
            cost.filter(|&cost| cost <= budget).inspect(|cost| budget -= cost).is_some()
        });
        let first = self.used;
        self.used += fixes.len();
        let Some(fits) = self.fits.get(first..self.used) else {
            return Err(fixes.into_iter().map(|fix| fix.edit).collect());
        };
        let tried = fixes.into_iter().zip(fits).zip(first..);
        Ok(tried.map(|((fix, &fit), trial)| Tried { fix, trial, fit }).collect())
    }

    fn cost(&self, experiment: &Experiment) -> f64 {
        let points = self.case.seen.train_count;
        let batch = experiment.training.batch_rows(points);
        let step = step_cost(1, batch) as f64 * experiment.network().cost() as f64;
        step * points.div_ceil(batch) as f64 * f64::from(experiment.epochs)
    }
}

fn merged<'a>(fixes: impl Iterator<Item = &'a Fix>) -> Fix {
    let merge = |all: Fix, fix: &Fix| Fix {
        fault: if all.edit.is_empty() || all.fault == fix.fault {
            fix.fault
        } else {
            Fault::Several
        },
        edit: Rc::new(fix.edit.over(Rc::unwrap_or_clone(all.edit))),
    };
    fixes.fold(Fix::new(Fault::Unknown, Settings::default()), merge)
}

impl Advice {
    fn without_remedy(tried: Vec<Fault>) -> Self {
        Self { cause: Fault::Unknown, edit: None, trial: None, withheld: false, tried }
    }
}
