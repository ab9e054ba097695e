//! The pictures of a comparison: one small plot for each run.

use super::buffers::{Floats, Pixels};
use super::grid::Grid;
use super::look::{Palette, PlotLook, Regions};
use super::plot;
use super::window::Window;
use crate::net::Pass;
use crate::train::{Judge, Outcome, Run, Summary};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Cell {
    pub outcome: Outcome,
    pub regions: Option<Pixels>,
    pub boundary: Floats,
}

#[derive(Serialize, Tsify)]
pub struct GalleryUpdate {
    /// The runs that have finished since the last update, in order.
    pub cells: Vec<Cell>,
    pub summary: Summary,
}

/// Every run in a comparison has the same points, so one grid serves them all.
#[derive(Default)]
pub struct Gallery {
    grid: Option<Grid>,
}

impl Gallery {
    pub fn cell(&mut self, run: &Run, outcome: Outcome, palette: Option<&Palette>) -> Cell {
        let Some(palette) = palette else {
            return Cell { outcome, regions: None, boundary: Floats::default() };
        };
        let grid = self.grid.get_or_insert_with(|| Grid::new(run, Window::home(run), 56));
        let look = PlotLook {
            window: None,
            regions: Regions::Smooth,
            deep: false,
            best: false,
            parts: false,
            chosen: None,
            lit: None,
        };
        let survey = grid.places.survey(run, &mut Pass::new(run.network()), plot::taps(run, &look));
        let judge = Judge::new(run.settings.head, Judge::USUAL_THRESHOLD);
        let plot = plot::draw(run, grid, &survey, &look, judge, palette);
        Cell { outcome, regions: plot.regions, boundary: plot.boundary }
    }
}
