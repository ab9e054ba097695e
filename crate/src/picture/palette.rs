//! The colours that pictures are painted in.

use serde::Deserialize;
use tsify::Tsify;

/// A colour for each class. The first two also stand for negative and positive.
#[derive(Clone, PartialEq, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Palette(pub Vec<[u8; 3]>);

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
