//! The reference's gradients match finite differences, and the fast pass matches the reference.

use ndarray::{Array2, s};
use neuroline_numerics::kernels::{Lanes, scalars};
use neuroline_numerics::names::Named;
use neuroline_numerics::net::reference::{self, Trace};
use neuroline_numerics::net::{
    Activation, Dropout, Examples, Init, Layer, Loss, Network, Pass, Penalty, initialize,
};
use neuroline_numerics::random::{Random, Stream, uniform};
use rand::RngExt;
use std::ops::RangeInclusive;

/// Small enough that a finite difference hardly ever straddles a kink.
const STEP: f64 = 1e-6;
/// Tolerances are absolute below 1 and relative above it.
const F64_TOLERANCE: f64 = 1e-8;
const F32_TOLERANCE: f64 = 1e-5;

/// The hidden activation, the output activation and the loss.
type Functions = (Activation, Activation, Loss);

fn every_combination() -> Vec<Functions> {
    let mut all = Vec::new();
    for &hidden in Activation::ALL.iter().filter(|hidden| !hidden.is_for_classes()) {
        for &loss in Loss::ALL {
            // A loss that allows one output activation is repeated for a fair share.
            let required = loss.required_output().map(|output| vec![output; 8]);
            let suited = Activation::ALL.iter().copied().filter(|&output| loss.suits(output));
            for output in required.unwrap_or(suited.collect()) {
                all.push((hidden, output, loss));
            }
        }
    }
    all
}

struct Case {
    network: Network,
    examples: Examples,
    loss: Loss,
    l1: f64,
    l2: f64,
    dropout: Option<Dropout>,
}

/// What the reference computes for a whole batch.
struct Expected {
    /// The mean loss plus the penalty.
    loss: f64,
    /// Its gradient at each layer, as `[input][unit]` with the biases as the last row.
    gradients: Vec<Array2<f64>>,
    /// `[sample][layer]`
    traces: Vec<Vec<Trace>>,
}

impl Case {
    fn random(
        (hidden, output, loss): Functions,
        units: RangeInclusive<usize>,
        samples: RangeInclusive<usize>,
        random: &mut Random,
    ) -> Self {
        let (inputs, outputs) = (random.random_range(1..=5), random.random_range(1..=4));
        let depth = random.random_range(0..=3);
        let mut layers: Vec<_> =
            (0..depth).map(|_| (random.random_range(units.clone()), hidden)).collect();
        layers.push((outputs, output));
        let mut network = Network::new(inputs, &layers);
        initialize(&mut network, Init::Glorot, Init::Glorot, random.random());
        for layer in &mut network.layers[..depth] {
            if random.random_bool(0.3) {
                layer.off.push(random.random_range(0..layer.size.units));
            }
        }
        let samples = random.random_range(samples);
        let examples = Examples::new(samples, inputs, outputs, &mut |_, x, t| {
            x.fill_with(|| uniform(random, -2.0, 2.0) as f32);
            match loss {
                Loss::Cce => t[random.random_range(0..outputs)] = 1.0,
                Loss::Bce => t.fill_with(|| uniform(random, 0.0, 1.0) as f32),
                Loss::Perceptron => t.fill_with(|| random.random_range(0..2u8).into()),
                _ => t.fill_with(|| uniform(random, -2.0, 2.0) as f32),
            }
        });
        let [l1, l2] = [0.01, 0.03].map(|amount| if random.random() { amount } else { 0.0 });
        let share = if random.random() { uniform(random, 0.1, 0.5) } else { 0.0 };
        Self { network, examples, loss, l1, l2, dropout: Dropout::new(share, random.random(), 0) }
    }

    /// The layers as one sample meets them. Its masks are drawn alone, and not as part of a block.
    fn masked(&self, layers: &[reference::Layer], row: usize) -> Vec<reference::Layer> {
        let mut masked = layers.to_vec();
        let Some(dropout) = self.dropout else { return masked };
        for (l, layer) in masked[..layers.len() - 1].iter_mut().enumerate() {
            let mut mask = vec![Lanes::ZERO; layer.mask.len()];
            dropout.write_mask(l, &[row as u32], &mut mask);
            let factors = mask.iter().map(|lanes| f64::from(lanes.to_array()[0]));
            layer.mask.iter_mut().zip(factors).for_each(|(mask, factor)| *mask *= factor);
        }
        masked
    }

