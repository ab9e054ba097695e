//! What the tests of whole runs share.
#![allow(dead_code, reason = "each test file uses only some of these")]

use neuroline::experiment::formats::{Text, link};
use neuroline::experiment::{Change, LayerWeights, Position, ScheduleName, Settings};
use neuroline::net::Loss;
use neuroline::train::{Budget, Run};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[track_caller]
pub fn settings(keys: &str) -> Settings {
    link::read_settings(keys).unwrap_or_else(|problem| panic!("{problem:?} in {keys}"))
}

#[track_caller]
pub fn open(keys: &str) -> Run {
    let run = link::read(keys).and_then(|(experiment, _)| Run::new(experiment));
    run.unwrap_or_else(|problem| panic!("{problem:?} in {keys}"))
}

/// From a change as a link writes it, without its position: `rate:0.1:l2:0.01`.
pub fn update(keys: &str) -> Settings {
    Change::read(&format!("0:{keys}")).unwrap().settings
}

pub fn link_of(run: &Run) -> String {
    link::write(&run.experiment, Position::START).unwrap()
}

pub fn weights(run: &Run) -> Vec<LayerWeights> {
    LayerWeights::of(run.network())
}

#[track_caller]
pub fn assert_same(run: &Run, other: &Run) {
    let link = link::write(&run.experiment, run.bookmark()).unwrap();
    assert_eq!(run.at(), other.at(), "{link}");
    assert!(weights(run) == weights(other), "weights at {:?} of {link}", run.at());
    assert_eq!(run.series(), other.series(), "{link}");
    assert_eq!(run.training(), other.training(), "{link}");
    assert_eq!(format!("{:?}", run.metrics()), format!("{:?}", other.metrics()), "{link}");
}

pub fn through_link(run: &Run) -> Run {
    let text = link::write(&run.experiment, run.bookmark()).unwrap();
    let (experiment, at) = link::read(&text).unwrap_or_else(|p| panic!("{p:?} in {text}"));
    let mut copy = Run::new(experiment).unwrap();
    copy.advance(at, &mut Budget::unlimited());
    copy
}

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Any update that this run will take.
    pub fn update(&mut self, run: &Run) -> Settings {
        let (data, size) = (&run.data.points, run.network().layers[0].size);
        let (unit, value) = (self.below(size.units), self.below(17) as f64 / 8.0 - 1.0);
        let point = format!("{}{}", format!("{value},").repeat(data.inputs), self.below(2));
        let row = self.below(data.count().max(1));
        update(&match self.below(15) {
            0 => {
                format!("optimizer:{}", self.pick(&["sgd", "rmsprop", "adagrad", "adam", "adamw"]))
            }
            1 => format!("rate:{}", self.pick(&[0.0, 0.003, 0.03])),
            2 => format!("batch:{}", self.pick(&["1", "7", "32", "150", "full"])),
            3 => format!("l1:{}:l2:{}", self.pick(&[0.0, 0.001]), self.pick(&[0.0, 0.01])),
            4 => format!("shuffle:{}", self.below(2)),
            5 if run.training().loss != Loss::Perceptron => {
                format!("loss:{}", self.pick(&["mse", "half_mse", "mae", "huber"]))
            }
            6 => format!("set:0,{unit},{},{value}", self.below(size.inputs + 1)),
            7 if !run.experiment.model.hidden.is_empty() => {
                format!("switch:0,{unit},{}", self.below(2))
            }
            8 => format!("point:{row}"),
            9 => format!("point:{row},{point}"),
            10 => format!("dropout:{}", self.pick(&[0.0, 0.2, 0.6])),
            11 if run.training().schedule.name != ScheduleName::Constant => {
                self.pick(&["schedule-epochs:2", "schedule-factor:0.1"]).into()
            }
            11 | 12 => format!(
                "schedule:{}",
                self.pick(&["constant", "step:schedule-epochs:3", "exponential", "cosine"])
            ),
            13 if run.experiment.data.validation_share > 0.0 => {
                format!("patience:{}", self.pick(&[0, 1, 2, 50]))
            }
            _ => format!("point:{},{point}", data.count()),
        })
    }
}
