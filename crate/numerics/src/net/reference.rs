//! Backpropagation for one sample, in plain `f64` loops. Start at `backpropagate`.
//!
//! Training uses `pass.rs`, which does the same for many samples at once and is tested against
//! this file. Throughout, z is a neuron's weighted sum, a is its output and t is its target.
#![expect(clippy::needless_range_loop, reason = "the indices are those of the formulas")]

use super::{Activation, Loss, Network};
use libm::{cos, erf, exp, log, sin, sqrt, tanh};
use std::f64::consts::PI;

#[derive(Clone, Debug)]
pub struct Layer {
    /// `weights[i][j]` joins input i to neuron j.
    pub weights: Vec<Vec<f64>>,
    pub biases: Vec<f64>,
    pub activation: Activation,
    /// Multiplies each neuron's output. It is 0 for one that is switched off or dropped, 1 / (1 - p)
    /// for one that survives a dropout of p, and otherwise 1.
    pub mask: Vec<f64>,
}

/// Everything that backpropagation computes at one layer.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// z = bias + Σ weight × input
    pub sums: Vec<f64>,
    /// a = activation(z)
    pub outputs: Vec<f64>,
    /// δ = ∂loss/∂z
    pub deltas: Vec<f64>,
    /// ∂loss/∂weight, indexed like the weights
    pub weight_gradients: Vec<Vec<f64>>,
    /// ∂loss/∂bias
    pub bias_gradients: Vec<f64>,
}

/// Returns one sample's loss, and a trace of each layer. A batch's loss and gradients are the
/// means of its samples'.
pub fn backpropagate(
    layers: &[Layer],
    loss: Loss,
    inputs: &[f64],
    targets: &[f64],
) -> (f64, Vec<Trace>) {
    // Forward: each layer's outputs are the next layer's inputs.
    let mut traces: Vec<Trace> = Vec::new();
    for (l, layer) in layers.iter().enumerate() {
        let x = if l == 0 { inputs } else { &traces[l - 1].outputs };
        let mut sums = layer.biases.clone();
        for i in 0..x.len() {
            for j in 0..sums.len() {
                sums[j] += layer.weights[i][j] * x[i];
            }
        }
        let mut outputs = vec![0.0; sums.len()];
        for j in 0..sums.len() {
            outputs[j] = layer.mask[j] * activate(layer, &sums, j).0;
        }
        traces.push(Trace { sums, outputs, ..Trace::default() });
    }

    // Backward: `upstream` is ∂loss/∂a for the layer in hand, starting with the output layer.
    let last = layers.len() - 1;
    let (value, mut upstream) = evaluate(loss, &traces[last], targets);
    for (l, layer) in layers.iter().enumerate().rev() {
        // Some losses' derivatives are already with respect to z. See `evaluate`.
        let is_delta = l == last && matches!(loss, Loss::Bce | Loss::Cce | Loss::Perceptron);
        let deltas = if is_delta { upstream } else { chain_rule(layer, &traces[l], &upstream) };

        // z = bias + Σ weight × input, so ∂z/∂weight = input, ∂z/∂input = weight and ∂z/∂bias = 1.
        let x = if l == 0 { inputs } else { &traces[l - 1].outputs };
        let mut weight_gradients = vec![vec![0.0; deltas.len()]; x.len()];
        upstream = vec![0.0; x.len()];
        for i in 0..x.len() {
            for j in 0..deltas.len() {
                weight_gradients[i][j] = deltas[j] * x[i];
                upstream[i] += deltas[j] * layer.weights[i][j];
            }
        }
        traces[l].weight_gradients = weight_gradients;
        traces[l].bias_gradients = deltas.clone();
        traces[l].deltas = deltas;
    }
    (value, traces)
}

/// Turns ∂loss/∂a into δ = ∂loss/∂a × ∂a/∂z.
fn chain_rule(layer: &Layer, trace: &Trace, upstream: &[f64]) -> Vec<f64> {
    let a = &trace.outputs;
    let mut deltas = vec![0.0; a.len()];
    for j in 0..a.len() {
        let (_, derivative) = activate(layer, &trace.sums, j);
        deltas[j] = upstream[j] * layer.mask[j] * derivative;
        // In a softmax, z[j] also moves every other output: ∂a[k]/∂z[j] = -a[k] a[j].
        for k in 0..a.len() {
            if layer.activation == Activation::Softmax && k != j {
                deltas[j] += upstream[k] * -a[k] * a[j];
            }
        }
    }
    deltas
}

