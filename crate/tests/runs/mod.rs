//! What the tests of whole runs share.
#![allow(dead_code, reason = "each test file uses only some of these")]

use neuroline::experiment::formats::{Text, link};
use neuroline::experiment::{Change, LayerWeights, Position, Settings};
use neuroline::train::Run;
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
        update(&match self.below(11) {
            0 => {
                format!("optimizer:{}", self.pick(&["sgd", "rmsprop", "adagrad", "adam", "adamw"]))
            }
            1 => format!("rate:{}", self.pick(&[0.0, 0.003, 0.03])),
            2 => format!("batch:{}", self.pick(&["1", "7", "32", "150", "full"])),
            3 => format!("l1:{}:l2:{}", self.pick(&[0.0, 0.001]), self.pick(&[0.0, 0.01])),
            4 => format!("shuffle:{}", self.below(2)),
            5 => format!("loss:{}", self.pick(&["mse", "mae", "huber"])),
            6 => format!("set:0,{unit},{},{value}", self.below(size.inputs + 1)),
            7 if !run.experiment.model.hidden.is_empty() => {
                format!("switch:0,{unit},{}", self.below(2))
            }
            8 => format!("point:{row}"),
            9 => format!("point:{row},{point}"),
            _ => format!("point:{},{point}", data.count()),
        })
    }
}
