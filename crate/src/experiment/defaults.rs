//! From settings to an experiment: every gap is filled and every value checked. Links depend on
//! these defaults, so none of them ever changes.

use super::{
    Change, Data, DataKind, Experiment, HiddenLayer, LayerConfig, LayerWeights, Lesson, Model,
    OutputLayer, ScheduleName, Settings, Source, Training, output,
};
use crate::data::{Dataset, Formula};
use crate::decimal::rounded;
use crate::limits;
use crate::net::{Activation, Init, Optimizer, OptimizerName};
use crate::problem::{Cause, Result, at_most, below, between, fraction, whole, whole_up_to};
use std::rc::Rc;

/// Of the points, for a set that is held out.
const USUAL_SHARE: f64 = 0.2;

/// Gives a source's points for a seed.
type Load<'a> = &'a dyn Fn(&Source, u64) -> Result<Rc<Dataset>>;

impl Experiment {
    pub const USUAL_THRESHOLD: f64 = 0.5;

    pub fn new(settings: &Settings, changes: Vec<Change>) -> Result<Self> {
        let load = |source: &Source, seed| source.load(seed).map(Rc::new);
        let experiment = match settings.data {
            Some(DataKind::Table) => {
                let table = settings.read_table().map_err(|problem| problem.within("data"))?;
                Self::resolve(&settings.on_table(&table), &load)
            }
            _ => Self::resolve(settings, &load),
        };
        let mut experiment = experiment?;
        let mut schedule = experiment.training.schedule.name;
        let complete = |change: Change| {
            let settings = change.settings.with_schedule_spanning(experiment.epochs, schedule);
            schedule = settings.schedule.unwrap_or(schedule);
            Change { settings, ..change }
        };
        experiment.changes = changes.into_iter().map(complete).collect();
        experiment.check_changes().map(|()| experiment)
    }

    pub(super) fn resolve(given: &Settings, load: Load) -> Result<Self> {
        let lesson = given.lesson.map(|lesson| base_of(lesson, given)).unwrap_or_default();
        let all = given.over(lesson.clone());
        let seed = check_seed("seed", all.seed)?;
        let data = Data::resolve(&all, load)?;
        let outputs = match data.source {
            Source::Arrays { .. } => OutputLayer::options_for_arrays(&data.points),
            _ => OutputLayer::options(&data.points),
        };
        let (output, loss) = output::choose(outputs, given, &lesson, &data.points)?;
        let layers = all.layers.clone().unwrap_or_else(|| usual_layers(output));
        // A named optimiser has Keras's defaults. Left unsaid, it is one that shows progress soon.
        let optimizer = match all.optimizer {
            Some(name) => Optimizer::new(name),
            None => Optimizer { learning_rate: 0.01, ..Optimizer::new(OptimizerName::Adam) },
        };
        let mut experiment = Self {
            lesson: given.lesson,
            data,
            model: Model {
                hidden: HiddenLayer::resolve(&layers, all.activation.unwrap_or(Activation::Tanh))?,
                has_usual_sizes: all.layers.is_none(),
                output,
                kernel_init: all.kernel_init.unwrap_or(Init::Glorot),
                bias_init: all.bias_init.unwrap_or(Init::Zero),
                weights: all.weights.clone(),
            },
            training: Training::usual(loss, optimizer),
            seed,
            epochs: 200,
            threshold: Self::USUAL_THRESHOLD,
            changes: Vec::new(),
        };
        if let Some(weights) = &all.weights {
            LayerWeights::check(weights, &experiment.shape())?;
        }
        experiment.set_whole(&all)?;
        let all = Settings { loss: None, ..all }
            .with_schedule_spanning(experiment.epochs, ScheduleName::Constant);
        experiment.training = experiment.checked_training(experiment.training.with(&all)?)?;
        Ok(experiment)
    }

    /// Early stopping needs validation points to watch.
    pub(super) fn checked_training(&self, training: Training) -> Result<Training> {
        if training.patience > 0 && self.data.validation_share == 0.0 {
            let patience = training.patience.to_string();
            return Err(
                Cause::mismatch(&patience, "validationShare", "0").at("earlyStopping.patience")
            );
        }
        Ok(training)
    }

