//! A new experiment from an old one and a few settings. Everything else stays, unless it is named
//! here as no longer fitting, so that no click leads to a broken combination.

use super::restart::BY_HAND;
use super::{DataKind, Experiment, OutputLayer, Settings, Source};
use crate::data::{Dataset, Task};
use crate::limits;
use crate::problem::{Result, whole};
use serde::{Deserialize, Serialize, de};
use std::rc::Rc;
use tsify::Tsify;

/// What had been made by hand, and could not be kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Dropped {
    pub points: bool,
    pub weights: bool,
}

/// What the reader picks among the datasets: a kind of data, or a sheet to draw classes or a
/// curve on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(type = "DataKind | \"drawing\" | \"curve\"")]
pub enum DataChoice {
    Drawing,
    Curve,
    #[serde(untagged)]
    Kind(DataKind),
}

impl<'de> Deserialize<'de> for DataChoice {
    fn deserialize<D: de::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        match String::deserialize(from)?.as_str() {
            "drawing" => Ok(Self::Drawing),
            "curve" => Ok(Self::Curve),
            kind => DataKind::deserialize(de::value::StrDeserializer::new(kind)).map(Self::Kind),
        }
    }
}

/// The settings that belong to one dataset, and mean nothing for another.
const OF_THE_DATA: &[&str] = &["data", "features", "standardize"];

impl DataChoice {
    /// What it gives when it is first picked.
    pub fn settings(self) -> Settings {
        let sheet = |inputs, labels| Settings {
            data: Some(DataKind::Points),
            columns: Some(Dataset::usual_names(inputs)),
            labels,
            standardize: Some(false),
            ..Settings::default()
        };
        match self {
            Self::Drawing => sheet(2, Some(Dataset::numbered_labels(2))),
            Self::Curve => sheet(1, None),
            Self::Kind(kind) => Settings {
                data: Some(kind),
                formula: (kind == DataKind::Formula).then(|| "x1^2 + x2^2 < 4".into()),
                ..Settings::default()
            },
        }
    }
}

impl Experiment {
    pub fn data_choice(&self) -> DataChoice {
        match (self.data.source.is_sheet(), self.model.output.task()) {
            (true, Task::Classification) => DataChoice::Drawing,
            (true, Task::Regression) => DataChoice::Curve,
            _ => DataChoice::Kind(self.data.source.kind()),
        }
    }

    /// The settings that put its data, drawn points included, into another experiment.
    pub fn data_settings(&self) -> Settings {
        Settings {
            data_seed: Some(self.data.seed as f64),
            point_edits: Some(self.point_edits(0)),
            ..self.settings().only(|key| OF_THE_DATA.contains(&key.group()))
        }
    }

    /// With these settings from its start. Naming `data` brings other data in place of its own.
    pub fn edited(&self, edit: &Settings) -> Result<(Self, Dropped)> {
        let edit = &self.with_classes_as_labels(edit)?;
        let mut next = self.resolve_edit(edit)?;
        let mut dropped = Dropped::default();
        next.changes = self.changes.clone();
        next.model.weights = self.model.weights.clone();
        // Weights mean something else once their inputs are in other units.
        let is_rescaled = edit.standardize.is_some_and(|wanted| wanted != self.data.standardize);
        if next.shape() != self.shape() || is_rescaled || edit.has_any(&["seed", "init"]) {
            dropped.weights = self.has_own_weights();
            next.model.weights = None;
            next.remove_from_changes(BY_HAND);
        }
        let same_points = Rc::ptr_eq(&next.data.points, &self.data.points);
        if edit.data.is_some() {
            next.set_point_edits(edit.point_edits.clone().unwrap_or_default());
        } else if !same_points {
            // More noise moves the same points further.
            let redrawn = Settings { noise: None, ..edit.clone() }.has_any(&["data", "dataSeed"]);
            let same_rows = !(redrawn && self.data.source.is_generated());
            dropped.points = next.inherit_point_edits(self, same_rows);
        }
        // The author's later changes to a setting give way to the reader's choice.
        let mut replaced: Vec<_> =
            edit.without(&["points"]).keys().map(|key| key.group()).collect();
        replaced.extend((next.model.output != self.model.output || !same_points).then_some("loss"));
        replaced.extend((next.data.validation_share == 0.0).then_some("earlyStopping"));
        next.remove_from_changes(&replaced);
        next.check_changes().map(|()| (next, dropped))
    }

