//! How an experiment is shown. A link carries this too, but none of it changes a number.

use super::formats::Word;
use super::{Key, Lesson, Neuron, Plan, Weight};
use crate::names::{Named, named};
use serde::{Deserialize, Serialize, de};
use tsify::Tsify;

named! {
    /// A view or a control, which an author can show or hide.
    #[derive(Tsify)]
    PagePart {
        Plot = "plot", Loss = "loss", Network = "network", Scores = "scores",
        Diagnosis = "diagnosis", Note = "note",
        Steps = "steps", Surface = "surface", Gradients = "gradients",

        Data = "data", Draw = "draw", Formula = "formula", Table = "table", Classes = "classes",
        Points = "points", Noise = "noise", Test = "test", Standardize = "standardize",
        DataSeed = "data-seed", Features = "features", Validation = "validation",

        Activation = "activation", Rate = "rate", Optimizer = "optimizer",
        LossFunction = "loss-function", Output = "output", Batch = "batch", Epochs = "epochs",
        L1 = "l1", L2 = "l2", Init = "init", Shuffle = "shuffle",
        Dropout = "dropout", Schedule = "schedule", Patience = "patience",

        Lesson = "lesson", Layers = "layers", Weights = "weights", Seed = "seed",
        Instant = "instant", Compare = "compare", Share = "share", Export = "export",
        Lang = "lang", Theme = "theme",

        Play = "play", Step = "step", Restart = "restart", Speed = "speed", Regions = "regions",
        Threshold = "threshold", Task = "task",
    }
}

impl PagePart {
    /// A `show` list need not name these: they stay unless `hide` has them.
    pub const STANDING: &[Self] = &[
        Self::Play,
        Self::Step,
        Self::Restart,
        Self::Speed,
        Self::Regions,
        Self::Threshold,
        Self::Task,
    ];
    pub const IN_EVERY_LESSON: &[Self] = &[
        Self::Plot,
        Self::Loss,
        Self::Scores,
        Self::Diagnosis,
        Self::Note,
        Self::Lesson,
        Self::Share,
        Self::Export,
        Self::Lang,
        Self::Theme,
    ];
    pub const PLAYBACK: &[Self] = &[Self::Play, Self::Step, Self::Restart, Self::Speed];

    /// The control that changes a setting. Most share its name in a link.
    pub fn controlling(key: &Key) -> Option<Self> {
        match (key.group(), key.link.as_ref()?.name) {
            ("loss", _) => Some(Self::LossFunction),
            (group, name) => Self::from_name(name).or(Self::from_name(group)),
        }
    }
}

named! {
    /// A view that is closed until it is asked for.
    #[derive(Tsify)]
    Extra {
        Rates = "rates", Roc = "roc", Predictions = "predictions", Hidden = "hidden",
        Best = "best", Deep = "deep", Parts = "parts",
        Steps = "steps", Surface = "surface", Race = "race", Gradients = "gradients",
    }
}

named! {
    #[derive(Tsify)]
    Regions {
        Smooth = "smooth",
        Hard = "hard",
        /// New random points, coloured by prediction.
        Points = "points",
    }
}

named! {
    /// What a press on the plot does.
    #[derive(Tsify)]
    Tool { Look = "look", Add = "add", Move = "move", Erase = "erase", }
}

named! {
    #[derive(Tsify)]
    ThemeName { Auto = "auto", Light = "light", Dark = "dark", }
}

named! {
    #[derive(Tsify)]
    LossScale { Linear = "linear", Log = "log", }
}

named! {
    #[derive(Tsify)]
    SpeedName { Batch = "batch", Slow = "slow", Normal = "normal", Fast = "fast", Max = "max", }
}

named! {
    /// A view that can fill the element. The workbench holds the diagram and its sibling tabs.
    #[derive(Tsify)]
    Enlargeable { Plot = "plot", Loss = "loss", Workbench = "workbench", }
}

