//! Every number in the next training step, as one point of its batch sees it.

use super::buffers::{Bytes, Floats};
use super::lines::{self, NeuronLine};
use super::points::{self, Dots};
use super::view::{Cache, Context, View};
use super::window::{PlotKind, Window};
use crate::experiment::{Neuron, Position, Weight};
use crate::kernels::Lanes;
use crate::net::{Activation, Pass};
use crate::train::{NextStep, Run, Trace, Update};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const GRAPH_POINTS: usize = 121;

#[derive(PartialEq, Deserialize, Tsify)]
pub struct StepRequest {
    /// The point to follow, if it is in the batch. Otherwise it is the batch's first.
    #[tsify(optional)]
    pub row: Option<u32>,
    /// The weight to give in detail, and with it its neuron.
    pub weight: Weight,
    /// The plot's, unless it is the data's own.
    #[tsify(optional)]
    pub window: Option<Window>,
}

/// Null while a large batch is being worked through, and where there is no step to take.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StepPicture {
    pub found: Option<TrainingStep>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TrainingStep {
    pub batch_size: usize,
    /// For each point that the plot shows, whether it is in the batch.
    pub in_batch: Bytes,
    /// The followed point's place in the batch, and on the plot.
    pub index: usize,
    pub dot: Dots,
    /// The rows of the batch's point before it, its own, and that of the next.
    pub rows: [u32; 3],
    /// Where the asked-for point's own step begins, if that is a later one.
    pub turn: Option<Position>,
    /// The point in the data's units, and as the network is given it.
    pub place: Vec<f64>,
    pub inputs: Vec<f32>,
    pub targets: Vec<f32>,
    pub loss: f32,
    pub layers: Vec<StepLayer>,
    /// As the schedule gives it, and for Adam as corrected.
    pub rate: f64,
    pub corrected_rate: f64,
    /// How many steps the optimiser will then have taken.
    pub steps: f64,
    pub detail: WeightDetail,
    /// The first layer's lines on the plot, once the step is taken.
    pub lines_after: Vec<NeuronLine>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepLayer {
    pub sums: Floats,
    /// The activation's value and slope at each sum.
    pub activations: Floats,
    pub slopes: Floats,
    /// What dropout, or a switch, multiplies that value by; and the result.
    pub mask: Floats,
    pub outputs: Floats,
    /// ∂loss/∂output
    pub upstream: Floats,
    pub deltas: Floats,
    /// The rest are `[input][unit]`, and then the biases.
    pub weights: Floats,
    /// This point's, and the batch's mean.
    pub gradients: Floats,
    pub means: Floats,
    pub new_weights: Floats,
}

#[derive(Serialize, Tsify)]
pub struct WeightDetail {
    pub weight: Weight,
    /// Its gradient at each point of the batch, as far as one block goes.
    pub gradients: Floats,
    /// The mean gradient, plus the penalty's derivative.
    pub penalised: f32,
    /// The optimiser's m and v, each before the step and after it.
    pub m: [f32; 2],
    pub v: [f32; 2],
    /// Its neuron's activation, as pairs of a sum and an output.
    pub graph: Floats,
}

#[derive(Default)]
pub struct StepView {
    step: Cache<u32, NextStep>,
    rough: bool,
}

impl View for StepView {
    type Request = StepRequest;
    type Picture = StepPicture;

    fn draw(&mut self, request: &StepRequest, context: &mut Context) -> StepPicture {
        let (run, budget) = (context.run, &mut context.own_budget());
        self.rough = false;
        if run.data.train.is_empty() || run.diverged() {
            return StepPicture { found: None };
        }
        let step = self.step.get(run.version, || NextStep::new(run));
        step.advance(run, context.pass, budget);
        self.rough = step.update.is_none();
        StepPicture {
            found: step.update.as_ref().map(|update| draw(step, update, request, context)),
        }
    }

    fn is_rough(&self) -> bool {
        self.rough
    }
}

fn draw(
    step: &NextStep,
    update: &Update,
    request: &StepRequest,
    context: &mut Context,
) -> TrainingStep {
    let Context { run, pass, home, sample, .. } = context;
    let (examples, window) = (&run.data.examples, request.window.unwrap_or(*home));
    let found = step.rows.iter().position(|&row| Some(row) == request.row);
    let (index, count) = (found.unwrap_or(0), step.rows.len());
    let rows = [count - 1, 0, 1].map(|offset| step.rows[(index + offset) % count]);
    let (row, mut in_batch) = (rows[1] as usize, vec![0; examples.count()]);
    step.rows.iter().for_each(|&row| in_batch[row as usize] = 1);

    let trace = run.trace_row(pass, (examples, row), step.dropout);
    let layers: Vec<_> =
        (0..trace.layers.len()).map(|l| layer(run, pass, l, &trace, update)).collect();
    // The page may still name a weight of the network before this one.
    let weight = request
        .weight
        .check(&run.experiment.shape())
        .map_or(Weight::default(), |()| request.weight);
    let straight = (PlotKind::of(run) != PlotKind::Curve).then(|| run.lines_of(&update.network));
    let line = |(unit, line)| lines::straight(Neuron { layer: 0, unit }, line, window);
    TrainingStep {
        batch_size: step.rows.len(),
        in_batch: Bytes(sample.all.iter().map(|&row| in_batch[row as usize]).collect()),
        dot: points::dots_of(run, window, &rows[1..2]),
        rows,
        index,
        turn: request.row.filter(|_| found.is_none()).and_then(|row| run.next_turn_of(row)),
        place: run.data.points.point(row).0.to_vec(),
        inputs: examples.inputs(row).to_vec(),
        targets: examples.targets(row).to_vec(),
        loss: trace.loss,
        rate: update.optimizer.learning_rate,
        corrected_rate: update.optimizer.corrected_rate(&update.states[1]),
        steps: update.states[1].steps() as f64,
        detail: detail(run, pass, step, update, weight, &layers[weight.layer].sums.0),
        layers,
        lines_after: straight.into_iter().flatten().enumerate().filter_map(line).collect(),
    }
}

/// `pass` still holds the traced point.
fn layer(run: &Run, pass: &mut Pass, index: usize, trace: &Trace, update: &Update) -> StepLayer {
    let (network, own) = (run.network(), &trace.layers[index]);
    let (layer, units) = (&network.layers[index], 0..own.sums.len());
    let graph = match layer.activation {
        Activation::Softmax => own.outputs.iter().map(|&a| [a, a * (1.0 - a)]).collect(),
        activation => activation.graph(&own.sums),
    };
    let mask = |unit| if layer.off.contains(&unit) { 0.0 } else { pass.mask(index, unit) };
    let mask = Floats(units.clone().map(mask).collect());
    let upstream = match trace.layers.get(index + 1) {
        Some(next) => {
            let weights = network.weights(index + 1);
            let back =
                |unit| weights.row(unit).iter().zip(&next.deltas).map(|(w, delta)| w * delta).sum();
            units.map(back).collect()
        }
        None => {
            pass.loss_at_outputs(network, run.training().loss);
            units.map(|unit| pass.deltas(index, unit)[0]).collect()
        }
    };
    let part = |all: &[Lanes]| Floats::of_layer(layer, all);
    StepLayer {
        sums: Floats(own.sums.clone()),
        activations: Floats(graph.iter().map(|&[output, _]| output).collect()),
        slopes: Floats(graph.iter().map(|&[_, slope]| slope).collect()),
        mask,
        outputs: Floats(own.outputs.clone()),
        upstream: Floats(upstream),
        deltas: Floats(own.deltas.clone()),
        weights: part(&network.parameters),
        gradients: part(&trace.gradient),
        means: part(&update.mean),
        new_weights: part(&update.network.parameters),
    }
}

/// `sums` are those of the weight's layer.
fn detail(
    run: &Run,
    pass: &mut Pass,
    step: &NextStep,
    update: &Update,
    weight: Weight,
    sums: &[f32],
) -> WeightDetail {
    let (network, examples, Weight { layer, unit, input }) =
        (run.network(), &run.data.examples, weight);
    let rows = &step.rows[..step.rows.len().min(pass.capacity)];
    pass.forward_with_dropout(network, examples, rows, step.dropout);
    // As batches of one, so that each δ is its own point's.
    pass.loss(network, run.training().loss, 1);
    pass.backward(network, &mut update.mean.clone());
    let incoming = |i: usize| match layer {
        _ if input == network.layers[layer].size.inputs => 1.0,
        0 => examples.inputs(rows[i] as usize)[input],
        _ => pass.outputs(layer - 1, input)[i],
    };
    let value = |all: &[Lanes]| network.layers[layer].view(all)[[input, unit]];
    let [m, v] =
        [0, 1].map(|moment| update.states.each_ref().map(|state| value(state.moments()[moment])));
    WeightDetail {
        weight,
        gradients: Floats(
            (0..rows.len()).map(|i| pass.deltas(layer, unit)[i] * incoming(i)).collect(),
        ),
        penalised: value(&update.penalised),
        m,
        v,
        graph: graph(network.layers[layer].activation, sums, unit),
    }
}

fn graph(mut activation: Activation, sums: &[f32], unit: usize) -> Floats {
    // With the other sums held still, a softmax is a sigmoid about the logarithm of their powers' sum.
    let mut middle = 0.0;
    if activation == Activation::Softmax {
        let others = || (0..sums.len()).filter(|&other| other != unit).map(|other| sums[other]);
        let top = others().fold(f32::MIN, f32::max);
        middle = top + libm::log(others().map(|sum| libm::exp((sum - top).into())).sum()) as f32;
        activation = Activation::Sigmoid;
    }
    let reach = (1.25 * (sums[unit] - middle).abs()).max(4.0);
    let offset = |i: usize| reach * (2.0 * i as f32 / (GRAPH_POINTS - 1) as f32 - 1.0);
    let offsets: Vec<_> = (0..GRAPH_POINTS).map(offset).collect();
    let pair = |(offset, [output, _]): (&f32, [f32; 2])| [middle + offset, output];
    Floats(offsets.iter().zip(activation.graph(&offsets)).flat_map(pair).collect())
}
