//! How well the present weights do on a set of points.

use super::{Budget, Classifier, Run, budget::ForwardPasses};
use crate::net::Pass;
use ndarray::{Array2, Axis};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Scores {
    pub count: usize,
    /// In the network's units, without penalties.
    pub loss: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub accuracy: Option<f64>,
    /// `[actual][predicted]`
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub confusion: Option<Vec<Vec<usize>>>,
    /// For each class, taken as the positive one against all the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub rates: Option<Vec<Rates>>,
    /// In the data's units.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub mae: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub rmse: Option<f64>,
    /// Null when the target never varies.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "number | null")]
    pub r2: Option<Option<f64>>,
}

/// A ratio is null where it would divide by zero.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Rates {
    pub tp: usize,
    pub tn: usize,
    pub fp: usize,
    pub r#fn: usize,
    pub tpr: Option<f64>,
    pub tnr: Option<f64>,
    pub fpr: Option<f64>,
    pub fnr: Option<f64>,
    pub ppv: Option<f64>,
    pub npv: Option<f64>,
    pub f1: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Roc {
    /// False positive rate and true positive rate.
    pub points: Vec<[f32; 2]>,
    pub auc: f64,
}

/// Scores one set of rows, pausing when its budget runs out.
pub struct Scorer {
    classifier: Classifier,
    passes: ForwardPasses,
    count: usize,
    loss: f64,
    confusion: Array2<usize>,
    /// For two classes, when asked for: each point's margin and its class.
    ranking: Option<Vec<(f32, usize)>>,
    errors: Vec<Errors>,
}

/// Running sums for one regression output, in the data's units.
#[derive(Clone, Copy, Default)]
struct Errors {
    absolute: f64,
    squared: f64,
    /// Of each target's distance from the first, which keeps large, close values apart.
    shifted: f64,
    shifted_squared: f64,
}

impl Scores {
    /// Accuracy or R²: 1 is perfect. With no points it is 0.
    pub fn score(&self) -> f64 {
        self.accuracy.or(self.r2.flatten()).unwrap_or(f64::from(self.count > 0))
    }
}

impl Scorer {
    pub fn new(classifier: Classifier, with_roc: bool) -> Self {
        let classes = classifier.output.classes();
        Self {
            classifier,
            passes: ForwardPasses::default(),
            count: 0,
            loss: 0.0,
            confusion: Array2::zeros((classes, classes)),
            ranking: (with_roc && classes == 2).then(Vec::new),
            errors: vec![Errors::default(); if classes == 0 { classifier.output.units } else { 0 }],
        }
    }

    /// Returns whether every row is scored.
    pub fn advance(
        &mut self,
        run: &Run,
        pass: &mut Pass,
        rows: &[u32],
        budget: &mut Budget,
    ) -> bool {
        let (network, prepared, classifier) = (run.network(), &run.data, self.classifier);
        let (last, output) = (network.layers.len() - 1, classifier.output);
        self.count = rows.len();
        self.passes.advance(
            network,
            pass,
            (&prepared.examples, rows),
            budget,
            &mut |pass, _, block| {
                self.loss += f64::from(pass.loss(network, run.training().loss, rows.len()));
                for (unit, errors) in self.errors.iter_mut().enumerate() {
                    let target = |row: u32| {
                        prepared.points.rows[[row as usize, prepared.points.inputs + unit]]
                    };
                    let (scale, first) = (prepared.encoder.targets[unit], target(rows[0]));
                    for (&row, &output) in block.iter().zip(pass.outputs(last, unit)) {
                        let (error, shifted) =
                            (scale.undo(output.into()) - target(row), target(row) - first);
                        errors.absolute += error.abs();
                        errors.squared += error * error;
                        errors.shifted += shifted;
                        errors.shifted_squared += shifted * shifted;
                    }
                }
                if output.classes() > 0 {
                    let sums: Vec<_> =
                        (0..output.units).map(|unit| pass.sums(last, unit)).collect();
                    for (i, &row) in block.iter().enumerate() {
                        let actual = output.decode(prepared.examples.targets(row as usize));
                        self.confusion[[actual, classifier.classify(|unit| sums[unit][i]).0]] += 1;
                        if let Some(ranking) = &mut self.ranking {
                            ranking.push((classifier.margin(|unit| sums[unit][i]), actual));
                        }
                    }
                }
            },
        )
    }

