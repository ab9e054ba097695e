//! The numbers at the place on the plot that the reader points at.

use super::buffers::Floats;
use super::view::{Context, View};
use super::window::write_place;
use crate::train::Probe;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(PartialEq, Deserialize, Tsify)]
pub struct ProbeRequest {
    /// In the data's units.
    pub place: [f64; 2],
    /// One of the data's points, which then stands in for the place.
    #[tsify(optional)]
    pub row: Option<usize>,
}

/// Null where the network has no finite answer.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Probed {
    pub found: Option<ProbeValues>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ProbeValues {
    pub place: Vec<f64>,
    pub inputs: Vec<f32>,
    /// For each layer.
    pub sums: Vec<Floats>,
    pub outputs: Vec<Floats>,
    pub value: f64,
    pub class: Option<usize>,
    /// The rest is only there at one of the data's points.
    pub targets: Vec<f32>,
    pub loss: Option<f32>,
    /// Laid out like the weights.
    pub gradients: Vec<Floats>,
}

#[derive(Default)]
pub struct ProbeView;

impl View for ProbeView {
    type Request = ProbeRequest;
    type Picture = Probed;

    fn draw(&mut self, request: &ProbeRequest, Context { run, pass, .. }: &mut Context) -> Probed {
        let mut place = vec![0.0; run.data.points.inputs];
        write_place(run, request.place, &mut place);
        let found = run.probe(pass, &place, request.row).map(|probe| {
            let Probe { place, inputs, value, class, targets, trace } = probe;
            let (sums, outputs) =
                trace.layers.into_iter().map(|l| (Floats(l.sums), Floats(l.outputs))).unzip();
            let (targets, loss, gradients) = targets.map_or_else(Default::default, |targets| {
                (targets, Some(trace.loss), Floats::by_layer(run.network(), &trace.gradient))
            });
            ProbeValues { place, inputs, sums, outputs, value, class, targets, loss, gradients }
        });
        Probed { found }
    }
}
