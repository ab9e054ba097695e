//! The points and a warped grid, as two hidden neurons see them.

use super::buffers::Floats;
use super::grid::Places;
use super::points::Sample;
use super::view::{Cache, Context, View};
use super::window::{PlotKind, Window, extent, padded};
use crate::experiment::Neuron;
use crate::net::{Activation, Pass};
use crate::train::{Activations, Run, Signal};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const LINES: usize = 11;
const STEPS: usize = 41;

#[derive(PartialEq, Deserialize, Tsify)]
pub struct HiddenRequest {
    /// Unless they are the first two of the last layer that has two.
    #[tsify(optional)]
    pub neurons: Option<[Neuron; 2]>,
}

/// Null if no hidden layer has two neurons.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HiddenSpace {
    pub found: Option<Projection>,
}

#[derive(Serialize, Tsify)]
pub struct Projection {
    pub neurons: [Neuron; 2],
    /// In the two neurons' outputs.
    pub window: Window,
    /// In the order of the plot's points.
    pub places: Floats,
    pub mesh: Floats,
}

#[derive(Default)]
pub struct HiddenView {
    mesh: Cache<u32, Places>,
}

impl View for HiddenView {
    type Request = HiddenRequest;
    type Picture = HiddenSpace;

    fn draw(&mut self, request: &HiddenRequest, context: &mut Context) -> HiddenSpace {
        let (run, model) = (context.run, &context.run.experiment.model);
        let is_hidden = |&neuron: &Neuron| neuron.layer < model.hidden.len() && model.has(neuron);
        let last = model.hidden.iter().rposition(|layer| layer.units >= 2);
        let usual = last.map(|layer| [0, 1].map(|unit| Neuron { layer, unit }));
        let neurons = request.neurons.filter(|pair| pair.iter().all(is_hidden)).or(usual);
        let mesh = self.mesh.get(run.data.version, || mesh(run, context.home));
        HiddenSpace {
            found: neurons.map(|pair| project(run, context.pass, pair, context.sample, mesh)),
        }
    }
}

/// The lines of a square grid over the data; with one input, a single line.
fn mesh(run: &Run, home: Window) -> Places {
    let lines = if PlotKind::of(run) == PlotKind::Map { 2 * LINES } else { 1 };
    Places::new(run, home, lines * STEPS, &|i| {
        let (line, along) = (i / STEPS, (i % STEPS) as f64 / (STEPS - 1) as f64);
        let across = (line % LINES) as f64 / (LINES - 1) as f64;
        if line < LINES { [along, across] } else { [across, along] }
    })
}

fn project(
    run: &Run,
    pass: &mut Pass,
    neurons: [Neuron; 2],
    sample: &Sample,
    mesh: &Places,
) -> Projection {
    let signals = neurons.map(Signal::Output);
    let points =
        Activations::take(signals.into(), run.network(), pass, (&run.data.examples, &sample.all));
    let lines = mesh.activations(run, pass, signals.into());
    // A bounded activation keeps its whole range, so that the axes stand still.
    let [x, y] = neurons.map(|neuron| match run.network().layers[neuron.layer].activation {
        Activation::Sigmoid => padded([0.0, 1.0]),
        Activation::Tanh | Activation::Sin => padded([-1.0, 1.0]),
        _ => padded(extent(
            &mut points.get(Signal::Output(neuron)).iter().map(|&output| output.into()),
        )),
    });
    let window = Window { x, y };
    let places = |activations: &Activations| -> Vec<_> {
        let pairs = activations.get(signals[0]).iter().zip(activations.get(signals[1]));
        pairs.map(|(&x, &y)| window.to_unit(x.into(), y.into())).collect()
    };
    let mut mesh = Floats::default();
    for line in places(&lines).chunks(STEPS) {
        line.iter().for_each(|&place| mesh.line_to(place));
        mesh.lift();
    }
    Projection { neurons, window, places: Floats(places(&points).into_flattened()), mesh }
}
