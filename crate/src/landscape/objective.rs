//! What the optimiser goes down: the mean loss on the training points, plus any penalty.

use crate::experiment::Training;
use crate::kernels::Lanes;
use crate::net::{Network, Pass, Penalty};
use crate::train::{Batch, Budget, GradientMeter, LossMeter, Run};

pub struct Objective {
    /// Holds the weights that are being tried.
    pub network: Network,
    /// The training points, or a sample of them.
    pub rows: Vec<u32>,
    pass: Pass,
    penalty: Penalty,
    meter: LossMeter,
}

impl Objective {
    pub fn new(run: &Run, rows: &[u32]) -> Self {
        let network = run.network().clone();
        let (pass, penalty) = (Pass::new(&network), Penalty::new(&network));
        Self { network, rows: rows.to_vec(), pass, penalty, meter: LossMeter::default() }
    }

    /// The work in one value.
    pub fn cost(&self) -> usize {
        self.pass.sample_cost.saturating_mul(self.rows.len().max(1))
    }

    /// The value at `network`'s weights. None if the budget ran out first.
    pub fn advance(&mut self, run: &Run, budget: &mut Budget) -> Option<f32> {
        let Training { loss, l1, l2, .. } = *run.training();
        let rows = (&run.data.examples, &self.rows[..]);
        let is_done = self.meter.advance((&self.network, loss), &mut self.pass, rows, budget);
        let penalty = self.penalty.value(l1, l2, &self.network);
        is_done.then(|| std::mem::take(&mut self.meter).finite(penalty))
    }

    pub fn at(&mut self, run: &Run, parameters: &[Lanes]) -> f32 {
        self.network.parameters.copy_from_slice(parameters);
        self.advance(run, &mut Budget::unlimited()).expect("an unlimited budget")
    }

    /// At the run's present weights.
    pub fn gradient(&mut self, run: &Run) -> Vec<Lanes> {
        let (Training { loss, l1, l2, .. }, network) = (*run.training(), run.network());
        let batch = Batch { examples: &run.data.examples, rows: &self.rows, loss, dropout: None };
        let mut gradient = GradientMeter::measure(network, &mut self.pass, batch);
        self.penalty.apply(l1, l2, network, &mut gradient);
        gradient
    }
}
