//! Places on the plot, encoded once so that each frame only has to run the network over them.

use super::window::{PlotKind, Window, write_place};
use crate::net::{Examples, Pass};
use crate::train::{Activations, Budget, Run, Signal};

pub struct Places {
    pub examples: Examples,
    /// False where a feature has no value.
    pub defined: Vec<bool>,
    rows: Vec<u32>,
}

impl Places {
    /// `place(index)` is in the unit square.
    pub fn new(run: &Run, window: Window, count: usize, place: &dyn Fn(usize) -> [f64; 2]) -> Self {
        let (examples, defined) =
            run.data.encode(count, &mut |i, x| write_place(run, window.to_data(place(i)), x));
        Self { examples, defined, rows: (0..count as u32).collect() }
    }

    pub fn activations(&self, run: &Run, pass: &mut Pass, signals: Vec<Signal>) -> Activations {
        let mut activations = Activations::new(signals, self.rows.len());
        self.advance(&mut activations, run, pass, &mut Budget::unlimited());
        activations
    }

    /// Returns whether the activations are complete. They are then NaN wherever a feature has no value.
    pub fn advance(
        &self,
        activations: &mut Activations,
        run: &Run,
        pass: &mut Pass,
        budget: &mut Budget,
    ) -> bool {
        let done = activations.advance(run.network(), pass, (&self.examples, &self.rows), budget);
        if done {
            (0..self.defined.len())
                .filter(|&i| !self.defined[i])
                .for_each(|i| activations.blank(i));
        }
        done
    }
}

/// Evenly spaced nodes from edge to edge of a window, top row first.
pub struct Grid {
    pub window: Window,
    pub columns: usize,
    pub rows: usize,
    pub places: Places,
    data_version: u32,
}

impl Grid {
    pub fn new(run: &Run, window: Window, side: usize) -> Self {
        let (columns, rows) = Self::shape(run, side);
        let node = |i: usize| {
            let up = if rows > 1 { 1.0 - (i / columns) as f64 / (rows - 1) as f64 } else { 0.0 };
            [(i % columns) as f64 / (columns - 1) as f64, up]
        };
        let places = Places::new(run, window, columns * rows, &node);
        Self { window, columns, rows, places, data_version: run.data.version }
    }

    /// One input needs no more than a row for a curve, or two for a strip's contours.
    fn shape(run: &Run, side: usize) -> (usize, usize) {
        match PlotKind::of(run) {
            PlotKind::Map => (side, side),
            PlotKind::Strip => (4 * side, 2),
            PlotKind::Curve => (4 * side, 1),
        }
    }

    /// The grid in `slot`, made afresh unless it is already the one asked for.
    pub fn cached<'a>(
        slot: &'a mut Option<Self>,
        run: &Run,
        window: Window,
        side: usize,
    ) -> &'a Self {
        let wanted = (window, Self::shape(run, side), run.data.version);
        slot.take_if(|grid| (grid.window, (grid.columns, grid.rows), grid.data_version) != wanted);
        slot.get_or_insert_with(|| Self::new(run, window, side))
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    /// Where a column lies in the unit square.
    pub fn across(&self, column: f32) -> f32 {
        column / (self.columns - 1) as f32
    }
}
