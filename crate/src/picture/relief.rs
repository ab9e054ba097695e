//! A grid of losses as a shaded map with contour lines.

use super::buffers::{Bytes, Floats, Pixels};
use super::contour;
use super::window::extent;
use crate::landscape::LossGrid;
use serde::Serialize;
use tsify::Tsify;

const CONTOURS: usize = 12;
/// The opacity of the highest ground.
const DARKEST: f32 = 0.5;

#[derive(Clone, Serialize, Tsify)]
pub struct Relief {
    /// Its outermost pixels are centred on the window's edges.
    pub shading: Pixels,
    pub contours: Floats,
    /// The lowest and the highest loss on the map.
    pub range: [f64; 2],
}

impl Relief {
    pub fn new(grid: &LossGrid, [red, green, blue]: [u8; 3]) -> Self {
        let [low, high] = extent(&mut grid.losses.iter().map(|&loss| loss.into()));
        // The square root turns a bowl into a cone, whose floor has contours too.
        let height = |&loss: &f32| ((f64::from(loss) - low) / (high - low)).sqrt() as f32;
        let heights: Vec<_> = grid.losses.chunks(grid.side).rev().flatten().map(height).collect();
        let mut contours = Floats::default();
        for contour in 0..CONTOURS {
            // Closer together towards the bottom, where the run spends its time.
            let even = (contour + 1) as f32 / (CONTOURS + 1) as f32;
            let level = even * (1.0 + 2.0 * even) / 3.0;
            let above: Vec<_> = heights.iter().map(|height| height - level).collect();
            contour::trace(&above, grid.side, &mut contours);
        }
        let pixel = |height: &f32| [red, green, blue, (255.0 * DARKEST * height) as u8];
        let data = Bytes(heights.iter().flat_map(pixel).collect());
        Self {
            shading: Pixels { width: grid.side, height: grid.side, data },
            contours,
            range: [low, high],
        }
    }
}
