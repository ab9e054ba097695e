//! Bulk numbers, which reach the page as typed arrays.

use crate::kernels::Lanes;
use crate::net::{Layer, Network};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, Default, Tsify)]
#[tsify(type = "Float32Array")]
pub struct Floats(pub Vec<f32>);

#[derive(Clone, Debug, Default, Tsify)]
#[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
pub struct Bytes(pub Vec<u8>);

/// RGBA, top row first.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub data: Bytes,
}

impl Floats {
    /// Anything that is laid out like the parameters: for each layer, `[input][unit]` and then
    /// the biases.
    pub fn by_layer(network: &Network, all: &[Lanes]) -> Vec<Self> {
        network.layers.iter().map(|layer| Self::of_layer(layer, all)).collect()
    }

    pub fn of_layer(layer: &Layer, all: &[Lanes]) -> Self {
        Self(layer.view(all).iter().copied().collect())
    }
}

/// As a path, the numbers are pairs of coordinates, and a pair of NaNs lifts the pen.
impl Floats {
    /// A place that is not finite lifts the pen too. A far one is pulled in, as canvases need.
    pub fn line_to(&mut self, place: [f32; 2]) {
        match place.iter().all(|value| value.is_finite()) {
            true => self.0.extend(place.map(|value| value.clamp(-100.0, 100.0))),
            false => self.lift(),
        }
    }

    pub fn lift(&mut self) {
        self.0.extend([f32::NAN; 2]);
    }

    pub fn path(places: &mut dyn Iterator<Item = [f32; 2]>) -> Self {
        let mut path = Self::default();
        places.for_each(|place| path.line_to(place));
        path
    }

    pub fn places(&self) -> &[[f32; 2]] {
        self.0.as_chunks().0
    }
}
