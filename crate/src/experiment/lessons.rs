//! The lessons, in teaching order. `tumour`, `disc`, `rings`, `line` and `parabola` are beginners'
//! TensorFlow and Keras tutorials, each as its exact experiment.

use super::{BatchSize, DataKind, Experiment, LayerConfig, PagePart, Settings};
use crate::data::Cloud;
use crate::names::named;
use crate::net::{Activation, Init, Loss, OptimizerName};

named! {
    #[derive(tsify::Tsify)]
    Lesson {
        Perceptron = "perceptron",
        Tumour = "tumour",
        Xor = "xor",
        Shape = "shape",
        Disc = "disc",
        Features = "features",
        Depth = "depth",
        Descent = "descent",
        Rate = "rate",
        Schedule = "schedule",
        Backprop = "backprop",
        Vanishing = "vanishing",
        Rings = "rings",
        Overfitting = "overfitting",
        Stopping = "stopping",
        Dropout = "dropout",
        Line = "line",
        Parabola = "parabola",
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
        let plain = |cloud, layers: &[u8]| Settings {
            data: Some(DataKind::Cloud(cloud)),
            layers: Some(LayerConfig::list(layers)),
            ..Settings::default()
        };
        let sgd = |rate, epochs, base| Settings {
            optimizer: Some(OptimizerName::Sgd),
            learning_rate: Some(rate),
            epochs: Some(epochs),
            ..base
        };
        let by_hand = |seed, base| Settings {
            seed: Some(seed),
            kernel_init: Some(Init::Blackboard),
            bias_init: Some(Init::Blackboard),
            batch_size: Some(BatchSize::Rows(1.0)),
            ..base
        };
        match self {
            Self::Perceptron => Settings {
                output: Some(Activation::Step),
                ..sgd(0.25, 12.0, by_hand(6.0, plain(Cloud::AndGate, &[])))
            },
            Self::Backprop => Settings {
                activation: Some(Activation::Sigmoid),
                output: Some(Activation::Sigmoid),
                loss: Some(Loss::HalfMse),
                ..sgd(0.5, 4000.0, by_hand(2.0, plain(Cloud::XorGate, &[2])))
            },
            Self::Descent => Settings {
                points: Some(40.0),
                noise: Some(0.2),
                range: Some(vec![0.0, 5.0]),
                test_share: Some(0.0),
                batch_size: Some(BatchSize::Full),
                ..sgd(0.01, 60.0, plain(Cloud::Line, &[]))
            },
            Self::Vanishing => Settings {
                activation: Some(Activation::Sigmoid),
                ..sgd(0.05, 100.0, plain(Cloud::Circle, &[6; 6]))
            },
            Self::Schedule => Settings {
                learning_rate: Some(0.05),
                batch_size: Some(BatchSize::Rows(8.0)),
                epochs: Some(100.0),
                ..plain(Cloud::Sine, &[16, 16])
            },
            Self::Stopping => Settings { validation_share: Some(0.2), ..Self::Dropout.settings() },
            Self::Dropout => Settings { test_share: Some(0.5), ..Self::Overfitting.settings() },
            Self::Xor => plain(Cloud::Xor, &[]),
            Self::Shape => plain(Cloud::Circle, &[2]),
            Self::Features => plain(Cloud::Circle, &[]),
            Self::Depth => Settings { epochs: Some(300.0), ..plain(Cloud::Spiral, &[6]) },
            Self::Rate => sgd(0.003, 100.0, plain(Cloud::Circle, &[4])),
            Self::Overfitting => Settings {
                points: Some(200.0),
                noise: Some(0.34),
                test_share: Some(0.7),
                activation: Some(Activation::Relu),
                epochs: Some(1000.0),
                ..plain(Cloud::Moons, &[16, 16])
            },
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

    /// What it opens with, besides the plot, the loss curve, the scores and playback.
    pub fn parts(self) -> &'static [PagePart] {
        use PagePart::*;
        match self {
            Self::Perceptron => &[Network, Steps, Data, Weights, Seed],
            Self::Descent => &[Network, Surface, Weights, Rate, Standardize, Instant],
            Self::Schedule => &[Rate, Schedule, Instant],
            Self::Backprop => &[Network, Steps, Weights, Seed],
            Self::Vanishing => &[Network, Gradients, Activation, Init, Instant],
            Self::Stopping => &[Validation, Patience, Instant],
            Self::Dropout => &[Network, Steps, Dropout, Instant, Compare],
            Self::Tumour => &[Network, Weights, Seed],
            Self::Xor | Self::Depth => &[Network, Layers, Seed],
            Self::Shape => &[Network, Layers, Weights, Seed],
            Self::Disc => &[Network, Rate, Seed, Compare],
            Self::Features => &[Network, Features],
            Self::Rate => &[Network, Rate, Instant, Compare],
            Self::Rings => &[Network, Layers, Rate, Seed],
            Self::Overfitting => &[Network, L2, Instant, Compare],
            Self::Line => &[Network, Rate],
            Self::Parabola => &[Network, Standardize],
        }
    }

    /// The groups of settings that its note describes.
    fn described(self) -> &'static [&'static str] {
        match self {
            Self::Xor | Self::Shape | Self::Depth => &["data", "features"],
            Self::Features => &["data", "layers"],
            Self::Rate | Self::Overfitting | Self::Schedule | Self::Stopping | Self::Dropout => {
                &["data"]
            }
            Self::Vanishing => &["data", "layers"],
            Self::Backprop => &["init"],
            Self::Perceptron => &["features", "layers", "output", "loss"],
            _ => &["data", "features", "layers", "activation", "output", "loss"],
        }
    }

    /// The groups of settings that are the reader's to work out, so that advice leaves them alone.
    pub fn subject(self) -> &'static [&'static str] {
        match self {
            Self::Rate => &["layers", "activation", "optimizer"],
            Self::Overfitting => &["layers", "activation", "l2"],
            Self::Descent => &["layers", "activation", "optimizer", "standardize"],
            Self::Schedule => &["layers", "activation", "optimizer", "schedule"],
            Self::Stopping => &["layers", "activation", "earlyStopping"],
            Self::Dropout => &["layers", "activation", "dropout"],
            _ => &["layers", "activation"],
        }
    }
}

impl Experiment {
    /// Whether its lesson's note is still true of it.
    pub fn follows_lesson(&self) -> bool {
        self.lesson.is_some_and(|lesson| !self.shortest_settings().has_any(lesson.described()))
    }
}
