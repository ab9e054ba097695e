//! A loss surface, as the engine API gives it.

use super::{LossGrid, Objective, Recorder, Slice};
use crate::experiment::Weight;
use crate::limits;
use crate::problem::{Cause, Expected, Result, numbers, whole};
use crate::train::{Budget, Run};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const USUAL_SIDE: usize = 64;
/// A larger run gets a coarser grid unless it asks for more: about ten seconds of work.
const USUAL_BUDGET: f64 = 1e11;

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SurfaceOptions {
    /// Both or neither. With neither, the axes are the path's two principal directions.
    #[tsify(optional)]
    across: Option<SurfaceAxis>,
    #[tsify(optional)]
    up: Option<SurfaceAxis>,
    /// The number of values on each axis.
    #[tsify(optional)]
    size: Option<f64>,
}

/// One weight, as in `setWeights`.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SurfaceAxis {
    layer: usize,
    unit: usize,
    input: usize,
    /// Its lowest and highest value. Left unsaid, they lie round the path.
    #[tsify(optional)]
    range: Option<Vec<f64>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SurfaceReport {
    pub across: Vec<f64>,
    pub up: Vec<f64>,
    /// `[up][across]`: the loss on the training points, with any penalty.
    pub loss: Vec<Vec<f32>>,
    /// From the start to the present weights.
    pub path: Vec<[f64; 2]>,
    /// The share of the path's movement that lies within this slice.
    pub share_held: f64,
}

pub fn surface(
    run: &Run,
    SurfaceOptions { across, up, size }: SurfaceOptions,
) -> Result<SurfaceReport> {
    let axes = match (&across, &up) {
        (Some(across), Some(up)) => Some([across.weight(run, "across")?, up.weight(run, "up")?]),
        (None, None) => None,
        (None, _) => return Err(Cause::Missing.at("across")),
        (_, None) => return Err(Cause::Missing.at("up")),
    };
    if axes.is_some_and(|[across, up]| across == up) {
        return Err(Cause::SameWeight.at("up"));
    }
    let mut objective = Objective::new(run, &run.data.train);
    let affordable = (USUAL_BUDGET / objective.cost() as f64).sqrt().clamp(2.0, USUAL_SIDE as f64);
    let side = whole("size", size.unwrap_or(affordable.floor()), 2, limits::SURFACE_SIDE)?;

    let mut recorder = Recorder::new(run, run.experiment.clone());
    recorder.advance(run.at(), &mut Budget::unlimited());
    let Slice { plane, mut ranges, share_held } =
        Slice::new(run, &mut objective, &recorder.path, axes);
    for (range, axis) in ranges.iter_mut().zip([across, up]) {
        *range = axis.and_then(|axis| axis.range).map_or(*range, |ends| [ends[0], ends[1]]);
    }
    let mut grid = LossGrid::new(objective, ranges, side);
    // In slices, since a browser can only swap in its optimised code between calls.
    while !grid.advance(run, &plane, &mut Budget::new(2_000_000)) {}
    let [across, up] = [0, 1].map(|axis| (0..side).map(|i| grid.coordinate(axis, i)).collect());
    Ok(SurfaceReport {
        across,
        up,
        loss: grid.losses.chunks(side).map(<[f32]>::to_vec).collect(),
        path: recorder.path.points.iter().map(|point| plane.place_of(point)).collect(),
        share_held,
    })
}

impl SurfaceAxis {
    fn weight(&self, run: &Run, name: &str) -> Result<Weight> {
        let Self { layer, unit, input, ref range } = *self;
        let check_range = |ends: &Vec<f64>| {
            numbers("range", ends, 2, limits::WEIGHT)?;
            let wrong = || Cause::WrongType { expected: Expected::Interval }.at("range");
            if ends[0] < ends[1] { Ok(()) } else { Err(wrong()) }
        };
        let weight = Weight { layer, unit, input };
        let checked =
            weight.check(&run.experiment.shape()).and(range.iter().try_for_each(check_range));
        checked.map(|()| weight).map_err(|problem| problem.within(name))
    }
}
