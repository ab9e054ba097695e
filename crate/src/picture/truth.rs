//! The best possible rule or curve, where the generator knows it.

use super::buffers::Floats;
use super::contour;
use super::window::{PlotKind, Window};
use crate::train::{Run, leaders};

/// The true curve, or the best possible boundary. Empty where it is not known.
pub fn path(run: &Run, window: Window) -> Floats {
    let (Some(truth), classes) = (&run.data.points.truth, run.experiment.model.output.classes())
    else {
        return Floats::default();
    };
    let step = |i: usize, count: usize| i as f64 / (count - 1) as f64;
    if PlotKind::of(run) == PlotKind::Curve {
        let xs = (0..600).map(|i| window.to_data([step(i, 600), 0.0])[0]);
        return Floats::path(&mut xs.map(|x| window.to_unit(x, truth.score(&[x], 0))));
    }
    const SIDE: usize = 120;
    let node = |i: usize| window.to_data([step(i % SIDE, SIDE), 1.0 - step(i / SIDE, SIDE)]);
    let field =
        |class| (0..SIDE * SIDE).map(|i| truth.score(&node(i), class) as f32).collect::<Vec<_>>();
    let fields: Vec<_> = (0..classes).map(field).collect();
    let fields: Vec<_> = fields.iter().map(Vec::as_slice).collect();
    if classes == 0 { Floats::default() } else { contour::class_boundaries(&fields, SIDE, true) }
}

/// The best possible rule's accuracy on these rows.
pub fn best_accuracy(run: &Run, rows: &[u32]) -> Option<f64> {
    let (data, classes) = (&run.data.points, run.experiment.model.output.classes());
    let truth = data.truth.as_ref().filter(|_| classes > 0 && !rows.is_empty())?;
    let right = |&&row: &&u32| {
        let (x, y) = data.point(row as usize);
        leaders(classes, |class| truth.score(x, class) as f32).0 == y[0] as usize
    };
    Some(rows.iter().filter(right).count() as f64 / rows.len() as f64)
}
