//! The main plot, less its points: regions, boundary and neuron lines, or a curve.

use super::buffers::{Floats, Pixels};
use super::grid::Grid;
use super::lines::{self, NeuronLine};
use super::look::{Palette, PlotLook, Regions};
use super::window::{PlotKind, Window};
use super::{contour, curves, regions};
use crate::net::{Network, Neuron};
use crate::train::{Judge, Run, Survey, Tap};
use serde::Serialize;
use tsify::Tsify;

/// Deeper layers show the lines of this many neurons each.
const DEEP_LINES: usize = 8;

#[derive(Clone, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Plot {
    pub window: Window,
    /// Its outermost pixels are centred on the window's edges.
    pub regions: Option<Pixels>,
    /// The decision boundary, or the predicted curve.
    pub boundary: Floats,
    pub lines: Vec<NeuronLine>,
    /// Of a curve: the contribution of each neuron that feeds the output.
    pub parts: Vec<Floats>,
    /// Of a curve: the chosen neuron's output.
    pub own: Floats,
    /// The values that the colours span, or that the chosen neuron's curve does.
    pub range: Option<[f64; 2]>,
}

/// The neurons whose lines are drawn.
fn lined(network: &Network, look: &PlotLook, kind: PlotKind) -> Vec<Neuron> {
    let hidden = network.layers.len() - 1;
    let units = |layer: usize| match layer {
        // An output neuron is the first layer when there is no other, but a fitted line has no kink.
        0 if hidden == 0 && kind == PlotKind::Curve => 0,
        0 => network.layers[0].size.units,
        _ if look.deep && layer < hidden => network.layers[layer].size.units.min(DEEP_LINES),
        _ => 0,
    };
    let mut all: Vec<_> = (0..=hidden)
        .flat_map(|layer| (0..units(layer)).map(move |unit| Neuron { layer, unit }))
        .collect();
    for neuron in look.lit.into_iter().chain(look.chosen) {
        if neuron.layer < hidden && !all.contains(&neuron) {
            all.push(neuron);
        }
    }
    all.retain(|neuron| !network.layers[neuron.layer].off.contains(&neuron.unit));
    all
}

/// What `draw` needs surveyed.
pub fn taps(run: &Run, look: &PlotLook) -> Vec<Tap> {
    let (network, kind) = (run.network(), PlotKind::of(run));
    let last = network.layers.len() - 1;
    let mut taps = match run.settings.head.classes() {
        0 => vec![Tap::Output(Neuron { layer: last, unit: 0 })],
        _ => Tap::layer(network, last, Tap::Sum),
    };
    let straight = kind != PlotKind::Curve && !run.neuron_lines().is_empty();
    taps.extend(
        lined(network, look, kind)
            .into_iter()
            .filter(|n| !(straight && n.layer == 0))
            .map(Tap::Sum),
    );
    taps.extend(look.chosen.map(Tap::Output));
    if kind == PlotKind::Curve {
        taps.extend(curves::taps(network, look));
    }
    taps
}

pub fn draw(
    run: &Run,
    grid: &Grid,
    survey: &Survey,
    look: &PlotLook,
    judge: Judge,
    palette: &Palette,
) -> Plot {
    let (network, kind) = (run.network(), PlotKind::of(run));
    let (last, lined) = (network.layers.len() - 1, lined(network, look, kind));
    let mut plot = Plot {
        window: grid.window,
        regions: None,
        boundary: Floats::default(),
        lines: Vec::new(),
        parts: Vec::new(),
        own: Floats::default(),
        range: None,
    };
    if kind == PlotKind::Curve {
        curves::draw(&mut plot, run, grid, survey, look, &lined);
        return plot;
    }

    let straight = run.neuron_lines();
    let line = |&neuron: &Neuron| match straight.get(neuron.unit).filter(|_| neuron.layer == 0) {
        Some(&line) => lines::straight(neuron, line, grid.window),
        None => lines::curved(neuron, survey.get(Tap::Sum(neuron)), grid),
    };
    plot.lines = lined.iter().filter_map(line).collect();
    lines::spread_numbers(&mut plot.lines);

    let sums = (judge.head.classes() > 0).then(|| survey.all(&Tap::layer(network, last, Tap::Sum)));
    plot.boundary =
        sums.as_ref().map(|sums| regions::boundary(grid, sums, judge)).unwrap_or_default();
    if let Some(neuron) = look.chosen {
        let outputs = survey.get(Tap::Output(neuron));
        let range = regions::neuron_range(network.layers[neuron.layer].activation, outputs);
        (plot.regions, plot.range) =
            (Some(regions::values(grid, outputs, range, palette, 0.4)), Some(range));
    } else if let Some(sums) = sums {
        let hard = look.regions == Regions::Hard;
        plot.regions = (look.regions != Regions::Points)
            .then(|| regions::classes(grid, &sums, judge, palette, hard));
    } else {
        let (range, scale) = (regions::target_range(run), run.corpus.encoder.targets[0]);
        let outputs = survey.get(Tap::Output(Neuron { layer: last, unit: 0 }));
        plot.regions =
            Some(regions::values(grid, outputs, range.map(|end| scale.apply(end)), palette, 0.75));
        plot.range = Some(range);
    }
    plot
}

/// The true curve, or the best possible boundary. Empty where it is not known.
pub fn truth(run: &Run, window: Window) -> Floats {
    let (Some(truth), classes) = (&run.corpus.data.truth, run.settings.head.classes()) else {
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
