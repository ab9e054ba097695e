//! The scores. While a large run is moving they come from the points shown; at rest, every point
//! is scored, over as many frames as that takes.

use super::equation::Equation;
use super::view::{Cache, Context, PER_POINT, View};
use crate::train::{Budget, Metrics, Roc, Scorer};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Up to this much work, every point is scored even in a moving frame.
const ALWAYS_EXACT: usize = 12_000_000;

#[derive(PartialEq, Deserialize, Tsify)]
pub struct ScoresRequest {
    pub roc: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ScoreSheet {
    pub metrics: Metrics,
    /// They are of the points shown, which are only a sample.
    pub estimated: bool,
    /// What L1 and L2 add to the loss in training. No score includes it.
    pub penalty: f32,
    /// For the training, the test and the validation points.
    pub roc: [Option<Roc>; 3],
    pub equation: Option<Equation>,
}

#[derive(Default)]
pub struct ScoresView {
    exact: Cache<(u32, bool), [Scorer; 3]>,
    estimated: bool,
}

impl View for ScoresView {
    type Request = ScoresRequest;
    type Picture = ScoreSheet;

    fn draw(&mut self, request: &ScoresRequest, context: &mut Context) -> ScoreSheet {
        let Context { run, pass, sample, home, budget, .. } = context;
        let count = run.data.rows().iter().map(|rows| rows.len()).sum::<usize>();
        let is_small = count == sample.all.len()
            || count.saturating_mul(run.network().cost() + PER_POINT) <= ALWAYS_EXACT;
        let budget = if is_small { &mut Budget::unlimited() } else { budget };
        let scorers = || [(); 3].map(|()| Scorer::new(run.classifier(), request.roc));
        let exact = self.exact.get((run.version, request.roc), scorers);
        self.estimated = !Scorer::advance_all(exact, run, pass, run.data.rows(), budget);
        let mut estimates = scorers();
        if self.estimated {
            Scorer::advance_all(&mut estimates, run, pass, sample.rows(), &mut Budget::unlimited());
        }
        let scorers = if self.estimated { &mut estimates } else { exact };
        let metrics = run.metrics_from(scorers.each_ref().map(Scorer::scores));
        ScoreSheet {
            estimated: self.estimated,
            penalty: run.penalty(),
            roc: scorers.each_mut().map(Scorer::roc),
            equation: Equation::of(run, *home),
            metrics,
        }
    }

    fn is_rough(&self) -> bool {
        self.estimated
    }
}
