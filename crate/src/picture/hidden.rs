//! The points and a warped grid, as two hidden neurons see them.

use super::buffers::Floats;
use super::grid::Places;
use super::points::Sample;
use super::window::{PlotKind, Window, extent, padded};
use crate::net::{Activation, Neuron, Pass};
use crate::train::{Run, Survey, Tap};
use serde::Serialize;
use tsify::Tsify;

const LINES: usize = 11;
const STEPS: usize = 41;

#[derive(Serialize, Tsify)]
pub struct HiddenSpace {
    /// In the two neurons' outputs.
    pub window: Window,
    /// In the order of the plot's points.
    pub places: Floats,
    pub mesh: Floats,
}

/// The lines of a square grid over the data; with one input, a single line.
pub fn mesh(run: &Run, home: Window) -> Places {
    let lines = if PlotKind::of(run) == PlotKind::Map { 2 * LINES } else { 1 };
    Places::new(run, home, lines * STEPS, &|i| {
        let (line, along) = (i / STEPS, (i % STEPS) as f64 / (STEPS - 1) as f64);
        let across = (line % LINES) as f64 / (LINES - 1) as f64;
        if line < LINES { [along, across] } else { [across, along] }
    })
}

pub fn draw(
    run: &Run,
    pass: &mut Pass,
    neurons: [Neuron; 2],
    sample: &Sample,
    mesh: &Places,
) -> HiddenSpace {
    let taps = neurons.map(Tap::Output);
    let points =
        Survey::take(taps.into(), run.network(), pass, (&run.corpus.examples, &sample.all));
    let lines = mesh.survey(run, pass, taps.into());
    // A bounded activation keeps its whole range, so that the axes stand still.
    let [x, y] = neurons.map(|neuron| match run.network().layers[neuron.layer].activation {
        Activation::Sigmoid => padded([0.0, 1.0]),
        Activation::Tanh | Activation::Sin => padded([-1.0, 1.0]),
        _ => {
            padded(extent(&mut points.get(Tap::Output(neuron)).iter().map(|&output| output.into())))
        }
    });
    let window = Window { x, y };
    let places = |survey: &Survey| -> Vec<_> {
        let pairs = survey.get(taps[0]).iter().zip(survey.get(taps[1]));
        pairs.map(|(&x, &y)| window.to_unit(x.into(), y.into())).collect()
    };
    let mut mesh = Floats::default();
    for line in places(&lines).chunks(STEPS) {
        line.iter().for_each(|&place| mesh.line_to(place));
        mesh.lift();
    }
    HiddenSpace { window, places: Floats(places(&points).into_flattened()), mesh }
}
