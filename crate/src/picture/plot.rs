//! The main plot, less its points: regions, boundary and neuron lines, or a curve.

use super::buffers::{Bytes, Floats, Pixels};
use super::grid::Grid;
use super::grip::{Grip, GripRequest};
use super::lines::{self, NeuronLine};
use super::points::{Dots, Sprinkles};
use super::view::{
    Cache, Context, MOVING_BUDGET, PER_POINT, RESTING_BUDGET, View, affordable_side,
};
use super::window::{PlotKind, Window};
use super::{Palette, curves, regions};
use crate::experiment::{Neuron, Regions};
use crate::net::Network;
use crate::train::{Activations, Run, Signal};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Deeper layers show the lines of this many neurons each.
const DEEP_LINES: usize = 8;
const SHARP_SIDE: usize = 256;

#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub struct PlotRequest {
    pub palette: Palette,
    /// Unless it is the data's own.
    #[tsify(optional)]
    pub window: Option<Window>,
    pub regions: Regions,
    /// The boundaries of deeper layers' neurons.
    pub deep: bool,
    /// Each neuron's contribution to a curve.
    pub parts: bool,
    /// The gaps between a curve and its training points.
    #[serde(default)]
    pub residuals: bool,
    /// A neuron whose own output is shown in place of the network's.
    #[tsify(optional)]
    pub chosen: Option<Neuron>,
    /// A neuron whose line is wanted, however deep it is.
    #[tsify(optional)]
    pub lit: Option<Neuron>,
    #[tsify(optional)]
    pub grip: Option<GripRequest>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Plot {
    pub window: Window,
    /// Its outermost pixels are centred on the window's edges.
    pub regions: Option<Pixels>,
    /// The decision boundary, or the predicted curve.
    pub boundary: Floats,
    pub lines: Vec<NeuronLine>,
    pub grip: Option<Grip>,
    /// Of a curve: the contribution of each neuron that feeds the output.
    pub parts: Vec<Floats>,
    /// Of a curve: a line from it to each training point.
    pub residuals: Floats,
    /// Of a curve: the chosen neuron's output.
    pub own: Floats,
    /// The values that the colours span, or that the chosen neuron's curve does.
    pub range: Option<[f64; 2]>,
    /// The predicted class of each point shown.
    pub predicted: Bytes,
    pub sprinkles: Option<Dots>,
}

impl PlotRequest {
    pub fn plain(palette: Palette) -> Self {
        let (window, regions, chosen, lit) = (None, Regions::Smooth, None, None);
        Self {
            palette,
            window,
            regions,
            deep: false,
            parts: false,
            residuals: false,
            chosen,
            lit,
            grip: None,
        }
    }
}

/// While the weights move, the grid is as fine as can be afforded. At rest, a sharp one is worked
/// out over as many frames as it takes.
#[derive(Default)]
pub struct PlotView {
    moving_grid: Option<Grid>,
    sharp_grid: Option<Grid>,
    sharpening: Cache<(u32, Window, Vec<Signal>), Activations>,
    sprinkles: Cache<(u32, Window), Sprinkles>,
    rough: bool,
}

impl View for PlotView {
    type Request = PlotRequest;
    type Picture = Plot;

    fn draw(&mut self, request: &PlotRequest, context: &mut Context) -> Plot {
        let run = context.run;
        // The page may still name neurons of the network before this one.
        let [chosen, lit] = [request.chosen, request.lit]
            .map(|neuron| neuron.filter(|&neuron| run.experiment.model.has(neuron)));
        let request = PlotRequest { chosen, lit, ..request.clone() };
        let window = request.window.unwrap_or(context.home);
        let mut plot = self.regions_and_lines(&request, window, context);
        plot.grip = request.grip.and_then(|grip| Grip::of(run, grip, window));
        if request.residuals && PlotKind::of(run) == PlotKind::Curve {
            plot.residuals = curves::residuals(run, context.pass, &context.sample.train, window);
        }
        if run.experiment.model.output.classes() > 0 {
            plot.predicted = context.sample.predicted(run, context.pass);
            plot.sprinkles = (request.regions == Regions::Points && chosen.is_none()).then(|| {
                let places =
                    self.sprinkles.get((run.data.version, window), || Sprinkles::new(run, window));
                places.dots(run, context.pass)
            });
        }
        plot
    }

    fn is_rough(&self) -> bool {
        self.rough
    }
}

