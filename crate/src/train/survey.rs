//! Records chosen neurons at many points, such as every cell of a grid.

use super::{Fuel, fuel::Sweeper};
use crate::net::{Examples, Network, Neuron, Pass};
use ndarray::Array2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    Sum(Neuron),
    Output(Neuron),
}

pub struct Survey {
    taps: Vec<Tap>,
    /// A row for each tap.
    values: Array2<f32>,
    sweeper: Sweeper,
}

impl Tap {
    /// One kind of tap on every neuron of a layer.
    pub fn layer(network: &Network, layer: usize, kind: fn(Neuron) -> Self) -> Vec<Self> {
        (0..network.layers[layer].size.units).map(|unit| kind(Neuron { layer, unit })).collect()
    }
}

impl Survey {
    pub fn new(taps: Vec<Tap>, points: usize) -> Self {
        Self { values: Array2::zeros((taps.len(), points)), taps, sweeper: Sweeper::default() }
    }

    /// A whole survey at once.
    pub fn take(
        taps: Vec<Tap>,
        network: &Network,
        pass: &mut Pass,
        points: (&Examples, &[u32]),
    ) -> Self {
        let mut survey = Self::new(taps, points.1.len());
        survey.advance(network, pass, points, &mut Fuel::unlimited());
        survey
    }

    /// Returns whether it is complete.
    pub fn advance(
        &mut self,
        network: &Network,
        pass: &mut Pass,
        points: (&Examples, &[u32]),
        fuel: &mut Fuel,
    ) -> bool {
        let count = self.values.ncols();
        let values = self.values.as_slice_mut().expect("rows are contiguous");
        self.sweeper.advance(network, pass, points, fuel, &mut |pass, start, _| {
            for (row, tap) in self.taps.iter().enumerate() {
                let block = match *tap {
                    Tap::Sum(Neuron { layer, unit }) => pass.sums(layer, unit),
                    Tap::Output(Neuron { layer, unit }) => pass.outputs(layer, unit),
                };
                values[row * count + start..][..block.len()].copy_from_slice(block);
            }
        })
    }

    /// Marks a point as having no values.
    pub fn blank(&mut self, point: usize) {
        self.values.column_mut(point).fill(f32::NAN);
    }

    /// The values of a tap that this survey has.
    pub fn get(&self, tap: Tap) -> &[f32] {
        let row = self.taps.iter().position(|&own| own == tap).expect("a surveyed tap");
        self.values.row(row).to_slice().expect("rows are contiguous")
    }

    pub fn all(&self, taps: &[Tap]) -> Vec<&[f32]> {
        taps.iter().map(|&tap| self.get(tap)).collect()
    }
}
