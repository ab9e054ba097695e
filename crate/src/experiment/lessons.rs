//! The lessons: beginners' TensorFlow and Keras tutorials, each as its exact experiment.

use super::{BatchSize, DataKind, Experiment, LayerConfig, Settings};
use crate::data::Cloud;
use crate::names::named;
use crate::net::{Activation, Init, Loss, OptimizerName};

named! {
    #[derive(tsify::Tsify)]
    Lesson {
        Rings = "rings",
        Tumour = "tumour",
        Line = "line",
        Parabola = "parabola",
        Disc = "disc",
    }
}

impl Lesson {
    /// Each names a seed with a typical outcome. Links depend on every value here.
    pub fn settings(self) -> Settings {
        let base = |cloud, rate, epsilon| Settings {
            data: Some(DataKind::Cloud(cloud)),
            optimizer: Some(OptimizerName::Adam),
            learning_rate: Some(rate),
            epsilon: Some(epsilon),
            ..Settings::default()
        };
        match self {
            Self::Rings => Settings {
                seed: Some(6.0),
                layers: Some(LayerConfig::list(&[3, 2])),
                activation: Some(Activation::Tanh),
                output: Some(Activation::Tanh),
                loss: Some(Loss::Mse),
                batch_size: Some(BatchSize::Rows(5.0)),
                epochs: Some(100.0),
                ..base(Cloud::Rings, 0.001, 1e-7)
            },
            Self::Tumour => Settings {
                seed: Some(7.0),
                test_share: Some(1.0 / 11.0),
                shuffle: Some(false),
                layers: Some(Vec::new()),
                kernel_init: Some(Init::Normal),
                batch_size: Some(BatchSize::Rows(25.0)),
                epochs: Some(50.0),
                ..base(Cloud::Tumour, 0.04, 1e-8)
            },
            Self::Line | Self::Parabola => Settings {
                seed: Some(46.0),
                points: Some(20_000.0),
                noise: Some(0.0),
                range: Some(vec![-1000.0, 1000.0]),
                layers: Some(LayerConfig::list(&[16])),
                activation: Some(Activation::Relu),
                batch_size: Some(BatchSize::Rows(32.0)),
                epochs: Some(40.0),
                ..base(if self == Self::Line { Cloud::Line } else { Cloud::Parabola }, 0.001, 1e-7)
            },
            Self::Disc => Settings {
                seed: Some(3.0),
                test_share: Some(0.0),
                layers: Some(LayerConfig::list(&[4, 2])),
                activation: Some(Activation::Sigmoid),
                kernel_init: Some(Init::Normal),
                bias_init: Some(Init::Normal),
                batch_size: Some(BatchSize::Full),
                epochs: Some(10_001.0),
                ..base(Cloud::Disc, 0.001, 1e-8)
            },
        }
    }
}

impl Experiment {
    /// Whether its data and its network are still those that its lesson's note describes.
    pub fn follows_lesson(&self) -> bool {
        const DESCRIBED: &[&str] = &["data", "features", "layers", "activation", "output", "loss"];
        self.lesson.is_some() && !self.shortest_settings().has_any(DESCRIBED)
    }
}
