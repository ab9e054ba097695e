//! The points and a warped grid, as two hidden neurons see them.

use super::buffers::Floats;
use super::grid::Places;
use super::lines::{self, NeuronLine};
use super::view::{Cache, Context, View};
use super::window::{PlotKind, Window, extent, padded};
use crate::data::Scale;
use crate::experiment::Neuron;
use crate::net::{Activation, Pass};
use crate::train::{Activations, Line, Run, Signal};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const LINES: usize = 11;
const STEPS: usize = 41;
const NEXT_LINES: usize = 8;
/// The pair on show gives way only to one that matters this much more, so that it does not flicker.
const CLEAR_LEAD: f64 = 3.0;

#[derive(PartialEq, Deserialize, Tsify)]
pub struct HiddenRequest {
    /// Unless they are the two that matter most in the last layer that has two.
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
    /// Where the sums of the next layer's neurons are zero, with the layer's other neurons at their means.
    pub lines: Vec<NeuronLine>,
}

#[derive(Default)]
pub struct HiddenView {
    mesh: Cache<u32, Places>,
    telling: Option<[usize; 2]>,
}

impl View for HiddenView {
    type Request = HiddenRequest;
    type Picture = HiddenSpace;

    fn draw(&mut self, request: &HiddenRequest, context: &mut Context) -> HiddenSpace {
        let (run, model) = (context.run, &context.run.experiment.model);
        let is_hidden = |&neuron: &Neuron| neuron.layer < model.hidden.len() && model.has(neuron);
        let asked = request
            .neurons
            .filter(|pair| pair.iter().all(is_hidden) && pair[0].layer == pair[1].layer);
        let last = model.hidden.iter().rposition(|layer| layer.units >= 2);
        let Some(layer) = asked.map(|pair| pair[0].layer).or(last) else {
            return HiddenSpace { found: None };
        };
        let signals = Signal::layer(run.network(), layer, Signal::Output);
        let rows = (&run.data.examples, &context.sample.all[..]);
        let points = Activations::take(signals.clone(), run.network(), context.pass, rows);
        let scale = |outputs: &&[f32]| Scale::of(&mut outputs.iter().map(|&output| output.into()));
        let scales: Vec<_> = points.all(&signals).iter().map(scale).collect();
        let pair = asked.unwrap_or_else(|| self.telling_pair(run, layer, &points));
        let mesh = self.mesh.get(run.data.version, || mesh(run, context.home));
        let mut projection = project(run, context.pass, pair, &points, mesh);
        projection.lines = next_lines(run, &projection, &scales);
        HiddenSpace { found: Some(projection) }
    }
}

impl HiddenView {
    /// The neuron that sways the next layer most, and the one that adds most to what it says.
    fn telling_pair(&mut self, run: &Run, layer: usize, points: &Activations) -> [Neuron; 2] {
        let weights = run.network().weights(layer + 1);
        let effect = |unit: usize| {
            let outputs = points.get(Signal::Output(Neuron { layer, unit }));
            let reach: f32 = weights.row(unit).iter().map(|weight| weight.abs()).sum();
            let mean = outputs.iter().sum::<f32>() / outputs.len().max(1) as f32;
            outputs.iter().map(|output| f64::from((output - mean) * reach)).collect::<Vec<_>>()
        };
        let effects: Vec<_> = (0..run.network().layers[layer].size.units).map(effect).collect();
        let dot = |a: usize, b: usize| {
            effects[a].iter().zip(&effects[b]).map(|(a, b)| a * b).sum::<f64>()
        };
        // The squared area that the two span, which is nothing for neurons that say the same.
        let area = |[a, b]: [usize; 2]| dot(a, a) * dot(b, b) - dot(a, b).powi(2);
        let first =
            (0..effects.len()).min_by(|&a, &b| dot(b, b).total_cmp(&dot(a, a))).unwrap_or(0);
        let pairs = (0..effects.len())
            .filter(|&unit| unit != first)
            .map(|unit| [first.min(unit), first.max(unit)]);
        let best = pairs.min_by(|&a, &b| area(b).total_cmp(&area(a))).unwrap_or([0, 1]);
        let kept = self.telling.filter(|&shown| CLEAR_LEAD * area(shown) >= area(best));
        self.telling.insert(kept.unwrap_or(best)).map(|unit| Neuron { layer, unit })
    }
}

fn next_lines(run: &Run, shown: &Projection, scales: &[Scale]) -> Vec<NeuronLine> {
    let ([across, up], layer) = (shown.neurons.map(|n| n.unit), shown.neurons[0].layer + 1);
    let weights = run.network().weights(layer);
    let line = |unit: usize| {
        let weight = |input: usize| f64::from(weights[[input, unit]]);
        let others = (0..scales.len()).filter(|input| ![across, up].contains(input));
        let c = weight(scales.len()) + others.map(|i| weight(i) * scales[i].mean).sum::<f64>();
        let line = Line { a: weight(across), b: weight(up), c };
        lines::straight(Neuron { layer, unit }, line, shown.window)
    };
    let count = if across == up { 0 } else { weights.ncols().min(NEXT_LINES) };
    let mut all: Vec<_> = (0..count).filter_map(line).collect();
    lines::spread_numbers(&mut all);
    all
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
    points: &Activations,
    mesh: &Places,
) -> Projection {
    let signals = neurons.map(Signal::Output);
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
    let places = Floats(places(points).into_flattened());
    Projection { neurons, window, places, mesh, lines: Vec::new() }
}
