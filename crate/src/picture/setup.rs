//! The settings in force, as the page's controls show them.

use super::equation::formula_digits;
use super::view::{Context, Version, View};
use super::window::{PlotKind, Window};
use crate::data::{Dataset, Scale};
use crate::experiment::formats::link;
use crate::experiment::{
    Change, DataChoice, DataKind, Experiment, HiddenLayer, Neuron, OutputLayer, Position, Scope,
    Settings, Swept,
};
use crate::names::Named;
use crate::net::{Activation, Loss};
use crate::study::sweeps_for;
use crate::train::Run;
use serde::Serialize;
use tsify::Tsify;

/// A drag makes a change in every frame, and the chart needs only so many.
const MOST_MARKS: usize = 200;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Setup {
    /// The whole timeline, from its start. Null if the data is too large for a link.
    pub link: Option<String>,
    /// Which of the link's changes the reader made.
    pub readers_changes: Vec<usize>,
    /// Null unless it holds the reader's own points.
    pub private: Option<PrivateData>,
    /// At this moment, without the lists of points and weights. A dataset's are there only if it
    /// reads them.
    #[tsify(
        type = "Settings & Required<Omit<Settings, \"lesson\" | \"layers\" | \"activation\" | \"formula\" | \"points\" | \"noise\" | \"classes\" | \"range\">>"
    )]
    pub settings: Settings,
    /// Its data and network are still those that the lesson's note describes.
    pub follows_lesson: bool,
    pub data: DataSetup,
    /// For each feature.
    pub scales: Vec<Scale>,
    pub target_scale: Scale,
    /// How many significant digits a neuron's formula needs.
    pub digits: usize,
    pub hidden: Vec<HiddenLayer>,
    pub output: OutputLayer,
    pub off: Vec<Neuron>,
    /// Some of its starting weights were given or typed.
    pub own_weights: bool,
    pub weights_digest: String,
    pub batches_per_epoch: u32,
    /// The outputs and losses that suit this data.
    pub outputs: Vec<Activation>,
    pub losses: Vec<Loss>,
    /// The settings that a comparison can vary.
    pub sweeps: Vec<Swept>,
    pub marks: Vec<Mark>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrivateData {
    /// The link without the reader's own points.
    pub public_link: String,
    /// It changes when those points do.
    pub digest: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DataSetup {
    pub choice: DataChoice,
    pub kind: DataKind,
    /// The inputs' names, then the target's.
    pub names: Vec<String>,
    pub labels: Vec<String>,
    pub inputs: usize,
    pub plot: PlotKind,
    pub home: Window,
    pub train: usize,
    pub test: usize,
    pub validation: usize,
    pub undefined: usize,
    pub has_truth: bool,
    /// Points have been added, moved or erased by hand.
    pub edited: bool,
}

/// A change in mid-run.
#[derive(Serialize, Tsify)]
pub struct Mark {
    pub at: Position,
    /// Without the lists of points and weights.
    pub settings: Settings,
    pub points: bool,
}

#[derive(Default)]
pub struct SetupView;

impl View for SetupView {
    type Request = ();
    type Picture = Setup;

    fn version(run: &Run) -> Version {
        [run.updates, run.changes_so_far().len() as u32, run.data.version]
    }

    fn draw(&mut self, (): &(), Context { run, home, sample, .. }: &mut Context) -> Setup {
        let (experiment, encoder) = (&run.experiment, &run.data.encoder);
        let (changes, outputs) = (&experiment.changes, suitable_outputs(run));
        let trains = |&loss: &Loss| {
            let suits = |output: &OutputLayer| {
                output.suits(loss, &run.data.points) && (output.classes() > 0 || loss != Loss::Bce)
            };
            loss == run.training().loss || outputs.iter().any(suits)
        };
        let layers = run.network().layers.iter().enumerate();
        Setup {
            link: link::write(experiment, Position::START).ok(),
            readers_changes: (0..changes.len()).filter(|&i| changes[i].by_reader).collect(),
            private: link::write_public(experiment).map(|public_link| PrivateData {
                public_link,
                digest: format!("{:x}", experiment.own_points_digest()),
            }),
            settings: without_lists(&run.training().settings().over(experiment.settings())),
            follows_lesson: experiment.follows_lesson(),
            data: data_setup(run, *home),
            scales: encoder.inputs.clone(),
            target_scale: encoder.targets[0],
            digits: formula_digits(run, &sample.train),
            hidden: experiment.model.hidden.clone(),
            output: experiment.model.output,
            off: layers
                .flat_map(|(layer, l)| l.off.iter().map(move |&unit| Neuron { layer, unit }))
                .collect(),
            own_weights: experiment.starts_from_own_weights(),
            weights_digest: format!("{:x}", experiment.own_weights_digest()),
            batches_per_epoch: run.batches_per_epoch(),
            outputs: outputs.iter().map(|output| output.activation).collect(),
            losses: Loss::ALL.iter().copied().filter(trains).collect(),
            sweeps: sweeps_for(experiment),
            marks: marks(experiment),
        }
    }
}

fn suitable_outputs(run: &Run) -> Vec<OutputLayer> {
    match run.experiment.data.source.kind() {
        DataKind::Arrays => vec![run.experiment.model.output],
        _ => OutputLayer::options(&run.data.points),
    }
}

fn without_lists(settings: &Settings) -> Settings {
    const LISTS: &[&str] = &["weights", "data.rows", "data.inputs", "data.targets"];
    settings.only(|key| key.scope != Scope::Timeline && !LISTS.contains(&key.path))
}

fn data_setup(run: &Run, home: Window) -> DataSetup {
    let (experiment, points) = (&run.experiment, &run.data.points);
    let classes = experiment.model.output.classes();
    DataSetup {
        choice: experiment.data_choice(),
        kind: experiment.data.source.kind(),
        names: points.names.clone(),
        labels: points.labels.clone().unwrap_or_else(|| Dataset::numbered_labels(classes)),
        inputs: points.inputs,
        plot: PlotKind::of(run),
        home,
        train: run.data.train.len(),
        test: run.data.test.len(),
        validation: run.data.validation.len(),
        undefined: run.data.undefined,
        has_truth: points.truth.is_some() && (classes > 0 || points.inputs == 1),
        edited: experiment.changes.iter().any(|change| change.settings.point_edits.is_some()),
    }
}

fn marks(experiment: &Experiment) -> Vec<Mark> {
    let every = experiment.changes.len().div_ceil(MOST_MARKS).max(1);
    let mark = |(index, Change { at, settings, .. }): (usize, &Change)| {
        let points = settings.point_edits.is_some();
        let is_marked = *at != Position::START && (!points || index % every == 0);
        is_marked.then(|| Mark { at: *at, settings: without_lists(settings), points })
    };
    experiment.changes.iter().enumerate().filter_map(mark).collect()
}
