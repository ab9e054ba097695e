//! Turns what the reader does on the plot into edits of the points.

use super::window::{PlotKind, Window};
use crate::experiment::PointEdit;
use crate::train::Run;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct Stroke {
    /// What the plot shows, which says how fine a place can be.
    pub window: Window,
    pub touches: Vec<Touch>,
}

/// With no `row` it adds a point, and with no `place` it erases one.
#[derive(Deserialize, Tsify)]
pub struct Touch {
    #[tsify(optional)]
    pub row: Option<usize>,
    /// In the data's units.
    #[tsify(optional)]
    pub place: Option<[f64; 2]>,
    /// A new point's class or value.
    #[tsify(optional)]
    pub target: Option<f64>,
}

impl Stroke {
    pub fn edits(&self, run: &Run) -> Vec<PointEdit> {
        let (data, mut free) = (&run.data.points, run.free_point_id()..);
        let edit = |&Touch { row, place, target }: &Touch| {
            let kept = row.filter(|&row| row < data.count()).map(|row| data.point(row).1[0]);
            let values = place.map(|place| self.values(run, place, kept.or(target).unwrap_or(0.0)));
            PointEdit {
                id: row.or_else(|| free.next()).unwrap_or_default(),
                values: values.unwrap_or_default(),
            }
        };
        self.touches.iter().map(edit).collect()
    }

    /// A row of the data: its inputs, then its target. On a curve the height is the target.
    fn values(&self, run: &Run, [x, y]: [f64; 2], target: f64) -> Vec<f64> {
        let (across, up) = (rounded(x, self.window.x), rounded(y, self.window.y));
        match PlotKind::of(run) {
            PlotKind::Map => vec![across, up, target],
            PlotKind::Strip => vec![across, target],
            PlotKind::Curve => vec![across, up],
        }
    }
}

/// Finer than a pixel, and short in a link.
fn rounded(value: f64, [low, high]: [f64; 2]) -> f64 {
    let places = (3.0 - (high - low).log10().floor()).clamp(0.0, 100.0) as usize;
    format!("{value:.places$}").parse().unwrap_or(value)
}