    /// As `advance`, with a scorer for each subset.
    pub fn advance_all(
        scorers: &mut [Self; 3],
        run: &Run,
        pass: &mut Pass,
        subsets: [&[u32]; 3],
        budget: &mut Budget,
    ) -> bool {
        scorers
            .iter_mut()
            .zip(subsets)
            .all(|(scorer, rows)| scorer.advance(run, pass, rows, budget))
    }

    /// The scores of each subset, all at once.
    pub fn score_all(run: &Run, classifier: Classifier, subsets: [&[u32]; 3]) -> [Scores; 3] {
        let mut scorers = [(); 3].map(|()| Self::new(classifier, false));
        let pass = &mut Pass::new(run.network());
        Self::advance_all(&mut scorers, run, pass, subsets, &mut Budget::unlimited());
        scorers.each_ref().map(Self::scores)
    }

    pub fn scores(&self) -> Scores {
        // `min` turns an overflow, which may be NaN, into the largest float.
        let finite = |value: f64| value.min(f32::MAX.into());
        let mut scores = Scores { count: self.count, loss: finite(self.loss), ..Scores::default() };
        if self.errors.is_empty() {
            let rows = self.confusion.outer_iter().map(|row| row.to_vec());
            scores.accuracy = ratio(self.confusion.diag().sum(), self.count);
            scores.confusion = Some(rows.collect());
            scores.rates =
                Some((0..self.confusion.nrows()).map(|class| self.rates(class)).collect());
        } else if self.count > 0 {
            let count = self.count as f64;
            let total = |part: &dyn Fn(&Errors) -> f64| self.errors.iter().map(part).sum::<f64>();
            let terms = count * self.errors.len() as f64;
            let squared = total(&|e| e.squared);
            let variation = total(&|e| e.shifted_squared - e.shifted * e.shifted / count);
            scores.mae = Some(finite(total(&|e| e.absolute) / terms));
            scores.rmse = Some(finite((squared / terms).sqrt()));
            scores.r2 = Some((variation > 0.0).then(|| 1.0 - finite(squared / variation)));
        }
        scores
    }

    fn rates(&self, class: usize) -> Rates {
        let tp = self.confusion[[class, class]];
        let fp = self.confusion.index_axis(Axis(1), class).sum() - tp;
        let r#fn = self.confusion.index_axis(Axis(0), class).sum() - tp;
        let tn = self.count - tp - fp - r#fn;
        Rates {
            tp,
            tn,
            fp,
            r#fn,
            tpr: ratio(tp, tp + r#fn),
            tnr: ratio(tn, tn + fp),
            fpr: ratio(fp, tn + fp),
            fnr: ratio(r#fn, tp + r#fn),
            ppv: ratio(tp, tp + fp),
            npv: ratio(tn, tn + r#fn),
            f1: ratio(2 * tp, 2 * tp + fp + r#fn),
        }
    }

    /// None unless it was asked for, and both classes are present.
    pub fn roc(&mut self) -> Option<Roc> {
        let ranking = self.ranking.as_mut()?;
        ranking.sort_by(|a, b| b.0.total_cmp(&a.0));
        let positives = ranking.iter().filter(|point| point.1 == 1).count() as f64;
        let negatives = ranking.len() as f64 - positives;
        if positives == 0.0 || negatives == 0.0 {
            return None;
        }
        let (mut points, mut auc) = (vec![[0.0; 2]], 0.0);
        let (mut fpr, mut tpr, mut drawn) = (0.0, 0.0, 0.0);
        // Tied points are passed together, as one diagonal step.
        for tied in ranking.chunk_by(|a, b| a.0 == b.0) {
            let hits = tied.iter().filter(|point| point.1 == 1).count() as f64;
            let (across, up) = ((tied.len() as f64 - hits) / negatives, hits / positives);
            auc += across * (tpr + up / 2.0);
            (fpr, tpr) = (fpr + across, tpr + up);
            if fpr + tpr - drawn > 0.002 {
                drawn = fpr + tpr;
                points.push([fpr as f32, tpr as f32]);
            }
        }
        points.push([1.0; 2]);
        Some(Roc { points, auc })
    }
}

fn ratio(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
