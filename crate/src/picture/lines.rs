//! Each neuron's line: where its weighted sum is zero.

use super::window::Window;
use super::{buffers::Floats, contour, grid::Grid};
use crate::experiment::Neuron;
use crate::train::Line;
use serde::Serialize;
use tsify::Tsify;

/// Between a line's number and the frame, or another number, as a share of the plot.
const CLEARANCE: f32 = 0.055;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct NeuronLine {
    pub neuron: Neuron,
    pub path: Floats,
    /// A place on the line for its number, and there the direction of its positive side.
    pub anchor: [f32; 2],
    pub normal: [f32; 2],
}

/// None if the line misses the window.
pub fn straight(neuron: Neuron, Line { a, b, c }: Line, window: Window) -> Option<NeuronLine> {
    let corners = [[0.0, 1.0], [1.0, 1.0], [0.0, 0.0], [1.0, 0.0]];
    let sums = corners.map(|corner| {
        let [x, y] = window.to_data(corner);
        (a * x + b * y + c) as f32
    });
    traced(neuron, &sums, 2)
}

pub fn curved(neuron: Neuron, sums: &[f32], grid: &Grid) -> Option<NeuronLine> {
    traced(neuron, sums, grid.columns)
}

fn traced(neuron: Neuron, sums: &[f32], columns: usize) -> Option<NeuronLine> {
    let mut path = Floats::default();
    contour::trace(sums, columns, &mut path);
    let (anchor, normal) = mark(&path, CLEARANCE)?;
    Some(NeuronLine { neuron, path, anchor, normal })
}

/// The place this far along a path's first piece, and there the direction to its left.
fn mark(path: &Floats, distance: f32) -> Option<([f32; 2], [f32; 2])> {
    let first = path.places().split(|place| place[0].is_nan()).next()?;
    let (mut left, mut mark) = (distance, None);
    for pair in first.windows(2) {
        let (from, step) = (pair[0], [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]]);
        let length = (step[0] * step[0] + step[1] * step[1]).sqrt();
        if length > 0.0 && left > 0.0 {
            let part = (left / length).min(if first.len() == 2 { 0.5 } else { 1.0 });
            let place = [from[0] + part * step[0], from[1] + part * step[1]];
            mark = Some((place, [-step[1] / length, step[0] / length]));
            left -= length;
        }
    }
    mark
}

/// Slides each number along its line until it is clear of the ones before.
pub fn spread_numbers(lines: &mut [NeuronLine]) {
    // No more lines than this are ever numbered.
    for index in 1..lines.len().min(8) {
        let (before, rest) = lines.split_at_mut(index);
        let clear = |&([u, v], _): &([f32; 2], [f32; 2])| {
            before
                .iter()
                .all(|line| (line.anchor[0] - u).abs().max((line.anchor[1] - v).abs()) > CLEARANCE)
        };
        let mut marks = (1..8).filter_map(|steps| mark(&rest[0].path, steps as f32 * CLEARANCE));
        if let Some(mark) = marks.find(clear) {
            (rest[0].anchor, rest[0].normal) = mark;
        }
    }
}

/// For one input: an upright line wherever the sum crosses zero, anchored on the curve there.
/// That is a ReLU's kink, or the midpoint of a sigmoid.
pub fn kinks(neuron: Neuron, sums: &[f32], grid: &Grid, heights: &[f32]) -> Option<NeuronLine> {
    let (mut path, mut mark) = (Floats::default(), None);
    for (column, pair) in sums.windows(2).enumerate() {
        let part = pair[0] / (pair[0] - pair[1]);
        if (pair[0] > 0.0) != (pair[1] > 0.0) && part.is_finite() {
            let u = grid.across(column as f32 + part);
            let v = heights[column] + part * (heights[column + 1] - heights[column]);
            path.0.extend([u, 0.0, u, 1.0]);
            path.lift();
            mark.get_or_insert(([u, v], [(pair[1] - pair[0]).signum(), 0.0]));
        }
    }
    mark.map(|(anchor, normal)| NeuronLine { neuron, path, anchor, normal })
}