    /// Takes the settings that hold for the whole run. If one is refused, none is taken.
    pub fn set_whole(&mut self, given: &Settings) -> Result<()> {
        let epochs = given.epochs.unwrap_or(self.epochs.into());
        (self.epochs, self.threshold) = (
            whole("epochs", epochs, 0, limits::EPOCHS as usize)? as u32,
            between("threshold", given.threshold.unwrap_or(self.threshold), 0.01, 0.99)?,
        );
        Ok(())
    }
}

/// Another kind of data, optimiser or schedule takes none of the lesson's settings for its own.
fn base_of(lesson: Lesson, given: &Settings) -> Settings {
    let mut base = lesson.settings();
    if given.data.is_some() && given.data != base.data {
        base = base.without(&["data"]);
    }
    if given.optimizer.is_some() && given.optimizer != base.optimizer {
        base = base.without(&["optimizer"]);
    }
    if given.schedule.is_some() && given.schedule != base.schedule {
        base = base.without(&["schedule"]);
    }
    base.make_way_for_split(given);
    base
}

impl Settings {
    /// Mends these settings so that the split and the patience in `given` can be laid over them.
    pub(super) fn make_way_for_split(&mut self, given: &Self) {
        // Early stopping and the validation set that it watches come and go together.
        if given.patience > Some(0.0) {
            self.validation_share.take_if(|&mut share| share == 0.0);
        } else if given.validation_share == Some(0.0) {
            self.patience = None;
        }
        // If nothing would be left to train on, the share that is not given takes half of the rest.
        let test = given.test_share.or(self.test_share).unwrap_or(USUAL_SHARE);
        let validation = given.validation_share.or(self.validation_share).unwrap_or(0.0);
        let half_left = |share: f64| (share < 1.0).then(|| rounded((1.0 - share) / 2.0, 12));
        if validation >= rounded(1.0 - test, 12) {
            match given.validation_share {
                Some(_) => self.test_share = half_left(validation),
                None => self.validation_share = half_left(test),
            }
        }
    }
}

fn usual_layers(output: OutputLayer) -> Vec<LayerConfig> {
    LayerConfig::list(if output.classes() == 2 { &[4] } else { &[8] })
}

fn check_seed(key: &str, seed: Option<f64>) -> Result<u64> {
    // The largest whole number that JavaScript holds exactly.
    whole_up_to(key, seed.unwrap_or(1.0), 0.0, 9007199254740991.0)
}

impl Data {
    fn resolve(all: &Settings, load: Load) -> Result<Self> {
        use DataKind::*;
        let seed = check_seed("dataSeed", all.data_seed.or(all.seed))?;
        let source = Source::resolve(all).map_err(|problem| problem.within("data"))?;
        let points = load(&source, seed).map_err(|problem| problem.within("data"))?;
        let kind = source.kind();
        let usual_share = if kind == Arrays || kind.is_gate() { 0.0 } else { USUAL_SHARE };
        let test_share = fraction("testShare", all.test_share.unwrap_or(usual_share))?;
        let left = rounded(1.0 - test_share, 12);
        let usual_share =
            if all.patience > Some(0.0) { (left / 2.0).min(USUAL_SHARE) } else { 0.0 };
        let validation_share = all.validation_share.unwrap_or(usual_share);
        Ok(Self {
            test_share,
            validation_share: below("validationShare", validation_share, left)?,
            standardize: all.standardize.unwrap_or(matches!(kind, Penguins | Formula | Points)),
            features: features(all.features.as_deref(), points.inputs)?,
            source,
            seed,
            points,
        })
    }
}

fn features(texts: Option<&[String]>, inputs: usize) -> Result<Vec<(String, Formula)>> {
    let plain: Vec<_> = (0..inputs).map(|i| (format!("x{}", i + 1), Formula::Input(i))).collect();
    let is_plain = |texts: &[String]| texts.iter().eq(plain.iter().map(|(text, _)| text));
    let Some(texts) = texts.filter(|texts| !is_plain(texts)) else { return Ok(plain) };
    at_most("features", texts.len(), limits::FEATURES)?;
    if texts.is_empty() {
        return Err(Cause::Missing.at("features[0]"));
    }
    let parse = |(index, text): (usize, &String)| {
        let formula = Formula::parse(text, inputs).map_err(|p| p.within_item("features", index))?;
        Ok((text.clone(), formula))
    };
    texts.iter().enumerate().map(parse).collect()
}
