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
    pub test_loss: f64,
}

impl Fit {
    pub fn new(run: &Run, train: &Scores, test: &Scores) -> Self {
        Self {
            diverged: run.diverged(),
            train: train.score(),
            test: (test.count > 0).then(|| test.score()),
            test_loss: test.loss,
        }
    }

    /// The classifier that a fit is judged with.
    pub fn classifier(run: &Run) -> Classifier {
        Classifier::new(run.experiment.model.output, Experiment::USUAL_THRESHOLD)
    }
}

pub struct Trial {
    pub run: Run,
    /// Of the training and the test points: at the run's threshold, and then at the usual one if
    /// that is another.
    scorers: Vec<[Scorer; 2]>,
}

impl Trial {
    pub fn new(run: Run) -> Self {
        let mut classifiers = vec![run.classifier(), Fit::classifier(&run)];
        classifiers.dedup();
        let pair = |classifier| [(); 2].map(|()| Scorer::new(classifier, false));
        Self { scorers: classifiers.into_iter().map(pair).collect(), run }
    }

    /// None if the budget ran out first.
    pub fn advance(&mut self, budget: &mut Budget) -> Option<Outcome> {
        let Self { run, scorers } = self;
        if !run.advance(run.end(), budget) {
            return None;
        }
        let (mut pass, mut scores) = (Pass::new(run.network()), Vec::new());
        for [train, test] in scorers {
            let done = train.advance(run, &mut pass, &run.data.train, budget)
                && test.advance(run, &mut pass, &run.data.test, budget);
            scores.push(done.then(|| (train.scores(), test.scores()))?);
        }
        let (train, test) = &scores[scores.len() - 1];
        let fit = Fit::new(run, train, test);
        let (train, test) = scores.swap_remove(0);
        Some(Outcome {
            seed: run.experiment.seed as f64,
            metrics: run.metrics_from(train, test),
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
