//! A small plot of a whole run, as a comparison shows it.

use super::buffers::{Floats, Pixels};
use super::grid::Grid;
use super::plot::{self, PlotRequest};
use super::{Palette, window::Window};
use crate::net::Pass;
use crate::train::Run;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const SIDE: usize = 56;

#[derive(Deserialize, Tsify)]
pub struct ThumbnailRequest {
    palette: Palette,
    /// The same for every run, so that their boundaries can be laid over one another.
    window: Window,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Thumbnail {
    pub regions: Option<Pixels>,
    pub boundary: Floats,
}

impl Thumbnail {
    pub fn new(run: &Run, ThumbnailRequest { palette, window }: ThumbnailRequest) -> Self {
        let (grid, request) = (Grid::new(run, window, SIDE), PlotRequest::plain(palette));
        let signals = plot::signals(run, &request);
        let activations = grid.places.activations(run, &mut Pass::new(run.network()), signals);
        let plot = plot::draw(run, &grid, &activations, &request);
        Self { regions: plot.regions, boundary: plot.boundary }
    }
}