    fn resolve_edit(&self, edit: &Settings) -> Result<Self> {
        let load = |source: &Source, seed| {
            let same_seed = seed == self.data.seed || !source.is_generated();
            match *source == self.data.source && same_seed {
                true => Ok(self.data.points.clone()),
                false => source.load(seed).map(Rc::new),
            }
        };
        let resolve = |kept: &Settings| Self::resolve(&edit.over(kept.clone()), &load);
        let mut kept = self.kept_under(edit);
        let new_targets = edit.data.is_some()
            || edit.formula.is_some()
            || edit.classes.is_some()
            || edit.labels.is_some();
        if !new_targets {
            return resolve(&kept).or_else(|problem| match edit.has_any(&["data", "dataSeed"]) {
                // Cross-entropy takes numbers only from 0 to 1, and new points may leave that range.
                true => resolve(&kept.without(&["loss"])).map_err(|_| problem),
                false => Err(problem),
            });
        }

        let chosen = kept.only(|key| ["output", "loss"].contains(&key.path));
        kept = kept.without(&["task", "output", "loss", "threshold"]);
        let (next, old) = (resolve(&kept)?, self.model.output);
        // An output and a loss that someone chose for classes stay, for as many classes.
        let is_usual = old == OutputLayer::options(&self.data.points)[0]
            && self.training.loss == old.usual_loss();
        if is_usual || old.classes() == 0 || old.classes() != next.model.output.classes() {
            return Ok(next);
        }
        let points = next.data.points.clone();
        Ok(Self::resolve(&edit.over(chosen.over(kept)), &|_, _| Ok(points.clone())).unwrap_or(next))
    }

    /// Its settings, less those that this edit would contradict.
    fn kept_under(&self, edit: &Settings) -> Settings {
        let mut kept = Settings { weights: None, ..self.settings() };
        if edit.data.is_some() {
            kept = kept.without(OF_THE_DATA);
            // A lesson ends with its data, and its split and order went with that. One on a logic
            // gate holds for them all.
            let kind = self.data.source.kind();
            let are_gates = kind.is_gate() && edit.data.is_some_and(DataKind::is_gate);
            if kept.lesson.take_if(|_| !are_gates).is_some() {
                kept = kept.without(&["testShare", "shuffle"]);
            }
            // So did a small table's lack of test points.
            kept.test_share.take_if(|&mut share| (kind.is_own() || kind.is_gate()) && share == 0.0);
        }
        // A gate's four points can spare none.
        if edit.data.is_some_and(DataKind::is_gate) {
            kept = kept.without(&["testShare", "validationShare", "earlyStopping"]);
        }
        kept.make_way_for_split(edit);
        // A formula may have other inputs.
        if edit.formula.is_some() {
            kept.features = None;
        }
        if edit.optimizer.is_some_and(|name| name != self.training.optimizer.name) {
            kept = kept.without(&["optimizer"]);
        }
        if edit.schedule.is_some_and(|name| name != self.training.schedule.name) {
            kept = kept.without(&["schedule"]);
        }
        if edit.activation.is_some() {
            kept.layers.iter_mut().flatten().for_each(|layer| layer.activation = None);
        }
        // Of the output and the loss, the one that the edit leaves unsaid gives way.
        kept.loss.take_if(|loss| edit.output.is_some_and(|output| !loss.suits(output)));
        kept.output.take_if(|&mut output| edit.loss.is_some_and(|loss| !loss.suits(output)));
        kept
    }

    /// A drawing has its classes as labels.
    fn with_classes_as_labels(&self, edit: &Settings) -> Result<Settings> {
        let mut edit = edit.clone();
        if let Some(classes) = edit.classes.take_if(|_| self.data_choice() == DataChoice::Drawing) {
            let mut labels =
                Dataset::numbered_labels(whole("classes", classes, 2, limits::CLASSES)?);
            let named = self.data.points.labels.iter().flatten();
            labels.iter_mut().zip(named).for_each(|(label, name)| label.clone_from(name));
            edit.labels = Some(labels);
        }
        Ok(edit)
    }
}
