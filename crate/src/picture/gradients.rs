//! The size of each layer's gradient over the run, and the neurons that pass none back.

use super::buffers::Floats;
use super::view::{Cache, Context, View};
use crate::experiment::{Neuron, Position};
use crate::net::{Activation, Layer, Pass};
use crate::train::{
    Activations, Batch, Budget, GradientMeter, Run, Signal, even_sample, step_cost,
};
use serde::Serialize;
use tsify::Tsify;

/// The most epochs that are measured, and the most points that each is measured on.
const COLUMNS: u32 = 100;
const POINTS: usize = 400;
/// A neuron is flat at a point where its slope is under this share of its steepest.
const FLAT: f32 = 0.05;
/// One that is flat at this share of the points is saturated.
const SATURATED: f32 = 0.9;

#[derive(Clone, Default, Serialize, Tsify)]
pub struct LayerGradients {
    /// As far as the timeline has reached.
    pub epochs: Floats,
    /// For each layer, at those epochs: the root mean square of its weights' gradients.
    pub sizes: Vec<Floats>,
    /// The same for each layer, at the present weights.
    pub present: Floats,
    /// For each hidden layer's neurons, at the present weights.
    pub neurons: Vec<Vec<NeuronHealth>>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct NeuronHealth {
    /// The share of the training points at which its activation is flat.
    pub flat: f32,
    pub state: NeuronState,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NeuronState {
    Active,
    /// A sigmoid or a tanh that is flat at nearly every point.
    Saturated,
    /// A ReLU or one of its kin that is flat at every point.
    Dead,
    Off,
}

#[derive(Default)]
pub struct GradientsView {
    /// A copy of the run, which follows it and is measured on the way.
    follower: Cache<u32, (Run, LayerGradients)>,
    rough: bool,
}

impl View for GradientsView {
    type Request = ();
    type Picture = LayerGradients;

    fn draw(&mut self, (): &(), context: &mut Context) -> LayerGradients {
        let (run, budget) = (context.run, &mut context.own_budget());
        let (follower, measured) = self.follower.get(run.updates, || {
            let sizes = vec![Floats::default(); run.network().layers.len()];
            let follower = run.endless_successor(run.experiment.clone());
            (follower, LayerGradients { sizes, ..LayerGradients::default() })
        });
        self.rough = !measured.follow(follower, run, context.pass, budget);
        let (present, neurons) = (Floats(sizes(run, context.pass)), health(run, context.pass));
        LayerGradients { present, neurons, ..measured.clone() }
    }

    fn is_rough(&self) -> bool {
        self.rough
    }
}

impl LayerGradients {
    /// Returns whether it has caught up with the run.
    fn follow(
        &mut self,
        follower: &mut Run,
        run: &Run,
        pass: &mut Pass,
        budget: &mut Budget,
    ) -> bool {
        let gap = run.experiment.epochs.div_ceil(COLUMNS).max(1);
        loop {
            let next = Position::epoch(self.epochs.0.len() as u32 * gap);
            if next > run.reached || follower.data.train.is_empty() {
                return true;
            }
            if budget.is_spent() || !follower.advance(next, budget) {
                return false;
            }
            if follower.at() != next {
                return true;
            }
            budget.spend(step_cost(pass.sample_cost, POINTS.min(follower.data.train.len())));
            self.epochs.0.push(next.epoch as f32);
            self.sizes
                .iter_mut()
                .zip(sizes(follower, pass))
                .for_each(|(all, size)| all.0.push(size));
        }
    }
}

fn sizes(run: &Run, pass: &mut Pass) -> Vec<f32> {
    let (examples, rows) = (&run.data.examples, &even_sample(&run.data.train, POINTS));
    let batch = Batch { examples, rows, loss: run.training().loss, dropout: None };
    let gradient = GradientMeter::measure(run.network(), pass, batch);
    let size = |layer: &Layer| {
        let (all, count) = (layer.view(&gradient), layer.size.inputs * layer.size.units);
        let squares: f64 = all.iter().take(count).map(|&slope| f64::from(slope).powi(2)).sum();
        (squares / count as f64).sqrt() as f32
    };
    run.network().layers.iter().map(size).collect()
}

fn health(run: &Run, pass: &mut Pass) -> Vec<Vec<NeuronHealth>> {
    let (network, rows) = (run.network(), even_sample(&run.data.train, POINTS));
    let hidden = 0..network.layers.len() - 1;
    let signals = hidden.clone().flat_map(|layer| Signal::layer(network, layer, Signal::Sum));
    let sums = Activations::take(signals.collect(), network, pass, (&run.data.examples, &rows));
    let of_layer = |layer: usize| {
        let own = &network.layers[layer];
        let of_unit =
            |unit| NeuronHealth::of(own, unit, sums.get(Signal::Sum(Neuron { layer, unit })));
        (0..own.size.units).map(of_unit).collect()
    };
    hidden.map(of_layer).collect()
}

impl NeuronHealth {
    fn of(Layer { activation, off, .. }: &Layer, unit: usize, sums: &[f32]) -> Self {
        let steepest = if *activation == Activation::Sigmoid { 0.25 } else { 1.0 };
        let is_flat = |[_, slope]: &[f32; 2]| slope.abs() < FLAT * steepest;
        let flat = activation.graph(sums).into_iter().filter(is_flat).count() as f32
            / sums.len().max(1) as f32;
        let state = match activation {
            _ if off.contains(&unit) => NeuronState::Off,
            Activation::Sigmoid | Activation::Tanh if flat >= SATURATED => NeuronState::Saturated,
            _ if flat == 1.0 => NeuronState::Dead,
            _ => NeuronState::Active,
        };
        Self { flat, state }
    }
}
