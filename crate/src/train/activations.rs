//! Records chosen neurons at many points, such as every cell of a grid.

use super::{Budget, budget::ForwardPasses};
use crate::experiment::Neuron;
use crate::net::{Examples, Network, Pass};
use ndarray::Array2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Sum(Neuron),
    Output(Neuron),
}

pub struct Activations {
    signals: Vec<Signal>,
    /// A row for each signal.
    values: Array2<f32>,
    passes: ForwardPasses,
}

impl Signal {
    /// One kind of signal on every neuron of a layer.
    pub fn layer(network: &Network, layer: usize, kind: fn(Neuron) -> Self) -> Vec<Self> {
        (0..network.layers[layer].size.units).map(|unit| kind(Neuron { layer, unit })).collect()
    }
}

impl Activations {
    pub fn new(signals: Vec<Signal>, points: usize) -> Self {
        Self {
            values: Array2::zeros((signals.len(), points)),
            signals,
            passes: ForwardPasses::default(),
        }
    }

    /// Records them all at once.
    pub fn take(
        signals: Vec<Signal>,
        network: &Network,
        pass: &mut Pass,
        points: (&Examples, &[u32]),
    ) -> Self {
        let mut activations = Self::new(signals, points.1.len());
        activations.advance(network, pass, points, &mut Budget::unlimited());
        activations
    }

    /// Returns whether it is complete.
    pub fn advance(
        &mut self,
        network: &Network,
        pass: &mut Pass,
        points: (&Examples, &[u32]),
        budget: &mut Budget,
    ) -> bool {
        let count = self.values.ncols();
        let values = self.values.as_slice_mut().expect("rows are contiguous");
        self.passes.advance(network, pass, points, budget, &mut |pass, start, _| {
            for (row, signal) in self.signals.iter().enumerate() {
                let block = match *signal {
                    Signal::Sum(Neuron { layer, unit }) => pass.sums(layer, unit),
                    Signal::Output(Neuron { layer, unit }) => pass.outputs(layer, unit),
                };
                values[row * count + start..][..block.len()].copy_from_slice(block);
            }
        })
    }

    /// Marks a point as having no values.
    pub fn blank(&mut self, point: usize) {
        self.values.column_mut(point).fill(f32::NAN);
    }

    /// The values of a signal that was recorded.
    pub fn get(&self, signal: Signal) -> &[f32] {
        let row = self.signals.iter().position(|&own| own == signal).expect("a recorded signal");
        self.values.row(row).to_slice().expect("rows are contiguous")
    }

    pub fn all(&self, signals: &[Signal]) -> Vec<&[f32]> {
        signals.iter().map(|&signal| self.get(signal)).collect()
    }
}
