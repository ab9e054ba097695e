//! The update rules, exactly as Keras applies them.

use crate::kernels::{Lanes, flush_tiny, splat};
use crate::names::named;

named! {
    OptimizerName {
        Sgd = "sgd",
        Rmsprop = "rmsprop",
        Adagrad = "adagrad",
        Adam = "adam",
        Adamw = "adamw",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Optimizer {
    pub name: OptimizerName,
    pub learning_rate: f64,
    pub momentum: f64,
    pub nesterov: bool,
    pub rho: f64,
    pub beta1: f64,
    pub beta2: f64,
    pub epsilon: f64,
    pub weight_decay: f64,
    pub initial_accumulator: f64,
}

/// What an optimiser remembers between steps.
#[derive(Clone)]
pub struct OptimizerState {
    /// m: a running mean of the gradient, or the momentum.
    first: Vec<Lanes>,
    /// v: a running mean, or a total, of the squared gradient.
    second: Vec<Lanes>,
    /// beta1 and beta2, each to the power of the number of steps.
    powers: [f64; 2],
    steps: u64,
}

impl OptimizerName {
    /// The settings that this optimiser reads, besides the learning rate and weight decay.
    pub fn settings(self) -> &'static [&'static str] {
        match self {
            Self::Sgd => &["momentum", "nesterov"],
            Self::Rmsprop => &["rho", "momentum", "epsilon"],
            Self::Adagrad => &["initialAccumulator", "epsilon"],
            Self::Adam | Self::Adamw => &["beta1", "beta2", "epsilon"],
        }
    }
}

impl Optimizer {
    /// With Keras's defaults.
    pub fn new(name: OptimizerName) -> Self {
        Self {
            name,
            learning_rate: if name == OptimizerName::Sgd { 0.01 } else { 0.001 },
            momentum: 0.0,
            nesterov: false,
            rho: 0.9,
            beta1: 0.9,
            beta2: 0.999,
            epsilon: 1e-7,
            weight_decay: if name == OptimizerName::Adamw { 0.004 } else { 0.0 },
            initial_accumulator: 0.1,
        }
    }

    pub fn fresh_state(&self, vectors: usize) -> OptimizerState {
        let adagrad = self.name == OptimizerName::Adagrad;
        let start = if adagrad { self.initial_accumulator } else { 0.0 };
        OptimizerState {
            first: vec![Lanes::ZERO; vectors],
            second: vec![lanes(start); vectors],
            powers: [1.0; 2],
            steps: 0,
        }
    }

    /// Moves the weights against their gradient, and zeroes the gradient for the next batch.
    /// Returns whether every weight is still finite.
    pub fn step(
        &self,
        weights: &mut [Lanes],
        gradient: &mut [Lanes],
        state: &mut OptimizerState,
    ) -> bool {
        self.update(weights, gradient, state)
    }

    /// The weights and the state that `step` would leave. With this apart, the training loop is
    /// `step`'s only caller, and takes it inline.
    pub fn preview(
        &self,
        weights: &[Lanes],
        gradient: &[Lanes],
        state: &OptimizerState,
    ) -> (Vec<Lanes>, OptimizerState) {
        let (mut weights, mut state) = (weights.to_vec(), state.clone());
        self.update(&mut weights, &mut gradient.to_vec(), &mut state);
        (weights, state)
    }

    #[inline(always)]
    fn update(
        &self,
        weights: &mut [Lanes],
        gradient: &mut [Lanes],
        state: &mut OptimizerState,
    ) -> bool {
        let [rate, momentum, epsilon] =
            [self.learning_rate, self.momentum, self.epsilon].map(lanes);
        state.tick(self, weights);
        if self.weight_decay != 0.0 {
            let decay = lanes(self.weight_decay * self.learning_rate);
            weights.iter_mut().for_each(|w| *w -= decay * *w);
        }
        match self.name {
            OptimizerName::Sgd if self.momentum == 0.0 => {
                descend(weights, gradient, state, |g, _, _| rate * g)
            }
            OptimizerName::Sgd => descend(weights, gradient, state, |g, m, _| {
                *m = momentum * *m + rate * g;
                if self.nesterov { momentum * *m + rate * g } else { *m }
            }),
            OptimizerName::Rmsprop => {
                let [keep, take] = [self.rho, 1.0 - self.rho].map(lanes);
                descend(weights, gradient, state, |g, m, v| {
                    *v = keep * *v + take * (g * g);
                    *m = momentum * *m + rate * g / (*v + epsilon).sqrt();
                    *m
                })
            }
            OptimizerName::Adagrad => descend(weights, gradient, state, |g, _, v| {
                *v += g * g;
                rate * g / (*v + epsilon).sqrt()
            }),
            OptimizerName::Adam | OptimizerName::Adamw => {
                let rate = lanes(self.corrected_rate(state));
                let [take1, take2] = [1.0 - self.beta1, 1.0 - self.beta2].map(lanes);
                descend(weights, gradient, state, |g, m, v| {
                    *m += (g - *m) * take1;
                    *v += (g * g - *v) * take2;
                    rate * *m / (v.sqrt() + epsilon)
                })
            }
        }
    }

    /// Adam's rate in the step just taken. It makes up for m and v having started at zero.
    #[inline]
    pub fn corrected_rate(&self, state: &OptimizerState) -> f64 {
        let [power1, power2] = state.powers;
        self.learning_rate * (1.0 - power2).sqrt() / (1.0 - power1)
    }
}

/// Takes `rule(gradient, m, v)` off every weight.
#[inline(always)]
fn descend(
    weights: &mut [Lanes],
    gradient: &mut [Lanes],
    state: &mut OptimizerState,
    rule: impl Fn(Lanes, &mut Lanes, &mut Lanes) -> Lanes,
) -> bool {
    // Zero times a weight is zero, unless the weight is infinite or NaN.
    let mut witness = Lanes::ZERO;
    let remembered = state.first.iter_mut().zip(&mut state.second);
    for ((w, g), (m, v)) in weights.iter_mut().zip(gradient).zip(remembered) {
        *w -= rule(std::mem::take(g), m, v);
        witness *= *w;
    }
    witness.simd_eq(Lanes::ZERO).all()
}

impl OptimizerState {
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// m and v, each laid out like the parameters.
    pub fn moments(&self) -> [&[Lanes]; 2] {
        [&self.first, &self.second]
    }

    #[inline]
    fn tick(&mut self, optimizer: &Optimizer, weights: &mut [Lanes]) {
        self.powers = [self.powers[0] * optimizer.beta1, self.powers[1] * optimizer.beta2];
        self.steps += 1;
        // A dead neuron's averages decay for ever, and would settle among the slow subnormals.
        if self.steps.is_multiple_of(128) {
            for values in [&mut self.first[..], &mut self.second[..], weights] {
                flush_tiny(values);
            }
            self.powers = self.powers.map(|power| if power < 1e-30 { 0.0 } else { power });
        }
    }
}

#[inline(always)]
fn lanes(value: f64) -> Lanes {
    splat(value as f32)
}
