//! One experiment, trained to its end and scored, a little at a time.

use crate::net::Pass;
use crate::train::{Budget, Metrics, Run, Scorer};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Outcome {
    pub seed: f64,
    pub metrics: Metrics,
}

pub struct Trial {
    pub run: Run,
    scorers: [Scorer; 2],
}

impl Trial {
    pub fn new(run: Run) -> Self {
        Self { scorers: [(); 2].map(|()| Scorer::new(run.classifier(), false)), run }
    }

    /// None if the budget ran out first.
    pub fn advance(&mut self, budget: &mut Budget) -> Option<Outcome> {
        let Self { run, scorers: [train, test] } = self;
        let finished = run.advance(run.end(), budget) && {
            let mut pass = Pass::new(run.network());
            train.advance(run, &mut pass, &run.data.train, budget)
                && test.advance(run, &mut pass, &run.data.test, budget)
        };
        finished.then(|| Outcome {
            seed: run.experiment.seed as f64,
            metrics: run.metrics_from(train.scores(), test.scores()),
        })
    }
}
