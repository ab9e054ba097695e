//! A list of predictions across a range of the one input.

use super::view::{Context, View};
use crate::decimal::rounded;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The range that the tutorials predict.
const LESSON_RANGE: [f64; 2] = [100.0, 199.0];

#[derive(PartialEq, Deserialize, Tsify)]
pub struct PredictionsRequest {
    /// Unless it is the usual one.
    #[tsify(optional)]
    pub range: Option<[f64; 2]>,
}

#[derive(Serialize, Tsify)]
pub struct Predictions {
    pub range: [f64; 2],
    pub rows: Vec<Prediction>,
}

/// A prediction beside the truth, where that is known.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Prediction {
    pub x: f64,
    pub predicted: Option<f64>,
    pub truth: Option<f64>,
}

#[derive(Default)]
pub struct PredictionsView;

impl View for PredictionsView {
    type Request = PredictionsRequest;
    type Picture = Predictions;

    /// Whole ends 10 to 99 apart give each whole number. Any others give 21 even steps.
    fn draw(&mut self, request: &PredictionsRequest, context: &mut Context) -> Predictions {
        let (run, [low, high]) = (context.run, context.home.x);
        let digits = 3 + (low.abs().max(high.abs()) / (high - low)).log10().max(0.0) as usize;
        let usual = match run.experiment.lesson {
            Some(_) => LESSON_RANGE,
            None => [low, high].map(|end| rounded(end, digits)),
        };
        let range @ [from, to] = request.range.unwrap_or(usual);
        let width = (to - from).abs();
        let is_whole = from.fract() == 0.0 && to.fract() == 0.0 && (10.0..100.0).contains(&width);
        let steps = if is_whole || width == 0.0 { width as usize } else { 20 };
        let prediction = |step: usize| {
            // Rounded as it is shown, so that each row holds for the very number in it.
            let x = rounded(from + (to - from) * step as f64 / steps.max(1) as f64, 12);
            let predicted = run.predict(&[vec![x]]).ok().map(|rows| rows[0][0]);
            let truth = run.data.points.truth.as_ref().map(|truth| truth.score(&[x], 0));
            Prediction { x, predicted, truth: truth.filter(|value| value.is_finite()) }
        };
        let has_one_input = run.data.points.inputs == 1;
        Predictions { range, rows: (0..=steps).filter(|_| has_one_input).map(prediction).collect() }
    }
}
