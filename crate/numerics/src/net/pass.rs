//! The forward and backward pass over one block of samples, with SIMD.
//!
//! To learn the algorithm, read `reference.rs` first. It computes the same numbers in plain loops.

use super::loss::OutputLayer;
use super::{Activation, Dropout, Examples, Layer, Loss, Network};
use crate::kernels::{self, LANES, Lanes, scalars, scalars_mut};

/// One layer's results. Each matrix has a row for each neuron and a column for each sample.
struct LayerBuffers {
    /// z = bias + Σ weight × input
    sums: Vec<Lanes>,
    /// a = activation(z), and then a row of ones for the next layer's biases.
    outputs: Vec<Lanes>,
    /// δ = ∂loss/∂z
    deltas: Vec<Lanes>,
    /// Under dropout: what each output was multiplied by, and what it had been.
    mask: Vec<Lanes>,
    undropped: Vec<Lanes>,
}

/// Working memory for one network. It is allocated once, so a step allocates nothing.
pub struct Pass {
    /// The most samples in a block. A larger batch goes through in several.
    pub capacity: usize,
    /// The network's `cost`.
    pub sample_cost: usize,
    /// The block's examples: its inputs, a row of ones, and its targets.
    block: Vec<Lanes>,
    layers: Vec<LayerBuffers>,
    samples: usize,
    /// Vectors in each row of a matrix.
    width: usize,
    /// Each sample's weight in the mean loss, which is 1 / `divisor`. Zero in the padding lanes.
    sample_weights: Vec<Lanes>,
    divisor: usize,
    has_dropout: bool,
    scratch: Vec<Lanes>,
}

impl Pass {
    /// Sends the chosen rows through the network.
    #[inline]
    pub fn forward(&mut self, network: &Network, examples: &Examples, rows: &[u32]) {
        self.forward_with_dropout(network, examples, rows, None);
    }

    pub fn forward_with_dropout(
        &mut self,
        network: &Network,
        examples: &Examples,
        rows: &[u32],
        dropout: Option<Dropout>,
    ) {
        self.resize(network, rows.len());
        self.has_dropout = dropout.is_some();
        let scratch = &mut self.scratch;
        kernels::gather(&examples.table, examples.vectors_per_row, rows, &mut self.block);

        let mut inputs = &self.block;
        for (index, (layer, buffers)) in network.layers.iter().zip(&mut self.layers).enumerate() {
            let (samples, width) = kernels::opaque_shape(self.samples);
            let weights = &network.parameters[layer.vectors.clone()];
            let sums = &mut buffers.sums[..layer.size.units * width];
            kernels::weighted_sums(layer.size, weights, inputs, sums, scratch, samples);
            layer.activation.apply(sums, &mut buffers.outputs, width);
            zero_switched_off(layer, &mut buffers.outputs, width);
            if let Some(dropout) = dropout.filter(|_| index + 1 < network.layers.len()) {
                buffers.drop_outputs(dropout, index, rows, layer.size.units * width);
            }
            inputs = &buffers.outputs;
        }
    }

    /// After `forward`: this block's part of the mean loss over a batch of `batch` samples.
    /// It also starts the backward pass, by finding δ at the output layer.
    #[inline(always)]
    pub fn loss(&mut self, network: &Network, loss: Loss, batch: usize) -> f32 {
        self.loss_through(None, network, loss, batch)
    }

    /// As `loss` for one sample, but it stops short of the chain rule: the output layer's `deltas`
    /// are ∂loss/∂a.
    pub fn loss_at_outputs(&mut self, network: &Network, loss: Loss) -> f32 {
        self.loss_through(Some(Activation::Linear), network, loss, 1)
    }

    /// Through this activation, or else the output layer's own.
    fn loss_through(
        &mut self,
        activation: Option<Activation>,
        network: &Network,
        loss: Loss,
        batch: usize,
    ) -> f32 {
        let (output, width) = (network.output(), self.width);
        self.set_sample_weights(batch * loss.divisor(output.size.units));
        let LayerBuffers { sums, outputs, deltas, .. } = &mut self.layers[network.layers.len() - 1];
        let used = output.size.units * width;
        let output_layer = OutputLayer {
            activation: activation.unwrap_or(output.activation),
            sums: &sums[..used],
            outputs: &outputs[..used],
            targets: &self.block[(network.layers[0].size.inputs + 1) * width..],
            sample_weights: &self.sample_weights[..width],
        };
        loss.evaluate(&output_layer, &mut deltas[..used])
    }

