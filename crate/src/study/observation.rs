//! What can be measured of a run that has ended. A fault is named only where this supports it.

use super::Fit;
use super::trend::Trend;
use crate::data::Scale;
use crate::kernels::Lanes;
use crate::net::{Activation, Network, Pass};
use crate::train::{Activations, Run, Scorer, Signal, even_sample};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A larger run is measured on an even sample of its points, which takes about this much work.
const SAMPLE_BUDGET: usize = 100_000_000;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Observation {
    pub fit: Fit,
    pub trend: Trend,
    pub train_count: usize,
    /// Of the validation points, or of the test points where there are none.
    pub held_out_count: usize,
    /// The epoch with the lowest loss on those.
    pub best_epoch: u32,
    /// The inputs or the target are far from the size of the weights.
    pub unscaled: bool,
    /// Some targets are values that the output's activation never gives.
    pub out_of_range: bool,
    /// The first hidden layer has several neurons, and they are all alike.
    pub symmetric: bool,
    /// At least half of some layer's ReLUs are zero at every point.
    pub dead_relus: bool,
    /// At the start, the first layer's gradient was a small fraction of the last layer's.
    pub vanishing: bool,
}

impl Observation {
    pub fn of(run: &Run) -> Self {
        let most = (SAMPLE_BUDGET / run.network().cost()).max(200);
        let samples = run.data.rows().map(|rows| even_sample(rows, most));
        let scores =
            Scorer::score_all(run, Fit::classifier(run), samples.each_ref().map(|rows| &rows[..]));
        let ([train, ..], pass) = (samples, &mut Pass::new(run.network()));
        let held_out =
            if run.data.validation.is_empty() { &run.data.test } else { &run.data.validation };
        let tested = run
            .history
            .entries()
            .filter_map(|entry| Some((entry.validation_loss.or(entry.test_loss)?, entry.epoch)));
        Self {
            fit: Fit::new(run, scores.each_ref()),
            trend: Trend::of(run),
            train_count: run.data.train.len(),
            held_out_count: held_out.len(),
            best_epoch: tested.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |best| best.1),
            unscaled: is_unscaled(run, &train),
            out_of_range: is_out_of_range(run, &train),
            symmetric: is_symmetric(run.network()),
            dead_relus: has_dead_relus(run, pass, &train),
            vanishing: has_vanishing_gradients(run, pass, &train),
        }
    }
}

fn is_unscaled(run: &Run, rows: &[u32]) -> bool {
    let (experiment, examples) = (&run.experiment, &run.data.examples);
    let is_far = |value: &dyn Fn(usize) -> f32| {
        let Scale { mean, spread } =
            Scale::of(&mut rows.iter().map(|&row| value(row as usize).into()));
        !(0.1..8.0).contains(&spread) || mean.abs() > 3.0 * spread.max(1.0)
    };
    let inputs =
        (0..experiment.data.features.len()).any(|i| is_far(&|row| examples.inputs(row)[i]));
    let target = experiment.model.output.classes() == 0 && is_far(&|row| examples.targets(row)[0]);
    !experiment.data.standardize && (inputs || target)
}

fn is_out_of_range(run: &Run, rows: &[u32]) -> bool {
    let output = run.experiment.model.output;
    let mut targets = rows.iter().flat_map(|&row| run.data.examples.targets(row as usize));
    output.classes() == 0 && targets.any(|target| !output.activation.range().contains(target))
}

fn is_symmetric(network: &Network) -> bool {
    let weights = network.weights(0);
    let is_alike = weights.columns().into_iter().all(|unit| unit == weights.column(0));
    network.layers.len() > 1 && weights.ncols() > 1 && is_alike
}

fn has_dead_relus(run: &Run, pass: &mut Pass, rows: &[u32]) -> bool {
    let (network, hidden) = (run.network(), &run.experiment.model.hidden);
    let mut relus = (0..hidden.len()).filter(|&layer| hidden[layer].activation == Activation::Relu);
    relus.any(|layer| {
        let signals = Signal::layer(network, layer, Signal::Sum);
        let sums = Activations::take(signals.clone(), network, pass, (&run.data.examples, rows));
        let dead =
            sums.all(&signals).iter().filter(|sums| sums.iter().all(|&sum| sum <= 0.0)).count();
        2 * dead >= signals.len()
    })
}

fn has_vanishing_gradients(run: &Run, pass: &mut Pass, rows: &[u32]) -> bool {
    let network: &Network = &run.experiment.network();
    let (first, last) = (&network.layers[0], network.output());
    let mut sizes = [0.0; 2];
    // Point by point, since the gradients of different points cancel at the output.
    for row in rows.iter().step_by(rows.len().div_ceil(16).max(1)) {
        let mut gradient = vec![Lanes::ZERO; network.parameters.len()];
        pass.forward(network, &run.data.examples, std::slice::from_ref(row));
        pass.loss(network, run.training().loss, 1);
        pass.backward(network, &mut gradient);
        for (size, layer) in sizes.iter_mut().zip([first, last]) {
            *size += layer.view(&gradient).iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        }
    }
    network.layers.len() > 2 && sizes[0] > 0.0 && sizes[0] < 0.05 * sizes[1]
}
