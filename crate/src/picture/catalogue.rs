//! The options and limits that the page offers, so that it needs no list of its own.

use super::points::Dots;
use super::window::{extent, padded, share};
use crate::data::{Cloud, Sampling, Task};
use crate::experiment::{HiddenLayer, Lesson, PagePart, ScheduleName, SpeedName};
use crate::limits;
use crate::names::Named;
use crate::net::{Activation, Init, OptimizerName};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    pub lessons: Vec<LessonCard>,
    pub clouds: Vec<CloudCard>,
    /// For hidden layers.
    pub activations: Vec<Activation>,
    /// Each with the settings that it reads.
    pub optimizers: Vec<(OptimizerName, Vec<&'static str>)>,
    pub inits: Vec<Init>,
    pub schedules: Vec<ScheduleName>,
    pub parts: Vec<PagePart>,
    /// The parts that a figure keeps unless they are hidden.
    pub standing_parts: Vec<PagePart>,
    pub speeds: Vec<SpeedName>,
    pub limits: Limits,
}

#[derive(Serialize, Tsify)]
pub struct Limits {
    pub layers: usize,
    pub units: usize,
    pub classes: usize,
    pub epochs: u32,
    pub bytes: usize,
}

#[derive(Serialize, Tsify)]
pub struct LessonCard {
    pub lesson: Lesson,
    /// All that it opens with.
    pub parts: Vec<PagePart>,
}

impl LessonCard {
    fn of(lesson: Lesson) -> Self {
        Self {
            lesson,
            parts: [PagePart::IN_EVERY_LESSON, PagePart::STANDING, lesson.parts()].concat(),
        }
    }
}

/// A dataset's thumbnail, from its real generator.
#[derive(Serialize, Tsify)]
pub struct CloudCard {
    pub cloud: Cloud,
    pub task: Task,
    pub inputs: usize,
    /// The four points of a logic gate.
    pub gate: bool,
    pub dots: Dots,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self {
            lessons: Lesson::ALL.iter().map(|&lesson| LessonCard::of(lesson)).collect(),
            clouds: Cloud::ALL.iter().map(|&cloud| card(cloud)).collect(),
            activations: HiddenLayer::activations(),
            optimizers: OptimizerName::ALL
                .iter()
                .map(|&name| (name, name.settings().into()))
                .collect(),
            inits: Init::ALL.into(),
            schedules: ScheduleName::ALL.into(),
            parts: PagePart::ALL.into(),
            standing_parts: PagePart::STANDING.into(),
            speeds: SpeedName::ALL.into(),
            limits: Limits {
                layers: limits::HIDDEN_LAYERS,
                units: limits::UNITS,
                classes: limits::CLASSES,
                epochs: limits::EPOCHS,
                bytes: limits::BYTES,
            },
        }
    }
}

fn card(cloud: Cloud) -> CloudCard {
    let usual = cloud.usual_sampling();
    let data = cloud.generate(Sampling { points: usual.points.min(600), ..usual }, 1);
    let range = |column: usize| extent(&mut data.rows.column(column).iter().copied());
    let span =
        |column| if cloud.truth_table().is_some() { [-0.5, 1.5] } else { padded(range(column)) };
    let (x, y, target) = (span(0), span(1), range(data.inputs));
    let mut dots = Dots::default();
    for row in data.rows.rows() {
        let value = row[data.inputs];
        dots.places.0.extend([share(row[0], x), share(row[1], y)]);
        dots.tones.0.push(if data.labels.is_some() {
            value as u8
        } else {
            (255.0 * share(value, target)) as u8
        });
    }
    let task = if data.labels.is_some() { Task::Classification } else { Task::Regression };
    CloudCard { cloud, task, inputs: data.inputs, gate: cloud.truth_table().is_some(), dots }
}
