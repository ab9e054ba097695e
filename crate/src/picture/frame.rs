//! One moment of a run, ready to draw. Every picture in it is of the same weights and settings.

use super::diagram::{Diagram, DiagramRequest, DiagramView};
use super::gradients::{GradientsView, LayerGradients};
use super::hidden::{HiddenRequest, HiddenSpace, HiddenView};
use super::losses::{LossView, Losses};
use super::plot::{Plot, PlotRequest, PlotView};
use super::points::{Points, PointsRequest, PointsView, Sample};
use super::predictions::{Predictions, PredictionsRequest, PredictionsView};
use super::probe::{ProbeRequest, ProbeView, Probed};
use super::scores::{ScoreSheet, ScoresRequest, ScoresView};
use super::setup::{Setup, SetupView};
use super::step::{StepPicture, StepRequest, StepView};
use super::surface::{LossSurface, SurfaceRequest, SurfaceView};
use super::view::{Cache, Context, RESTING_BUDGET, Shown};
use super::window::Window;
use crate::experiment::Position;
use crate::experiment::formats::link;
use crate::net::Pass;
use crate::train::{Budget, Run};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What the page asks to see. Only that is worked out.
#[derive(Deserialize, Tsify)]
pub struct FrameRequest {
    pub plot: PlotRequest,
    pub points: PointsRequest,
    pub scores: ScoresRequest,
    #[tsify(optional)]
    pub diagram: Option<DiagramRequest>,
    #[tsify(optional)]
    pub probe: Option<ProbeRequest>,
    #[tsify(optional)]
    pub hidden: Option<HiddenRequest>,
    #[tsify(optional)]
    pub predictions: Option<PredictionsRequest>,
    #[tsify(optional)]
    pub step: Option<StepRequest>,
    #[tsify(optional)]
    pub surface: Option<SurfaceRequest>,
    #[serde(default)]
    pub gradients: bool,
}

/// A picture is null if it was not asked for, or is as in the frame before.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Pictures {
    pub setup: Option<Setup>,
    pub plot: Option<Plot>,
    pub points: Option<Points>,
    pub scores: Option<ScoreSheet>,
    pub losses: Option<Losses>,
    pub diagram: Option<Diagram>,
    pub probe: Option<Probed>,
    pub hidden: Option<HiddenSpace>,
    pub predictions: Option<Predictions>,
    pub step: Option<StepPicture>,
    pub surface: Option<LossSurface>,
    pub gradients: Option<LayerGradients>,
}

/// Where the run is on its timeline.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub at: Position,
    /// The furthest position that the timeline has reached.
    pub reached: Position,
    /// Where a copy must aim to arrive here, and the key that says so in a link.
    pub bookmark: Position,
    pub bookmark_key: String,
    pub diverged: bool,
    /// It is at its last epoch or beyond, or has stopped early.
    pub finished: bool,
}

#[derive(Serialize, Tsify)]
pub struct Frame {
    pub progress: Progress,
    pub pictures: Pictures,
    /// Asking again at rest would give a sharper picture or exact scores.
    pub rough: bool,
}

/// The views of one run.
pub struct Views {
    pass: Pass,
    home: Window,
    sample: Cache<u32, Sample>,
    setup: Shown<SetupView>,
    plot: Shown<PlotView>,
    points: Shown<PointsView>,
    scores: Shown<ScoresView>,
    losses: Shown<LossView>,
    diagram: Shown<DiagramView>,
    probe: Shown<ProbeView>,
    hidden: Shown<HiddenView>,
    predictions: Shown<PredictionsView>,
    step: Shown<StepView>,
    surface: Shown<SurfaceView>,
    gradients: Shown<GradientsView>,
}

impl Views {
    pub fn new(run: &Run) -> Self {
        Self {
            pass: Pass::new(run.network()),
            home: Window::home(run),
            sample: Cache::default(),
            setup: Shown::default(),
            plot: Shown::default(),
            points: Shown::default(),
            scores: Shown::default(),
            losses: Shown::default(),
            diagram: Shown::default(),
            probe: Shown::default(),
            hidden: Shown::default(),
            predictions: Shown::default(),
            step: Shown::default(),
            surface: Shown::default(),
            gradients: Shown::default(),
        }
    }

    /// It takes a bounded time, however large the run is.
    pub fn frame(&mut self, run: &Run, request: FrameRequest, at_rest: bool) -> Frame {
        let context = &mut Context {
            run,
            pass: &mut self.pass,
            sample: self.sample.get(run.data.version, || Sample::new(run)),
            home: self.home,
            at_rest,
            budget: Budget::new(if at_rest { RESTING_BUDGET } else { 0 }),
        };
        let pictures = Pictures {
            setup: self.setup.update(Some(()), context),
            plot: self.plot.update(Some(request.plot), context),
            points: self.points.update(Some(request.points), context),
            scores: self.scores.update(Some(request.scores), context),
            losses: self.losses.update(Some(()), context),
            diagram: self.diagram.update(request.diagram, context),
            probe: self.probe.update(request.probe, context),
            hidden: self.hidden.update(request.hidden, context),
            predictions: self.predictions.update(request.predictions, context),
            step: self.step.update(request.step, context),
            surface: self.surface.update(request.surface, context),
            gradients: self.gradients.update(request.gradients.then_some(()), context),
        };
        let progress = Progress {
            at: run.at(),
            reached: run.reached,
            bookmark: run.bookmark(),
            bookmark_key: link::position_key(run.bookmark()),
            diverged: run.diverged(),
            finished: run.is_finished(),
        };
        let rough = self.plot.is_rough()
            || self.scores.is_rough()
            || self.step.is_rough()
            || self.surface.is_rough()
            || self.gradients.is_rough();
        Frame { progress, pictures, rough }
    }
}
