//! Every number in one sample's way through the network and back, from the passes that train it.

use super::Run;
use crate::experiment::{Encoding, LayerWeights};
use crate::kernels::{Lanes, scalars};
use crate::limits::MAGNITUDE;
use crate::net::{Dropout, Examples, Pass};
use crate::problem::{Cause, Expected, Result, numbers, whole};
use serde::Serialize;
use tsify::Tsify;

pub struct Trace {
    /// Without any penalty.
    pub loss: f32,
    pub layers: Vec<LayerTrace>,
    /// Laid out like the parameters.
    pub gradient: Vec<Lanes>,
}

pub struct LayerTrace {
    pub sums: Vec<f32>,
    pub outputs: Vec<f32>,
    /// δ = ∂loss/∂sum
    pub deltas: Vec<f32>,
}

/// What `run.trace` gives.
#[derive(Serialize, Tsify)]
pub struct TraceReport {
    /// In the network's units, without penalties.
    pub loss: f32,
    pub layers: Vec<LayerReport>,
}

#[derive(Serialize, Tsify)]
pub struct LayerReport {
    pub sums: Vec<f32>,
    pub outputs: Vec<f32>,
    /// δ = ∂loss/∂sum
    pub deltas: Vec<f32>,
    pub gradient: LayerWeights,
}

/// What a sample's answer should be.
pub enum Target {
    /// As `predict` should give them.
    Outputs(Vec<f64>),
    /// The one output; or, with an output for each class, the class's index.
    Number(f64),
    Class(String),
}

impl Trace {
    pub fn is_finite(&self) -> bool {
        self.layers.iter().all(|l| l.sums.iter().chain(&l.outputs).all(|value| value.is_finite()))
    }
}

impl Run {
    pub fn trace_row(
        &self,
        pass: &mut Pass,
        (examples, row): (&Examples, usize),
        dropout: Option<Dropout>,
    ) -> Trace {
        let network = self.network();
        let mut gradient = vec![Lanes::ZERO; network.parameters.len()];
        pass.forward_with_dropout(network, examples, &[row as u32], dropout);
        let loss = pass.loss(network, self.training().loss, 1);
        pass.backward(network, &mut gradient);
        let layer = |layer: usize| {
            let read = |values: fn(&Pass, usize, usize) -> &[f32]| {
                let units = 0..network.layers[layer].size.units;
                units.map(|unit| values(pass, layer, unit)[0]).collect()
            };
            let [sums, outputs, deltas] = [Pass::sums, Pass::outputs, Pass::deltas].map(read);
            LayerTrace { sums, outputs, deltas }
        };
        Trace { loss, layers: (0..network.layers.len()).map(layer).collect(), gradient }
    }

    /// The input, and a regression's target, are in the data's own units. Nothing is dropped.
    pub fn trace(&self, input: &[f64], target: Target) -> Result<TraceReport> {
        numbers("input", input, self.data.points.inputs, MAGNITUDE)?;
        let (network, encoder) = (self.network(), &self.data.encoder);
        let (wanted, mut is_defined) = (self.encode_target(target)?, true);
        let sample =
            Examples::new(1, encoder.features.len(), wanted.len(), &mut |_, x, targets| {
                is_defined = encoder.encode(input, x);
                targets.copy_from_slice(&wanted);
            });
        let trace = self.trace_row(&mut Pass::new(network), (&sample, 0), None);
        let gradient_is_finite = scalars(&trace.gradient).iter().all(|slope| slope.is_finite());
        if !(is_defined && trace.is_finite() && trace.loss.is_finite() && gradient_is_finite) {
            return Err(Cause::Undefined.at("input"));
        }
        let report = |(LayerTrace { sums, outputs, deltas }, gradient)| LayerReport {
            sums,
            outputs,
            deltas,
            gradient,
        };
        let gradients = LayerWeights::laid_out(network, &trace.gradient);
        let layers = trace.layers.into_iter().zip(gradients).map(report).collect();
        Ok(TraceReport { loss: trace.loss, layers })
    }

    fn encode_target(&self, target: Target) -> Result<Vec<f32>> {
        let output = self.experiment.model.output;
        let class = match target {
            Target::Class(name) => {
                let no_names = || Cause::WrongType { expected: Expected::Number }.at("target");
                let labels = self.data.points.labels.as_ref().ok_or_else(no_names)?;
                let known: Vec<_> = labels.iter().map(String::as_str).collect();
                let class = known.iter().position(|&label| label == name);
                class.ok_or_else(|| Cause::unknown_value(&name, &known).at("target"))?
            }
            Target::Number(class) if output.encoding == Encoding::OneHot => {
                whole("target", class, 0, output.units - 1)?
            }
            Target::Number(value) => return self.encode_target(Target::Outputs(vec![value])),
            Target::Outputs(values) => {
                numbers("target", &values, output.units, MAGNITUDE)?;
                let scaled = values.iter().zip(&self.data.encoder.targets);
                return Ok(scaled.map(|(&value, scale)| scale.apply(value) as f32).collect());
            }
        };
        let mut targets = vec![0.0; output.units];
        output.encode(class, &mut targets);
        Ok(targets)
    }
}