    /// Averages the reference over the samples, and adds the penalty.
    fn expected(&self, layers: &[reference::Layer]) -> Expected {
        let widen = |values: &[f32]| values.iter().map(|&x| f64::from(x)).collect::<Vec<_>>();
        let zeros = |l: &reference::Layer| Array2::zeros((l.weights.len() + 1, l.biases.len()));
        let mut gradients: Vec<_> = layers.iter().map(zeros).collect();
        let (count, mut loss, mut traces) = (self.examples.count(), 0.0, Vec::new());
        for row in 0..count {
            let (x, t) = (widen(self.examples.inputs(row)), widen(self.examples.targets(row)));
            let (value, sample) =
                reference::backpropagate(&self.masked(layers, row), self.loss, &x, &t);
            loss += value / count as f64;
            for (mean, trace) in gradients.iter_mut().zip(&sample) {
                let values = trace.weight_gradients.iter().flatten().chain(&trace.bias_gradients);
                mean.iter_mut().zip(values).for_each(|(mean, g)| *mean += g / count as f64);
            }
            traces.push(sample);
        }
        for (gradient, layer) in gradients.iter_mut().zip(layers) {
            let weights = layer.weights.iter().flatten();
            for (g, &w) in gradient.slice_mut(s![..-1, ..]).iter_mut().zip(weights) {
                loss += self.l1 * w.abs() + self.l2 * w * w;
                *g += if w == 0.0 { 0.0 } else { self.l1 * w.signum() + 2.0 * self.l2 * w };
            }
        }
        Expected { loss, gradients, traces }
    }

    /// Whether some ReLU's sum is so near zero that `f32` may round it to the other side.
    fn grazes_a_kink(&self) -> bool {
        let is_kinked =
            |layer: &Layer| matches!(layer.activation, Activation::Relu | Activation::LeakyRelu);
        let traces = self.expected(&reference::layers(&self.network)).traces;
        let by_layer = traces.iter().flat_map(|sample| sample.iter().zip(&self.network.layers));
        let mut sums =
            by_layer.filter(|(_, layer)| is_kinked(layer)).flat_map(|(trace, _)| &trace.sums);
        sums.any(|&sum| sum != 0.0 && sum.abs() < 1e-7)
    }

    fn check_reference(&self) {
        let layers = reference::layers(&self.network);
        let expected = self.expected(&layers);
        for (l, gradient) in expected.gradients.iter().enumerate() {
            for ((i, j), &found) in gradient.indexed_iter() {
                let [above, below] = [STEP, -STEP].map(|step| {
                    let mut moved = layers.clone();
                    let reference::Layer { weights, biases, .. } = &mut moved[l];
                    weights.get_mut(i).unwrap_or(biases)[j] += step;
                    self.expected(&moved).loss
                });
                let difference = (above - below) / (2.0 * STEP);
                self.assert_close(found, difference, F64_TOLERANCE, "gradient", &[l, i, j]);
            }
        }
        // Moving a bias moves its neuron's sum by as much, so the deltas are now checked too.
        for trace in expected.traces.iter().flatten() {
            assert_eq!(trace.deltas, trace.bias_gradients);
        }
    }

    fn check_fast_pass(&self) {
        let (network, mut pass) = (&self.network, Pass::new(&self.network));
        let expected = self.expected(&reference::layers(network));
        let close = |found: f32, expected: f64, what: &str, index: &[usize]| {
            self.assert_close(found.into(), expected, F32_TOLERANCE, what, index);
        };

        let rows: Vec<_> = (0..self.examples.count() as u32).collect();
        let (mut loss, mut gradient) = (0.0, vec![Lanes::ZERO; network.parameters.len()]);
        for block in rows.chunks(pass.capacity) {
            pass.forward_with_dropout(network, &self.examples, block, self.dropout);
            for (sample, &row) in block.iter().enumerate() {
                for (l, trace) in expected.traces[row as usize].iter().enumerate() {
                    for j in 0..trace.sums.len() {
                        close(pass.sums(l, j)[sample], trace.sums[j], "sum", &[l, j]);
                        close(pass.outputs(l, j)[sample], trace.outputs[j], "output", &[l, j]);
                    }
                }
            }
            loss += pass.loss(network, self.loss, rows.len());
            pass.backward(network, &mut gradient);
        }
        let penalty = Penalty::new(network);
        let added = penalty.apply(self.l1, self.l2, network, &mut gradient);
        assert_eq!(penalty.value(self.l1, self.l2, network), added);
        close(loss + added, expected.loss, "loss", &[]);

        let mut nonzero = 0;
        for (l, layer) in network.layers.iter().enumerate() {
            for ((i, j), &found) in layer.view(&gradient).indexed_iter() {
                close(found, expected.gradients[l][[i, j]], "gradient", &[l, i, j]);
                nonzero += usize::from(found != 0.0);
            }
        }
        let with_padding = scalars(&gradient).iter().filter(|&&value| value != 0.0).count();
        assert_eq!(with_padding, nonzero, "padding stays zero");
    }