impl Word for Enlargeable {}
impl Word for Extra {}
impl Word for Regions {}
impl Word for Tool {}
impl Word for ThemeName {}
impl Word for LossScale {}
impl Word for SpeedName {}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Speed {
    Named(SpeedName),
    EpochsPerSecond(f64),
}

impl<'de> Deserialize<'de> for Speed {
    fn deserialize<D: de::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct NameOrNumber;
        impl de::Visitor<'_> for NameOrNumber {
            type Value = Speed;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a speed")
            }

            fn visit_f64<E>(self, rate: f64) -> Result<Speed, E> {
                Ok(Speed::EpochsPerSecond(rate))
            }

            fn visit_u64<E>(self, rate: u64) -> Result<Speed, E> {
                Ok(Speed::EpochsPerSecond(rate as f64))
            }

            fn visit_str<E: de::Error>(self, name: &str) -> Result<Speed, E> {
                SpeedName::deserialize(de::value::StrDeserializer::new(name)).map(Speed::Named)
            }
        }
        from.deserialize_any(NameOrNumber)
    }
}

/// The ranges of the plot's axes, in the data's units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Zoom {
    pub x: [f64; 2],
    pub y: [f64; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ViewSettings {
    /// The views and controls on show.
    pub parts: Vec<PagePart>,
    /// The author picked the parts one by one, rather than hiding some of the whole page.
    pub picked: bool,
    /// A lesson shows every part, rather than only those that it needs.
    pub whole: bool,
    /// For a lecture hall.
    pub present: bool,
    pub extras: Vec<Extra>,
    /// The comparison that is open, if one is.
    pub plan: Option<Plan>,
    pub speed: Speed,
    pub autoplay: bool,
    pub instant: bool,
    /// Empty where there is none, as is `caption`.
    pub lang: String,
    pub caption: String,
    pub theme: ThemeName,
    pub regions: Regions,
    pub scale: LossScale,
    pub tool: Tool,
    /// None where the plot fits the data.
    pub zoom: Option<Zoom>,
    /// The axes of the hidden space, if they were chosen. Both are in one layer.
    pub hidden_pair: Option<[Neuron; 2]>,
    pub enlarge: Option<Enlargeable>,
    /// The stage of a training step that is on show, counted from 1. None for the last.
    pub stage: Option<u32>,
    /// The row of the point that is followed through that step.
    pub follow: Option<u32>,
    /// Of the loss surface, if they were chosen.
    pub axes: Option<[Weight; 2]>,
}

impl ViewSettings {
    /// What a link opens with unless it says otherwise.
    pub fn usual(lesson: Option<Lesson>) -> Self {
        let (extras, scale) = match lesson {
            Some(Lesson::Rings) => (vec![Extra::Rates], LossScale::Linear),
            Some(Lesson::Line | Lesson::Parabola) => (vec![Extra::Predictions], LossScale::Log),
            Some(Lesson::Perceptron | Lesson::Backprop) => (vec![Extra::Steps], LossScale::Linear),
            Some(Lesson::Descent) => (vec![Extra::Surface], LossScale::Log),
            Some(Lesson::Vanishing) => (vec![Extra::Gradients], LossScale::Linear),
            Some(Lesson::Schedule) => (Vec::new(), LossScale::Log),
            _ => (Vec::new(), LossScale::Linear),
        };
        Self {
            parts: PagePart::ALL.into(),
            picked: false,
            whole: false,
            present: false,
            extras,
            plan: None,
            speed: Speed::Named(SpeedName::Normal),
            autoplay: false,
            instant: false,
            lang: String::new(),
            caption: String::new(),
            theme: ThemeName::Auto,
            regions: Regions::Smooth,
            scale,
            tool: Tool::Look,
            zoom: None,
            hidden_pair: None,
            enlarge: None,
            stage: (lesson == Some(Lesson::Backprop)).then_some(1),
            follow: None,
            axes: None,
        }
    }
}
