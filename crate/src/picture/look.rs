//! What the page asks to see. Only that is worked out.

use super::window::Window;
use crate::names::named;
use crate::net::Neuron;
use serde::Deserialize;
use tsify::Tsify;

named! {
    Regions {
        Smooth = "smooth",
        Hard = "hard",
        /// New random points, coloured by prediction.
        Points = "points",
    }
}

/// A colour for each class. The first two also stand for negative and positive.
#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Palette(pub Vec<[u8; 3]>);

#[derive(Clone, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    pub palette: Palette,
    /// Nothing is moving, so there is time to sharpen the plot and to score every point.
    pub at_rest: bool,
    pub threshold: f64,
    pub roc: bool,
    pub plot: PlotLook,
    /// When the diagram is shown: the first unit wanted in each column, the inputs' first.
    #[tsify(optional)]
    pub pages: Option<Vec<usize>>,
    #[tsify(optional)]
    pub probe: Option<ProbeLook>,
    /// The two neurons that span the hidden space.
    #[tsify(optional)]
    pub hidden: Option<[Neuron; 2]>,
    /// The range of the one input to list predictions for.
    #[tsify(optional)]
    pub range: Option<[f64; 2]>,
}

#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub struct PlotLook {
    /// Unless it is the data's own.
    #[tsify(optional)]
    pub window: Option<Window>,
    pub regions: Regions,
    /// The boundaries of deeper layers' neurons.
    pub deep: bool,
    /// The best possible boundary.
    pub best: bool,
    /// Each neuron's contribution to a curve.
    pub parts: bool,
    /// A neuron whose own output is shown in place of the network's.
    #[tsify(optional)]
    pub chosen: Option<Neuron>,
    /// A neuron whose line is wanted, however deep it is.
    #[tsify(optional)]
    pub lit: Option<Neuron>,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct ProbeLook {
    /// In the data's units.
    pub place: [f64; 2],
    /// One of the data's points, which then stands in for the place.
    #[tsify(optional)]
    pub row: Option<usize>,
}

impl Palette {
    #[inline(always)]
    pub fn colour(&self, class: usize) -> [u8; 3] {
        self.0.get(class).copied().unwrap_or([128; 3])
    }

    /// A class's colour, with an opacity from 0 to 1. NaN is clear.
    #[inline(always)]
    pub fn tint(&self, class: usize, opacity: f32) -> [u8; 4] {
        let [r, g, b] = self.colour(class);
        [r, g, b, (255.0 * opacity) as u8]
    }

    /// From -1 to 1.
    #[inline(always)]
    pub fn signed(&self, value: f32, strongest: f32) -> [u8; 4] {
        self.tint(usize::from(value > 0.0), value.abs().clamp(0.0, 1.0) * strongest)
    }
}
