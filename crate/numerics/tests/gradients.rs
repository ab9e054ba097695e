//! Backpropagation matches finite differences of a plain f64 network, over random shapes.

use ndarray::{Array1, Array2, s};
use neuroline_numerics::kernels::{Lanes, scalars};
use neuroline_numerics::names::Named;
use neuroline_numerics::net::{
    Activation, Examples, Init, Loss, Network, Pass, Penalty, initialize,
};
use neuroline_numerics::random::{Random, Stream, uniform};
use rand::RngExt;

/// Far below an f32's precision, so that a difference hardly ever straddles a kink.
const NUDGE: f64 = 1e-8;
const CHECKED_IN_A_LAYER: usize = 12;

struct Case {
    network: Network,
    examples: Examples,
    loss: Loss,
    l1: f64,
    l2: f64,
}

fn activate(activation: Activation, sums: Array1<f64>) -> Array1<f64> {
    let total = sums.mapv(f64::exp).sum();
    sums.mapv(|z| match activation {
        Activation::Linear => z,
        Activation::Relu => z.max(0.0),
        Activation::LeakyRelu => z.max(0.2 * z),
        Activation::Tanh => z.tanh(),
        Activation::Sigmoid => 1.0 / (1.0 + (-z).exp()),
        Activation::Gelu => 0.5 * z * (1.0 + libm::erf(z / std::f64::consts::SQRT_2)),
        Activation::Silu => z / (1.0 + (-z).exp()),
        Activation::Elu => z.max(0.0) + z.min(0.0).exp_m1(),
        Activation::Softplus => z.exp().ln_1p(),
        Activation::Sin => z.sin(),
        Activation::Softmax => z.exp() / total,
    })
}

fn sample_loss(loss: Loss, outputs: &Array1<f64>, targets: &[f32]) -> f64 {
    let terms = outputs.iter().zip(targets).map(|(&y, &t)| {
        let (t, gap) = (f64::from(t), (y - f64::from(t)).abs());
        match loss {
            Loss::Mse => gap * gap,
            Loss::Mae => gap,
            Loss::Huber if gap < 1.0 => 0.5 * gap * gap,
            Loss::Huber => gap - 0.5,
            Loss::Bce => -t * y.ln() - (1.0 - t) * (1.0 - y).ln(),
            Loss::Cce => -t * y.ln(),
        }
    });
    terms.sum::<f64>() / if loss == Loss::Cce { 1.0 } else { targets.len() as f64 }
}

impl Case {
    fn new(hidden: Activation, output: Activation, loss: Loss, random: &mut Random) -> Self {
        // Wide layers and tiny batches each take their own way through the kernels.
        let (units, most_samples) =
            [(1..=6, 300), (3..=20, 12), (16..=24, 3)][random.random_range(0..3)].clone();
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
        let samples = random.random_range(1..=most_samples);
        let examples = Examples::new(samples, inputs, outputs, &mut |_, x, t| {
            x.fill_with(|| uniform(random, -2.0, 2.0) as f32);
            match loss {
                Loss::Cce => t[random.random_range(0..outputs)] = 1.0,
                Loss::Bce => t.fill_with(|| uniform(random, 0.0, 1.0) as f32),
                _ => t.fill_with(|| uniform(random, -2.0, 2.0) as f32),
            }
        });
        let [l1, l2] = [0.01, 0.03].map(|amount| if random.random() { amount } else { 0.0 });
        Self { network, examples, loss, l1, l2 }
    }

    fn plain_loss(&self, weights: &[Array2<f64>]) -> f64 {
        let (count, mut total) = (self.examples.count(), 0.0);
        for row in 0..count {
            let mut a: Array1<f64> = self.examples.inputs(row).iter().map(|&x| x.into()).collect();
            for (layer, w) in self.network.layers.iter().zip(weights) {
                a = activate(layer.activation, a.dot(&w.slice(s![..-1, ..])) + w.slice(s![-1, ..]));
                layer.off.iter().for_each(|&unit| a[unit] = 0.0);
            }
            total += sample_loss(self.loss, &a, self.examples.targets(row)) / count as f64;
        }
        let kernels = weights.iter().flat_map(|w| w.slice(s![..-1, ..]));
        total + kernels.map(|w| self.l1 * w.abs() + self.l2 * w * w).sum::<f64>()
    }

    fn backpropagate(&self) -> (f64, Vec<Lanes>) {
        let (network, mut pass) = (&self.network, Pass::new(&self.network));
        let rows: Vec<_> = (0..self.examples.count() as u32).collect();
        let mut gradient = vec![Lanes::ZERO; network.parameters.len()];
        let mut loss = 0.0;
        for block in rows.chunks(pass.capacity) {
            pass.forward(network, &self.examples, block);
            loss += pass.loss(network, self.loss, rows.len());
            pass.backward(network, &mut gradient);
        }
        loss += Penalty::new(network).apply(self.l1, self.l2, network, &mut gradient);
        (loss.into(), gradient)
    }

    fn check(&self, random: &mut Random) {
        let layers = &self.network.layers;
        let close = |found: f64, expected: f64| {
            let what = format!("{found} for {expected}, with {:?} on {layers:?}", self.loss);
            assert!((found - expected).abs() < 1e-5 * expected.abs().max(1.0), "{what}");
        };
        let weights: Vec<_> =
            (0..layers.len()).map(|i| self.network.weights(i).mapv(f64::from)).collect();
        let (loss, gradient) = self.backpropagate();
        close(loss, self.plain_loss(&weights));
        for (index, layer) in layers.iter().enumerate() {
            for _ in 0..CHECKED_IN_A_LAYER {
                let place = [
                    random.random_range(0..=layer.size.inputs),
                    random.random_range(0..layer.size.units),
                ];
                let [above, below] = [NUDGE, -NUDGE].map(|nudge| {
                    let mut nudged = weights.clone();
                    nudged[index][place] += nudge;
                    self.plain_loss(&nudged)
                });
                close(layer.view(&gradient)[place].into(), (above - below) / (2.0 * NUDGE));
            }
        }
        let nonzero = |value: &&f32| **value != 0.0;
        let in_layers: usize =
            layers.iter().map(|l| l.view(&gradient).iter().filter(nonzero).count()).sum();
        assert_eq!(
            scalars(&gradient).iter().filter(nonzero).count(),
            in_layers,
            "padding stays zero"
        );
    }
}

#[test]
fn every_activation_with_every_output_and_loss() {
    let random = &mut Stream::Picture.open(1);
    for &hidden in Activation::ALL.iter().filter(|&&hidden| hidden != Activation::Softmax) {
        for &loss in Loss::ALL {
            let required = loss.required_output().map(|output| vec![output; 8]);
            for output in required.unwrap_or(Activation::ALL.into()) {
                Case::new(hidden, output, loss, random).check(random);
            }
        }
    }
}

#[test]
fn a_full_block_of_undecided_answers_costs_ln_2() {
    let network = Network::new(1, &[(1, Activation::Sigmoid)]);
    let mut pass = Pass::new(&network);
    let rows = vec![0; pass.capacity];
    pass.forward(&network, &Examples::new(1, 1, 1, &mut |_, _, _| {}), &rows);
    assert!((pass.loss(&network, Loss::Bce, rows.len()) - std::f32::consts::LN_2).abs() < 1e-6);
}

#[test]
fn a_point_that_is_right_beyond_doubt_sends_nothing_back() {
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
        assert!(scalars(&gradient).iter().all(|&slope| slope == 0.0), "{loss:?}");
    }
}
