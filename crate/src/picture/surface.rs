//! The loss surface, with the optimiser's path on it.
//!
//! The run is trained ahead on a copy, and the map is a slice through the weights that it ends
//! with. So the map stands still while the run plays or is rewound.

use super::buffers::Floats;
use super::relief::Relief;
use super::view::{Cache, Context, View};
use super::window::Window;
use crate::experiment::{Change, Position, Weight};
use crate::kernels::Lanes;
use crate::landscape::{LossGrid, Objective, Path, Recorder, Slice};
use crate::names::{Named, named};
use crate::net::{Optimizer, OptimizerName};
use crate::train::{Budget, Run, step_cost};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The map is drawn at each of these sizes in turn, as far as `MAP_BUDGET` allows.
const SIDES: [usize; 3] = [10, 24, 64];
const MAP_BUDGET: f64 = 3e10;
/// The work that goes into training ahead of the reader.
const AHEAD_BUDGET: f64 = 3e9;
/// A path ends once it is this many maps away.
const FAR: f32 = 50.0;

#[derive(Clone, PartialEq, Deserialize, Tsify)]
pub struct SurfaceRequest {
    /// The colour of high ground.
    pub ink: [u8; 3],
    /// Unless they are the only two there are, or the path's principal directions.
    #[tsify(optional)]
    pub axes: Option<[Weight; 2]>,
    /// Unless it is the one round the path.
    #[tsify(optional)]
    pub window: Option<Window>,
    pub race: bool,
}

/// Null while the first map is being worked out, and where there is nothing to train on.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LossSurface {
    pub found: Option<Landscape>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Landscape {
    pub window: Window,
    pub relief: Relief,
    /// Null for the principal directions.
    pub axes: Option<[Weight; 2]>,
    pub parameters: usize,
    /// The share of the path's movement that lies within the slice.
    pub share_held: f64,
    /// The losses are of the points shown, which are only a sample.
    pub estimated: bool,
    /// The run's own, which ends at its present weights.
    pub own: Track,
    /// Against the gradient at those weights. It has length 1, or 0 where the loss is level.
    pub downhill: [f32; 2],
    pub racers: Vec<(Racer, Track)>,
}

#[derive(Serialize, Tsify)]
pub struct Track {
    pub path: Floats,
    /// At its present weights themselves, which may lie off the slice. NaN until those are known.
    pub loss: f32,
}

named! {
    #[derive(Tsify)]
    Racer { Sgd = "sgd", Momentum = "momentum", Rmsprop = "rmsprop", Adam = "adam", }
}

impl Racer {
    /// The run with this optimiser throughout, at whatever learning rate the run has at the time.
    fn recorder(self, run: &Run) -> Recorder {
        let (name, momentum) = match self {
            Self::Sgd => (OptimizerName::Sgd, 0.0),
            Self::Momentum => (OptimizerName::Sgd, 0.9),
            Self::Rmsprop => (OptimizerName::Rmsprop, 0.0),
            Self::Adam => (OptimizerName::Adam, 0.0),
        };
        let (mut experiment, mut own) = (run.experiment.clone(), run.experiment.training);
        let learning_rate = own.optimizer.learning_rate;
        experiment.training.optimizer =
            Optimizer { learning_rate, momentum, ..Optimizer::new(name) };
        for Change { settings, .. } in &mut experiment.changes {
            own = own.with(settings).expect("a checked change");
            *settings = settings.without(&["optimizer"]);
            settings.learning_rate = Some(own.optimizer.learning_rate);
        }
        Recorder::new(run, experiment)
    }
}

#[derive(Default)]
pub struct SurfaceView {
    own: Cache<u32, Recorder>,
    racers: Cache<u32, Vec<Recorder>>,
    map: Cache<([u32; 3], Position, SurfaceRequest), Map>,
    rough: bool,
}

struct Map {
    slice: Slice,
    window: Window,
    /// The grids that are still to do, the next one last.
    grids: Vec<LossGrid>,
    relief: Option<Relief>,
}

impl View for SurfaceView {
    type Request = SurfaceRequest;
    type Picture = LossSurface;

    fn draw(&mut self, request: &SurfaceRequest, context: &mut Context) -> LossSurface {
        self.rough = !context.run.data.train.is_empty();
        LossSurface { found: self.rough.then(|| self.landscape(request, context)).flatten() }
    }

    fn is_rough(&self) -> bool {
        self.rough
    }
}

