//! The lessons: beginners' TensorFlow and Keras tutorials, each as its exact experiment.

use super::{BatchSize, Config, DataConfig, DataKind, InitConfig, LayerConfig, OptimizerConfig};
use crate::data::Cloud;
use crate::names::named;
use crate::net::{Activation, Init, Loss, OptimizerName};

named! {
    Lesson {
        Rings = "rings",
        Tumour = "tumour",
        Line = "line",
        Parabola = "parabola",
        Disc = "disc",
    }
}

impl Lesson {
    /// Each names a seed with a typical outcome.
    pub fn config(self) -> Config {
        let cloud = |cloud| DataConfig { kind: Some(DataKind::Cloud(cloud)), ..Default::default() };
        let adam = |rate, epsilon| OptimizerConfig {
            name: Some(OptimizerName::Adam),
            learning_rate: Some(rate),
            epsilon: Some(epsilon),
            ..Default::default()
        };
        let normal = |bias| InitConfig { kernel: Some(Init::Normal), bias: Some(bias) };
        match self {
            Self::Rings => Config {
                seed: Some(6.0),
                data: Some(cloud(Cloud::Rings)),
                layers: Some(LayerConfig::list(&[3, 2])),
                activation: Some(Activation::Tanh),
                output: Some(Activation::Tanh),
                loss: Some(Loss::Mse),
                optimizer: Some(adam(0.001, 1e-7)),
                batch_size: Some(BatchSize::Rows(5.0)),
                epochs: Some(100.0),
                ..Config::default()
            },
            Self::Tumour => Config {
                seed: Some(7.0),
                data: Some(cloud(Cloud::Tumour)),
                test_share: Some(1.0 / 11.0),
                shuffle: Some(false),
                layers: Some(Vec::new()),
                init: Some(normal(Init::Zero)),
                optimizer: Some(adam(0.04, 1e-8)),
                batch_size: Some(BatchSize::Rows(25.0)),
                epochs: Some(50.0),
                ..Config::default()
            },
            Self::Line | Self::Parabola => Config {
                seed: Some(46.0),
                data: Some(DataConfig {
                    points: Some(20_000.0),
                    noise: Some(0.0),
                    range: Some(vec![-1000.0, 1000.0]),
                    ..cloud(if self == Self::Line { Cloud::Line } else { Cloud::Parabola })
                }),
                layers: Some(LayerConfig::list(&[16])),
                activation: Some(Activation::Relu),
                optimizer: Some(adam(0.001, 1e-7)),
                batch_size: Some(BatchSize::Rows(32.0)),
                epochs: Some(40.0),
                ..Config::default()
            },
            Self::Disc => Config {
                seed: Some(3.0),
                data: Some(cloud(Cloud::Disc)),
                test_share: Some(0.0),
                layers: Some(LayerConfig::list(&[4, 2])),
                activation: Some(Activation::Sigmoid),
                init: Some(normal(Init::Normal)),
                optimizer: Some(adam(0.001, 1e-8)),
                batch_size: Some(BatchSize::Full),
                epochs: Some(10_001.0),
                ..Config::default()
            },
        }
    }
}