impl PlotView {
    fn regions_and_lines(
        &mut self,
        request: &PlotRequest,
        window: Window,
        context: &mut Context,
    ) -> Plot {
        let (run, signals) = (context.run, signals(context.run, request));
        let cost = run.network().cost() + PER_POINT + 20 * signals.len();
        if context.at_rest {
            let side = affordable_side(20 * RESTING_BUDGET, cost).min(SHARP_SIDE);
            let grid = Grid::cached(&mut self.sharp_grid, run, window, side);
            let begin = || Activations::new(signals.clone(), grid.count());
            let activations = self.sharpening.get((run.version, window, signals.clone()), begin);
            if grid.places.advance(activations, run, context.pass, &mut context.budget) {
                self.rough = false;
                return draw(run, grid, activations, request);
            }
        }
        self.rough = true;
        let side = affordable_side(MOVING_BUDGET, cost).clamp(32, 144);
        let grid = Grid::cached(&mut self.moving_grid, run, window, side);
        draw(run, grid, &grid.places.activations(run, context.pass, signals), request)
    }
}

/// The neurons whose lines are drawn.
fn lined(network: &Network, request: &PlotRequest, kind: PlotKind) -> Vec<Neuron> {
    let hidden = network.layers.len() - 1;
    let units = |layer: usize| match layer {
        // An output neuron is the first layer when there is no other, but a fitted line has no kink.
        0 if hidden == 0 && kind == PlotKind::Curve => 0,
        0 => network.layers[0].size.units,
        _ if request.deep && layer < hidden => network.layers[layer].size.units.min(DEEP_LINES),
        _ => 0,
    };
    let mut all: Vec<_> = (0..=hidden)
        .flat_map(|layer| (0..units(layer)).map(move |unit| Neuron { layer, unit }))
        .collect();
    for neuron in request.lit.into_iter().chain(request.chosen) {
        if neuron.layer < hidden && !all.contains(&neuron) {
            all.push(neuron);
        }
    }
    all.retain(|neuron| !network.layers[neuron.layer].off.contains(&neuron.unit));
    all
}

/// What `draw` needs recorded.
pub fn signals(run: &Run, request: &PlotRequest) -> Vec<Signal> {
    let (network, kind) = (run.network(), PlotKind::of(run));
    let last = network.layers.len() - 1;
    let mut signals = match run.experiment.model.output.classes() {
        0 => vec![Signal::Output(Neuron { layer: last, unit: 0 })],
        _ => Signal::layer(network, last, Signal::Sum),
    };
    let straight = kind != PlotKind::Curve && !run.neuron_lines().is_empty();
    signals.extend(
        lined(network, request, kind)
            .into_iter()
            .filter(|n| !(straight && n.layer == 0))
            .map(Signal::Sum),
    );
    signals.extend(request.chosen.map(Signal::Output));
    if kind == PlotKind::Curve {
        signals.extend(curves::signals(network, request));
    }
    signals
}

pub fn draw(run: &Run, grid: &Grid, activations: &Activations, request: &PlotRequest) -> Plot {
    let (classifier, palette) = (run.classifier(), &request.palette);
    let (network, kind) = (run.network(), PlotKind::of(run));
    let (last, lined) = (network.layers.len() - 1, lined(network, request, kind));
    let mut plot = Plot {
        window: grid.window,
        regions: None,
        boundary: Floats::default(),
        lines: Vec::new(),
        grip: None,
        parts: Vec::new(),
        residuals: Floats::default(),
        own: Floats::default(),
        range: None,
        predicted: Bytes::default(),
        sprinkles: None,
    };
    if kind == PlotKind::Curve {
        curves::draw(&mut plot, run, grid, activations, request, &lined);
        return plot;
    }

    let straight = run.neuron_lines();
    let line = |&neuron: &Neuron| match straight.get(neuron.unit).filter(|_| neuron.layer == 0) {
        Some(&line) => lines::straight(neuron, line, grid.window),
        None => lines::curved(neuron, activations.get(Signal::Sum(neuron)), grid),
    };
    plot.lines = lined.iter().filter_map(line).collect();
    lines::spread_numbers(&mut plot.lines);

    let sums = (classifier.output.classes() > 0)
        .then(|| activations.all(&Signal::layer(network, last, Signal::Sum)));
    plot.boundary =
        sums.as_ref().map(|sums| regions::boundary(grid, sums, classifier)).unwrap_or_default();
    if let Some(neuron) = request.chosen {
        let outputs = activations.get(Signal::Output(neuron));
        let range = regions::neuron_range(network.layers[neuron.layer].activation, outputs);
        (plot.regions, plot.range) =
            (Some(regions::values(grid, outputs, range, palette, 0.4)), Some(range));
    } else if let Some(sums) = sums {
        let hard = request.regions == Regions::Hard;
        plot.regions = (request.regions != Regions::Points)
            .then(|| regions::classes(grid, &sums, classifier, palette, hard));
    } else {
        let (range, scale) = (regions::target_range(run), run.data.encoder.targets[0]);
        let outputs = activations.get(Signal::Output(Neuron { layer: last, unit: 0 }));
        plot.regions =
            Some(regions::values(grid, outputs, range.map(|end| scale.apply(end)), palette, 0.75));
        plot.range = Some(range);
    }
    plot
}
