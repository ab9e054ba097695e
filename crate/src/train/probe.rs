//! Every number in one point's way through the network.

use super::Run;
use crate::kernels::Lanes;
use crate::net::Pass;

pub struct Probe {
    /// In the data's own units.
    pub place: Vec<f64>,
    /// What the network is given: the features, scaled.
    pub inputs: Vec<f32>,
    /// For each layer, each neuron's sum and output.
    pub layers: Vec<Vec<[f32; 2]>>,
    /// The first output, in the data's own units.
    pub value: f64,
    pub class: Option<usize>,
    /// Only at one of the data's points.
    pub error: Option<PointLoss>,
}

pub struct PointLoss {
    pub targets: Vec<f32>,
    pub loss: f32,
    /// Of this point's loss alone, laid out like the parameters.
    pub gradient: Vec<Lanes>,
}

impl Run {
    /// Probes the data's point `row` if there is one, and otherwise `place`.
    /// None where the network has no finite answer.
    pub fn probe(&self, pass: &mut Pass, place: &[f64], row: Option<usize>) -> Option<Probe> {
        let (network, prepared) = (self.network(), &self.data);
        let classifier = self.classifier();
        let row = row.filter(|&row| prepared.holds(row));
        let place = row.map_or(place, |row| prepared.points.point(row).0).to_vec();
        let (alone, defined) = prepared.encode(1, &mut |_, x| x.copy_from_slice(&place));
        let (examples, index) = row.map_or((&alone, 0), |row| (&prepared.examples, row));
        pass.forward(network, examples, &[index as u32]);

        let neurons = |layer: usize| {
            let neuron = |unit| [pass.sums(layer, unit)[0], pass.outputs(layer, unit)[0]];
            (0..network.layers[layer].size.units).map(neuron).collect::<Vec<_>>()
        };
        let layers: Vec<_> = (0..network.layers.len()).map(neurons).collect();
        let output = &layers[layers.len() - 1];
        let class = (classifier.output.classes() > 0)
            .then(|| classifier.classify(|unit| output[unit][0]).0);
        let value = prepared.encoder.targets[0].undo(output[0][1].into());
        let error = row.map(|row| {
            let loss = pass.loss(network, self.training().loss, 1);
            let mut gradient = vec![Lanes::ZERO; network.parameters.len()];
            pass.backward(network, &mut gradient);
            PointLoss { targets: examples.targets(row).to_vec(), loss, gradient }
        });
        let sound = defined[0] && layers.iter().flatten().flatten().all(|value| value.is_finite());
        let inputs = examples.inputs(index).to_vec();
        sound.then_some(Probe { place, inputs, layers, value, class, error })
    }
}