/// Neuron j's output a, and its derivative ∂a/∂z.
fn activate(layer: &Layer, sums: &[f64], j: usize) -> (f64, f64) {
    let z = sums[j];
    match layer.activation {
        Activation::Linear => (z, 1.0),
        Activation::Relu if z > 0.0 => (z, 1.0),
        Activation::Relu => (0.0, 0.0),
        Activation::LeakyRelu if z > 0.0 => (z, 1.0),
        Activation::LeakyRelu => (0.2 * z, 0.2),
        Activation::Elu if z > 0.0 => (z, 1.0),
        Activation::Elu => (exp(z) - 1.0, exp(z)),
        Activation::Tanh => (tanh(z), 1.0 - tanh(z) * tanh(z)),
        Activation::Sigmoid => (sigmoid(z), sigmoid(z) * (1.0 - sigmoid(z))),
        Activation::Silu => (z * sigmoid(z), sigmoid(z) + z * sigmoid(z) * (1.0 - sigmoid(z))),
        Activation::Softplus => (softplus(z), sigmoid(z)),
        Activation::Sin => (sin(z), cos(z)),
        Activation::Step => (f64::from(z > 0.0), 0.0),
        Activation::Gelu => {
            let normal_cdf = (1.0 + erf(z / sqrt(2.0))) / 2.0;
            let normal_pdf = exp(-z * z / 2.0) / sqrt(2.0 * PI);
            (z * normal_cdf, normal_cdf + z * normal_pdf)
        }
        Activation::Softmax => {
            let a = exp(z - log_sum_exp(sums)); // e^z / Σ e^z
            (a, a * (1.0 - a))
        }
    }
}

/// The loss, and its derivative with respect to each output a.
///
/// The cross-entropies are the exception. ln a is infinite once a rounds to 0, so they are written
/// in terms of z, and their derivative is with respect to z: the chain rule through the sigmoid or
/// softmax simplifies to a - t. So is the perceptron's loss, since a step has no slope.
fn evaluate(loss: Loss, output: &Trace, targets: &[f64]) -> (f64, Vec<f64>) {
    // Categorical cross-entropy adds up the outputs' terms. The other losses take their mean.
    let divisor = if loss == Loss::Cce { 1.0 } else { targets.len() as f64 };
    let (mut total, mut derivatives) = (0.0, Vec::new());
    for (j, &t) in targets.iter().enumerate() {
        let (z, a) = (output.sums[j], output.outputs[j]);
        let error = a - t;
        let (term, derivative) = match loss {
            Loss::Mse => (error * error, 2.0 * error),
            Loss::HalfMse => (error * error / 2.0, error),
            Loss::Mae if error == 0.0 => (0.0, 0.0),
            Loss::Mae => (error.abs(), error.signum()),
            Loss::Huber if error.abs() <= 1.0 => (error * error / 2.0, error),
            Loss::Huber => (error.abs() - 0.5, error.signum()),
            // -t ln a - (1 - t) ln(1 - a), where a = sigmoid(z)
            Loss::Bce => (softplus(z) - t * z, a - t),
            // -t ln a, where a = softmax(z) and the targets add up to 1
            Loss::Cce => (t * (log_sum_exp(&output.sums) - z), a - t),
            // The target's side is -1 or 1. A point on that side of the line costs nothing.
            Loss::Perceptron if (2.0 * t - 1.0) * z > 0.0 => (0.0, 0.0),
            Loss::Perceptron => (z.abs(), 1.0 - 2.0 * t),
        };
        total += term / divisor;
        derivatives.push(derivative / divisor);
    }
    (total, derivatives)
}

fn sigmoid(z: f64) -> f64 {
    1.0 / (1.0 + exp(-z))
}

/// ln(1 + e^z)
fn softplus(z: f64) -> f64 {
    log_sum_exp(&[0.0, z])
}

/// ln Σ e^z. The largest z is factored out, so that no power overflows.
fn log_sum_exp(sums: &[f64]) -> f64 {
    let max = sums.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    max + log(sums.iter().map(|z| exp(z - max)).sum())
}

/// Copies a network's packed `f32` parameters into plain layers.
pub fn layers(network: &Network) -> Vec<Layer> {
    let mut layers = Vec::new();
    for (l, layer) in network.layers.iter().enumerate() {
        let matrix = network.weights(l).mapv(f64::from);
        let mut weights: Vec<_> = matrix.outer_iter().map(|row| row.to_vec()).collect();
        let biases = weights.pop().expect("the last row holds the biases");
        let mask = (0..biases.len()).map(|j| f64::from(!layer.off.contains(&j))).collect();
        layers.push(Layer { weights, biases, activation: layer.activation, mask });
    }
    layers
}