    /// After `loss`: carries δ back through the layers, adding to each parameter's gradient.
    pub fn backward(&mut self, network: &Network, gradient: &mut [Lanes]) {
        let scratch = &mut self.scratch;
        for (index, layer) in network.layers.iter().enumerate().rev() {
            let (samples, width) = kernels::opaque_shape(self.samples);
            let (earlier, rest) = self.layers.split_at_mut(index);
            let deltas = &rest[0].deltas;

            // ∂loss/∂weight = the weight's input × the δ of the neuron that it feeds.
            let inputs = earlier.last().map_or(&self.block, |buffers| &buffers.outputs);
            let gradient = &mut gradient[layer.vectors.clone()];
            kernels::add_outer_products(layer.size, inputs, deltas, gradient, scratch, samples);

            // An earlier neuron's δ = (Σ outgoing weight × next δ) × its activation's derivative.
            let Some(before) = earlier.last_mut() else { break };
            let previous = &network.layers[index - 1];
            let weights = &network.parameters[layer.vectors.clone()];
            let upstream = &mut before.deltas[..layer.size.inputs * width];
            kernels::input_gradients(layer.size, weights, deltas, upstream, scratch, samples);
            let mut outputs = &before.outputs;
            if self.has_dropout {
                kernels::update(upstream, &before.mask, |gradient, mask| gradient * mask);
                outputs = &before.undropped;
            }
            previous.activation.backward(&before.sums, outputs, upstream, width);
            zero_switched_off(previous, upstream, width);
        }
    }

    /// One neuron's z for each sample of the block.
    pub fn sums(&self, layer: usize, unit: usize) -> &[f32] {
        self.row(&self.layers[layer].sums, unit)
    }

    /// One neuron's a for each sample of the block.
    pub fn outputs(&self, layer: usize, unit: usize) -> &[f32] {
        self.row(&self.layers[layer].outputs, unit)
    }

    /// One neuron's δ for each sample of the block.
    pub fn deltas(&self, layer: usize, unit: usize) -> &[f32] {
        self.row(&self.layers[layer].deltas, unit)
    }

    /// What dropout multiplied one neuron's output by, for the block's first sample.
    pub fn mask(&self, layer: usize, unit: usize) -> f32 {
        let is_masked = self.has_dropout && layer + 1 < self.layers.len();
        if is_masked { self.row(&self.layers[layer].mask, unit)[0] } else { 1.0 }
    }

    fn row<'a>(&self, matrix: &'a [Lanes], unit: usize) -> &'a [f32] {
        &scalars(&matrix[unit * self.width..])[..self.samples]
    }

    pub fn new(network: &Network) -> Self {
        // As many samples as keep a layer's matrices in the processor's fastest cache.
        // Binary cross-entropy multiplies `width` factors as small as 1/2, so the width must stay
        // well below 126, where an f32 would underflow.
        let widest = network.layers.iter().map(|layer| layer.size.units).max().unwrap_or(1);
        let width = (512 / widest.next_power_of_two()).clamp(8, 64);
        let matrix = |rows: usize| vec![Lanes::ZERO; rows * width];
        let buffers = |layer: &Layer| {
            let units = layer.size.units;
            let (sums, outputs, deltas) = (matrix(units), matrix(units + 1), matrix(units));
            LayerBuffers { sums, outputs, deltas, mask: Vec::new(), undropped: Vec::new() }
        };
        let scratch = network.layers.iter().map(|layer| layer.size.scratch_count(width)).max();
        let vectors_per_row =
            Examples::vectors_per_row(network.layers[0].size.inputs, network.output().size.units);
        Self {
            capacity: width * LANES,
            sample_cost: network.cost(),
            block: matrix(vectors_per_row * LANES),
            layers: network.layers.iter().map(buffers).collect(),
            samples: 0,
            width: 0,
            sample_weights: matrix(1),
            divisor: 0,
            has_dropout: false,
            scratch: vec![Lanes::ZERO; scratch.unwrap_or(0)],
        }
    }

    /// Lays the matrices out for a block of this many samples.
    #[inline]
    fn resize(&mut self, network: &Network, samples: usize) {
        if samples != self.samples {
            (self.samples, self.width, self.divisor) = (samples, samples.div_ceil(LANES), 0);
            for (layer, buffers) in network.layers.iter().zip(&mut self.layers) {
                buffers.outputs[layer.size.units * self.width..][..self.width].fill(Lanes::ONE);
            }
        }
    }

    #[inline]
    fn set_sample_weights(&mut self, divisor: usize) {
        if divisor != self.divisor {
            self.divisor = divisor;
            self.sample_weights[self.width - 1] = Lanes::ZERO;
            scalars_mut(&mut self.sample_weights)[..self.samples].fill(1.0 / divisor as f32);
        }
    }
}

impl LayerBuffers {
    /// `used` is the number of vectors that the outputs take up.
    #[inline(never)]
    fn drop_outputs(&mut self, dropout: Dropout, layer: usize, rows: &[u32], used: usize) {
        // Only a run with dropout pays for these, on its first step.
        self.mask.resize(self.sums.len(), Lanes::ZERO);
        self.undropped.resize(self.sums.len(), Lanes::ZERO);
        dropout.write_mask(layer, rows, &mut self.mask[..used]);
        let outputs = self.outputs[..used].iter_mut();
        for ((output, undropped), &mask) in outputs.zip(&mut self.undropped).zip(&self.mask) {
            (*undropped, *output) = (*output, *output * mask);
        }
    }
}

/// Zeroes the rows of the neurons that are switched off.
#[inline]
fn zero_switched_off(layer: &Layer, matrix: &mut [Lanes], width: usize) {
    for &unit in &layer.off {
        matrix[unit * width..][..width].fill(Lanes::ZERO);
    }
}
