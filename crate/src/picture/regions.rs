//! Colours the plot by what the network, or one neuron, answers at each node of a grid.

use super::buffers::{Bytes, Floats, Pixels};
use super::window::{extent, share};
use super::{Palette, contour, grid::Grid};
use crate::net::Activation;
use crate::train::{Classifier, Run};

/// The most that a region is tinted, so that points and lines stand out on it.
const STRONGEST: f32 = 0.36;

/// `colour(node)` for every node.
#[inline]
fn paint(grid: &Grid, colour: impl Fn(usize) -> [u8; 4]) -> Pixels {
    let data = (0..grid.count()).map(colour).collect::<Vec<_>>().into_flattened();
    Pixels { width: grid.columns, height: grid.rows, data: Bytes(data) }
}

/// `sums` holds each output neuron's sum at each node.
pub fn classes(
    grid: &Grid,
    sums: &[&[f32]],
    classifier: Classifier,
    palette: &Palette,
    hard: bool,
) -> Pixels {
    // tanh(z) is 2 sigmoid(2z) - 1, so a tanh's sum counts twice. A linear output is sure at 1.
    let steepness = match classifier.output.activation {
        Activation::Tanh => 1.0,
        Activation::Linear => 2.0,
        _ => 0.5,
    };
    let hard = hard || classifier.output.activation == Activation::Step;
    paint(grid, |node| {
        let (class, lead) = classifier.classify(|unit| sums[unit][node]);
        // Close to the gap between the two best probabilities, without an exponential a pixel.
        let x = (steepness * lead).clamp(0.0, 3.0);
        let sureness = x * (27.0 + x * x) / (27.0 + 9.0 * x * x);
        palette.tint(class, STRONGEST * if hard { 0.8 + 0.0 * x } else { 0.08 + 0.92 * sureness })
    })
}

pub fn boundary(grid: &Grid, sums: &[&[f32]], classifier: Classifier) -> Floats {
    if sums.len() > 2 {
        return contour::class_boundaries(sums, grid.columns, false);
    }
    let margins: Vec<_> =
        (0..grid.count()).map(|node| classifier.margin(|unit| sums[unit][node])).collect();
    let mut path = Floats::default();
    contour::trace(&margins, grid.columns, &mut path);
    path
}

/// Values from blue at the low end of `range` to orange at the high end.
pub fn values(
    grid: &Grid,
    values: &[f32],
    range: [f64; 2],
    palette: &Palette,
    strength: f32,
) -> Pixels {
    paint(grid, |node| palette.signed(2.0 * share(values[node].into(), range) - 1.0, strength))
}

/// One class's probability, in that class's colour.
pub fn chances(grid: &Grid, chances: &[f32], class: usize, palette: &Palette) -> Pixels {
    paint(grid, |node| palette.tint(class, 0.85 * chances[node]))
}

/// The range of a regression's first target, which its colours span.
pub fn target_range(run: &Run) -> [f64; 2] {
    let data = &run.data.original;
    extent(&mut data.rows.column(data.inputs).iter().copied())
}

/// The range that a neuron's colours span. Its middle is the neuron's "undecided".
pub fn neuron_range(activation: Activation, outputs: &[f32]) -> [f64; 2] {
    match activation {
        Activation::Sigmoid | Activation::Softmax | Activation::Step => [0.0, 1.0],
        Activation::Tanh | Activation::Sin => [-1.0, 1.0],
        _ => {
            let sizes = outputs.iter().map(|output| output.abs()).filter(|size| size.is_finite());
            let reach = f64::from(sizes.fold(1e-6, f32::max));
            [-reach, reach]
        }
    }
}
