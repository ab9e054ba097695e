//! The loss at each node of a square grid on a plane. It can pause anywhere.

use super::{Objective, Plane};
use crate::train::{Budget, Run};

pub struct LossGrid {
    pub side: usize,
    /// Row by row, from the lowest up.
    pub losses: Vec<f32>,
    ranges: [[f64; 2]; 2],
    objective: Objective,
}

impl LossGrid {
    pub fn new(objective: Objective, ranges: [[f64; 2]; 2], side: usize) -> Self {
        Self { side, losses: Vec::new(), ranges, objective }
    }

    /// Where the nodes with this index lie on an axis: 0 for across, and 1 for up.
    pub fn coordinate(&self, axis: usize, index: usize) -> f64 {
        let [low, high] = self.ranges[axis];
        low + (high - low) * index as f64 / (self.side - 1) as f64
    }

    /// Returns whether it is complete.
    pub fn advance(&mut self, run: &Run, plane: &Plane, budget: &mut Budget) -> bool {
        for node in self.losses.len()..self.side * self.side {
            let place =
                [self.coordinate(0, node % self.side), self.coordinate(1, node / self.side)];
            plane.write_parameters(place, &mut self.objective.network.parameters);
            let Some(loss) = self.objective.advance(run, budget) else { return false };
            self.losses.push(loss);
        }
        true
    }
}
