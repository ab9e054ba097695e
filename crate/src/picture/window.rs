//! The part of the data's space that a plot shows.

use crate::experiment::{DataKind, Source};
use crate::train::Run;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PlotKind {
    /// Two inputs. Any further ones are held at the first point's values.
    Map,
    /// One input and classes. The points are spread upwards only so that they can be told apart.
    Strip,
    /// One input across, and the target upwards.
    Curve,
}

/// In the data's units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Window {
    pub x: [f64; 2],
    pub y: [f64; 2],
}

impl PlotKind {
    pub fn of(run: &Run) -> Self {
        match (run.data.points.inputs, run.experiment.model.output.classes()) {
            (1, 0) => Self::Curve,
            (1, _) => Self::Strip,
            _ => Self::Map,
        }
    }
}

impl Window {
    /// Round the points as they were made or given, so that drawing never moves the axes.
    pub fn home(run: &Run) -> Self {
        let (data, source) = (&run.data.original, &run.experiment.data.source);
        let blank = if let Source::Points { range, .. } = *source { range } else { [0.0, 1.0] };
        let span = |column: usize| match data.count() {
            0 => blank,
            _ => padded(extent(&mut data.rows.column(column).iter().copied())),
        };
        let (x, y) = (span(0), span(1));
        match (PlotKind::of(run), source.kind()) {
            (_, kind) if kind.is_gate() => Self { x: [-0.5, 1.5], y: [-0.5, 1.5] },
            (PlotKind::Strip, _) => Self { x, y: [0.0, 1.0] },
            // Generated inputs share a unit, so a circle must look round.
            (PlotKind::Map, DataKind::Cloud(_) | DataKind::Formula) => {
                let half = (x[1] - x[0]).max(y[1] - y[0]) / 2.0;
                let about = |[low, high]: [f64; 2]| {
                    let middle = (low + high) / 2.0;
                    [middle - half, middle + half]
                };
                Self { x: about(x), y: about(y) }
            }
            _ => Self { x, y },
        }
    }

    pub fn to_unit(self, x: f64, y: f64) -> [f32; 2] {
        [share(x, self.x), share(y, self.y)]
    }

    pub fn to_data(self, [u, v]: [f64; 2]) -> [f64; 2] {
        [self.x[0] + u * (self.x[1] - self.x[0]), self.y[0] + v * (self.y[1] - self.y[0])]
    }
}

/// How far along a range a value lies.
pub fn share(value: f64, [low, high]: [f64; 2]) -> f32 {
    ((value - low) / (high - low)) as f32
}

/// The least and the greatest finite value, held apart so that the range can be divided by.
pub fn extent(values: &mut dyn Iterator<Item = f64>) -> [f64; 2] {
    let finite = values.filter(|value| value.is_finite());
    match finite.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)])
    {
        [low, high] if low < high => [low, high],
        [low, high] if low == high => {
            let room = (low.abs() * 1e-3).max(1.0);
            [low - room, high + room]
        }
        _ => [-1.0, 1.0],
    }
}

pub fn padded([low, high]: [f64; 2]) -> [f64; 2] {
    let margin = 0.06 * (high - low);
    [low - margin, high + margin]
}

/// Writes a place on the plot as a point of the data.
pub fn write_place(run: &Run, place: [f64; 2], x: &mut [f64]) {
    if x.len() > 2 {
        x.copy_from_slice(run.data.points.point(0).0);
    }
    x.iter_mut().zip(place).for_each(|(x, value)| *x = value);
}
