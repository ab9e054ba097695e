//! The weights after each step of a run, found by training it again.

use crate::experiment::{Experiment, Position};
use crate::kernels::{LANES, Lanes};
use crate::train::{Budget, Run};

/// This many steps are all kept. After them the gaps grow, in proportion to the steps behind.
const EVERY_STEP: usize = 1024;
/// A large network keeps fewer, so that those steps hold no more than this many weights.
const MOST_WEIGHTS: usize = 100_000;

#[derive(Default)]
pub struct Path {
    /// In order, from the start.
    pub positions: Vec<Position>,
    /// The network's parameters at each.
    pub points: Vec<Vec<Lanes>>,
}

impl Path {
    /// The points up to this moment.
    pub fn until(&self, at: Position) -> &[Vec<Lanes>] {
        &self.points[..self.positions.partition_point(|&position| position <= at)]
    }
}

pub struct Recorder {
    pub path: Path,
    run: Run,
    steps: usize,
    next: Position,
    /// It has diverged or stopped early.
    has_ended: bool,
}

impl Recorder {
    /// `experiment` is the run's own, or one that starts from the same weights.
    pub fn new(run: &Run, experiment: Experiment) -> Self {
        let run = run.endless_successor(experiment);
        let (path, next) = (Path::default(), Position::START);
        Self { path, run, steps: 0, next, has_ended: false }
    }

    /// Returns whether the path has reached `goal`, or will go no further.
    pub fn advance(&mut self, goal: Position, budget: &mut Budget) -> bool {
        while !self.has_ended && self.path.positions.last().is_none_or(|&last| last < goal) {
            if !self.seek(self.next.min(goal), budget) {
                return false;
            }
            self.has_ended = self.path.positions.last().is_some_and(|&last| last >= self.run.at());
            if !self.has_ended {
                self.record();
            }
        }
        true
    }

    /// Takes its copy of the run to this moment. Returns false if the budget ran out first.
    pub fn seek(&mut self, at: Position, budget: &mut Budget) -> bool {
        self.run.aim_at(at);
        self.run.advance(at, budget)
    }

    /// Where it was last taken.
    pub fn weights(&self) -> &[Lanes] {
        &self.run.network().parameters
    }

    fn record(&mut self) {
        let parameters = &self.run.network().parameters;
        self.path.positions.push(self.run.at());
        self.path.points.push(parameters.clone());
        let kept = (MOST_WEIGHTS / (LANES * parameters.len())).clamp(2, EVERY_STEP);
        // An odd gap, so that a zigzag still shows as one.
        let gap = (2 * (self.steps / kept) + 1).min(u32::MAX as usize / 2);
        self.steps = self.steps.saturating_add(gap);
        self.next = self.run.after_batches(gap as u32);
    }
}
