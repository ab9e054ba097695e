//! One experiment, trained to its end and scored, a little at a time.

use crate::experiment::Experiment;
use crate::net::Pass;
use crate::train::{Budget, Classifier, Metrics, Run, Scorer, Scores};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Outcome {
    pub seed: f64,
    pub metrics: Metrics,
    pub fit: Fit,
}

/// How well a run has learnt, as accuracy or R². The run's own threshold plays no part.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Fit {
    pub diverged: bool,
    pub train: f64,
    pub test: Option<f64>,
    pub validation: Option<f64>,
    /// On the points that `held_out` scores.
    pub held_out_loss: f64,
}

impl Fit {
    pub fn new(run: &Run, [train, test, validation]: [&Scores; 3]) -> Self {
        Self {
            diverged: run.diverged(),
            train: train.score(),
            test: (test.count > 0).then(|| test.score()),
            validation: (validation.count > 0).then(|| validation.score()),
            held_out_loss: if validation.count > 0 { validation.loss } else { test.loss },
        }
    }

    /// The score to tune on: the validation set's if there is one, so that the test set stays unseen.
    pub fn held_out(self) -> Option<f64> {
        self.validation.or(self.test)
    }

    /// The classifier that a fit is judged with.
    pub fn classifier(run: &Run) -> Classifier {
        Classifier::new(run.experiment.model.output, Experiment::USUAL_THRESHOLD)
    }
}

pub struct Trial {
    pub run: Run,
    /// Of each subset: at the run's threshold, and then at the usual one if that is another.
    scorers: Vec<[Scorer; 3]>,
}

impl Trial {
    pub fn new(run: Run) -> Self {
        let mut classifiers = vec![run.classifier(), Fit::classifier(&run)];
        classifiers.dedup();
        let each = |classifier| [(); 3].map(|()| Scorer::new(classifier, false));
        Self { scorers: classifiers.into_iter().map(each).collect(), run }
    }

    /// None if the budget ran out first.
    pub fn advance(&mut self, budget: &mut Budget) -> Option<Outcome> {
        let Self { run, scorers } = self;
        if !run.advance(run.end(), budget) {
            return None;
        }
        let (mut pass, mut scores) = (Pass::new(run.network()), Vec::new());
        for each in scorers {
            let done = Scorer::advance_all(each, run, &mut pass, run.data.rows(), budget);
            scores.push(done.then(|| each.each_ref().map(Scorer::scores))?);
        }
        let fit = Fit::new(run, scores[scores.len() - 1].each_ref());
        Some(Outcome {
            seed: run.experiment.seed as f64,
            metrics: run.metrics_from(scores.swap_remove(0)),
            fit,
        })
    }

    /// Trains a successor of `run` all at once.
    pub fn finish(run: &Run, experiment: Experiment) -> crate::problem::Result<(Run, Outcome)> {
        let mut trial = Self::new(run.successor(experiment)?);
        let outcome = trial.advance(&mut Budget::unlimited()).expect("an unlimited budget");
        Ok((trial.run, outcome))
    }
}