impl SurfaceView {
    fn landscape(&mut self, request: &SurfaceRequest, context: &mut Context) -> Option<Landscape> {
        let (run, rows, budget) = (context.run, &context.sample.train, &mut context.own_budget());
        let (horizon, axes) = (horizon(run), axes(run, request));
        let own = self.own.get(run.updates, || Recorder::new(run, run.experiment.clone()));
        own.advance(horizon, budget).then_some(())?;

        let objective = &mut Objective::new(run, rows);
        let settings = [run.updates, run.data.version, run.changes_so_far().len() as u32];
        let key = (settings, horizon, SurfaceRequest { race: false, ..request.clone() });
        let map = self.map.get(key, || {
            Map::new(run, Slice::new(run, objective, &own.path, axes), objective, request.window)
        });
        let all = || Racer::ALL.iter().map(|racer| racer.recorder(run)).collect();
        let racers =
            if request.race { &mut self.racers.get(run.updates, all)[..] } else { &mut [] };
        let have_raced = racers.iter_mut().all(|racer| racer.advance(horizon, budget));
        map.advance(run, request.ink, budget);

        let [across, up] = map.slice.plane.project(&objective.gradient(run));
        let length = across.hypot(up).max(f64::MIN_POSITIVE);
        let mut track = |path: &Path, present: Option<&[Lanes]>| Track {
            path: map.path(path.until(run.at()).iter().map(|point| &point[..]).chain(present)),
            loss: present.map_or(f32::NAN, |weights| objective.at(run, weights)),
        };
        let race = |(&racer, recorder): (&Racer, &mut Recorder)| {
            let is_there = have_raced && recorder.seek(run.at(), budget);
            (racer, track(&recorder.path, is_there.then(|| recorder.weights())))
        };
        let racers: Vec<_> = Racer::ALL.iter().zip(racers).map(race).collect();
        self.rough = !map.grids.is_empty() || racers.iter().any(|(_, track)| track.loss.is_nan());
        Some(Landscape {
            racers,
            own: track(&own.path, Some(&run.network().parameters)),
            window: map.window,
            relief: map.relief.clone()?,
            axes,
            parameters: run.network().parameter_count(),
            share_held: map.slice.share_held,
            estimated: rows.len() < run.data.train.len(),
            downhill: [across, up].map(|part| (-part / length) as f32),
        })
    }
}

impl Map {
    fn new(run: &Run, slice: Slice, objective: &Objective, window: Option<Window>) -> Self {
        let window = window.unwrap_or(Window { x: slice.ranges[0], y: slice.ranges[1] });
        let is_affordable = |&side: &usize| {
            side == SIDES[0] || (side * side) as f64 * objective.cost() as f64 <= MAP_BUDGET
        };
        let grid =
            |side| LossGrid::new(Objective::new(run, &objective.rows), [window.x, window.y], side);
        let grids = SIDES.into_iter().rev().filter(is_affordable).map(grid).collect();
        Self { slice, window, grids, relief: None }
    }

    fn advance(&mut self, run: &Run, ink: [u8; 3], budget: &mut Budget) {
        let mut finest = None;
        while let Some(grid) =
            self.grids.pop_if(|grid| grid.advance(run, &self.slice.plane, budget))
        {
            finest = Some(grid);
        }
        self.relief = finest.map(|grid| Relief::new(&grid, ink)).or(self.relief.take());
    }

    fn path<'a>(&self, points: impl Iterator<Item = &'a [Lanes]>) -> Floats {
        let places = points.map(|point| self.slice.plane.place_of(point));
        let places = places.map(|[across, up]| self.window.to_unit(across, up));
        Floats::path(&mut places.take_while(|place| place.iter().all(|part| part.abs() < FAR)))
    }
}

/// How far the path goes: to the run's end, or for a long run to somewhere past the reader.
fn horizon(run: &Run) -> Position {
    let batch = run.training().batch_rows(run.data.train.len());
    let epoch = step_cost(1, batch) as f64
        * run.network().cost() as f64
        * f64::from(run.batches_per_epoch());
    let ahead = ((AHEAD_BUDGET / epoch) as u32).max((run.reached.epoch + 1).next_power_of_two());
    Position::epoch(ahead).min(run.end()).max(run.reached)
}

/// The page may still name weights of the network before this one.
fn axes(run: &Run, request: &SurfaceRequest) -> Option<[Weight; 2]> {
    let (shape, only) =
        (run.experiment.shape(), [0, 1].map(|input| Weight { layer: 0, unit: 0, input }));
    let is_sound = |&[a, b]: &[Weight; 2]| a != b && a.check(&shape).and(b.check(&shape)).is_ok();
    if run.network().parameter_count() == 2 { Some(only) } else { request.axes.filter(is_sound) }
}