    fn assert_close(&self, found: f64, expected: f64, tolerance: f64, what: &str, index: &[usize]) {
        assert!(
            expected.is_finite() && (found - expected).abs() < tolerance * expected.abs().max(1.0),
            "{what} {index:?} is {found}, not {expected}, with {:?} over {} samples on {:?}",
            self.loss,
            self.examples.count(),
            self.network.layers,
        );
    }
}

#[test]
fn the_reference_matches_finite_differences() {
    let random = &mut Stream::Picture.open(1);
    for functions in every_combination() {
        // The reference runs the same code at every size, so small networks are enough.
        Case::random(functions, 1..=6, 1..=4, random).check_reference();
    }
}

#[test]
fn the_fast_pass_matches_the_reference() {
    let (random, mut ambiguous) = (&mut Stream::Picture.open(2), 0);
    for functions in every_combination() {
        // Wide layers and tiny batches have kernels of their own. Large batches take many blocks.
        for units in [1..=6, 3..=20, 16..=24] {
            for samples in [1..=3, 4..=12, 13..=300] {
                match Case::random(functions, units.clone(), samples, random) {
                    case if case.grazes_a_kink() => ambiguous += 1,
                    case => case.check_fast_pass(),
                }
            }
        }
    }
    assert!(ambiguous <= 2, "{ambiguous} cases went unchecked");
}

/// ReLU, leaky ReLU, the absolute error and L1 have no derivative at zero, so each uses a
/// convention there. Zero biases, inputs and targets put the first three exactly on that point.
#[test]
fn both_use_the_same_derivative_at_a_kink() {
    for hidden in [Activation::Relu, Activation::LeakyRelu] {
        for (weights, target) in [(Init::Glorot, 1.0), (Init::Glorot, 0.0), (Init::Zero, 1.0)] {
            let mut network = Network::new(2, &[(3, hidden), (1, Activation::Linear)]);
            initialize(&mut network, weights, Init::Zero, 1);
            let examples = Examples::new(1, 2, 1, &mut |_, _, t| t[0] = target);
            Case { network, examples, loss: Loss::Mae, l1: 0.01, l2: 0.0, dropout: None }
                .check_fast_pass();
        }
    }
}

#[test]
fn a_point_on_the_perceptrons_line_is_a_mistake_for_either_class() {
    for (target, delta) in [(0.0, 1.0), (1.0, -1.0)] {
        let network = Network::new(1, &[(1, Activation::Step)]);
        let examples = Examples::new(1, 1, 1, &mut |_, x, t| (x[0], t[0]) = (1.0, target));
        let case =
            Case { network, examples, loss: Loss::Perceptron, l1: 0.0, l2: 0.0, dropout: None };
        assert_eq!(case.expected(&reference::layers(&case.network)).traces[0][0].deltas, [delta]);
        case.check_fast_pass();
    }
}

#[test]
fn both_stay_finite_when_the_output_saturates() {
    for (_, output, loss) in every_combination() {
        // A sine never saturates.
        if output != Activation::Sin {
            let mut network = Network::new(1, &[(2, output)]);
            network.weights_mut(0)[[0, 0]] = 1000.0;
            network.weights_mut(0)[[0, 1]] = -1000.0;
            let examples = Examples::new(1, 1, 2, &mut |_, x, t| (x[0], t[1]) = (1.0, 1.0));
            Case { network, examples, loss, l1: 0.0, l2: 0.0, dropout: None }.check_fast_pass();
        }
    }
}

#[test]
fn a_full_block_of_outputs_at_one_half_has_a_loss_of_ln_2() {
    let network = Network::new(1, &[(1, Activation::Sigmoid)]);
    let mut pass = Pass::new(&network);
    let rows = vec![0; pass.capacity];
    pass.forward(&network, &Examples::new(1, 1, 1, &mut |_, _, _| {}), &rows);
    assert!((pass.loss(&network, Loss::Bce, rows.len()) - std::f32::consts::LN_2).abs() < 1e-6);
}

#[test]
fn a_confident_correct_prediction_has_a_gradient_of_exactly_zero() {
    for (output, loss, units) in
        [(Activation::Sigmoid, Loss::Bce, 1), (Activation::Softmax, Loss::Cce, 2)]
    {
        let mut network = Network::new(1, &[(units, output)]);
        network.weights_mut(0)[[0, 0]] = -75.0;
        let examples = Examples::new(1, 1, units, &mut |_, x, targets| {
            x[0] = 1.0;
            targets[1..].fill(1.0);
        });
        let (mut pass, mut gradient) =
            (Pass::new(&network), vec![Lanes::ZERO; network.parameters.len()]);
        pass.forward(&network, &examples, &[0]);
        pass.loss(&network, loss, 200_000);
        pass.backward(&network, &mut gradient);
        assert!(scalars(&gradient).iter().all(|&value| value == 0.0), "{loss:?}");
    }
}
