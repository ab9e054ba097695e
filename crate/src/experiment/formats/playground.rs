//! Opens a TensorFlow Playground link as the equivalent set-up.

use super::pairs::Pairs;
use super::{Text, link};
use crate::data::Cloud;
use crate::experiment::{BatchSize, DataKind, LayerConfig, Settings};
use crate::net::{Activation, Init, Loss, OptimizerName};
use crate::problem::{excerpt, owned};

#[derive(Debug)]
pub struct Imported {
    pub link: String,
    /// The keys that have no equivalent here. Its points and starting weights never carry over.
    pub lost: Vec<String>,
}

/// Keys that only it uses, any of which marks a link as one of its own.
const TELLTALES: &[&str] = &[
    "networkShape",
    "learningRate",
    "batchSize",
    "dataset",
    "regDataset",
    "percTrainData",
    "regularization",
    "problem",
];

/// Keys that change nothing in the set-up.
const IGNORED: &[&str] = &["seed", "collectStats", "showTestData", "tutorial"];

/// Its key, our formula, and whether it is on unless the link says otherwise.
const FEATURES: &[(&str, &str, bool)] = &[
    ("x", "x1", true),
    ("y", "x2", true),
    ("xSquared", "x1^2", false),
    ("ySquared", "x2^2", false),
    ("xTimesY", "x1*x2", false),
    // Its points span twice our range, so a sine needs twice the frequency to look the same.
    ("sinX", "sin(2x1)", false),
    ("sinY", "sin(2x2)", false),
];

/// Each control that it can hide, and ours.
const CONTROLS: &[(&str, &str)] = &[
    ("playButton", "play"),
    ("stepButton", "step"),
    ("resetButton", "restart"),
    ("learningRate", "rate"),
    ("activation", "activation"),
    ("regularization", "l1,l2"),
    ("regularizationRate", "l1,l2"),
    ("dataset", "data"),
    ("percTrainData", "test"),
    ("noise", "noise"),
    ("batchSize", "batch"),
    ("numHiddenLayers", "layers"),
    ("discretize", "regions"),
    ("problem", "task"),
];

/// None if the link is not one of TensorFlow Playground's.
pub fn import(link: &str) -> Option<Imported> {
    let pairs = Pairs::read(link).ok()?.0;
    let marked =
        pairs.iter().any(|(key, _)| TELLTALES.contains(&key.as_str()) || key.ends_with("_hide"));
    let hosted =
        link.split('#').next().is_some_and(|address| address.contains("playground.tensorflow.org"));
    if !(marked || hosted) || pairs.iter().any(|(key, _)| key == "v") {
        return None;
    }
    // An address with no `#` has no keys.
    let pairs = if marked || link.contains('#') { pairs } else { Vec::new() };
    let mut keys = TheirKeys { pairs, understood: owned(IGNORED) };
    let link = link::write_settings(&keys.settings()) + &keys.view();
    Some(Imported { link, lost: keys.lost() })
}

/// A link's keys. Where one is missing or unreadable, TensorFlow Playground's default stands in.
struct TheirKeys {
    pairs: Vec<(String, String)>,
    understood: Vec<String>,
}

impl TheirKeys {
    fn settings(&mut self) -> Settings {
        use {Activation::*, Cloud::*};
        let regression = self.choice("problem", &[("classification", false), ("regression", true)]);
        let classes = self.choice(
            "dataset",
            &[("circle", Circle), ("xor", Xor), ("gauss", Blobs), ("spiral", Spiral)],
        );
        let values = self.choice("regDataset", &[("reg-plane", Plane), ("reg-gauss", Bumps)]);
        let (cloud, points, output) =
            if regression { (values, 1200.0, Linear) } else { (classes, 500.0, Tanh) };
        let activations =
            [("tanh", Tanh), ("relu", Relu), ("sigmoid", Sigmoid), ("linear", Linear)];
        let shape = self.read("networkShape", |text| Vec::<f64>::read(text.trim()).ok());
        let layer = |units| LayerConfig { units, activation: None };
        // Its loss is half of MSE. Half its learning rate takes the same steps, and its penalties,
        // λ|w| and λw²/2, are doubled with the loss.
        let rate = self.number("learningRate", 0.03) / 2.0;
        let strength = self.number("regularizationRate", 0.0);
        let penalties = [("none", [0.0; 2]), ("L1", [2.0, 0.0]), ("L2", [0.0, 1.0])];
        let [l1, l2] = self
            .choice("regularization", &penalties)
            .map(|factor| Some(factor * strength).filter(|&penalty| penalty != 0.0));
        Settings {
            data: Some(DataKind::Cloud(cloud)),
            points: Some(points),
            noise: Some(self.number("noise", 0.0) / 100.0),
            test_share: Some((100.0 - self.number("percTrainData", 50.0)) / 100.0),
            features: self.features(),
            layers: Some(shape.unwrap_or(vec![4.0, 2.0]).into_iter().map(layer).collect()),
            activation: Some(self.choice("activation", &activations)),
            output: Some(output),
            loss: Some(Loss::Mse),
            optimizer: Some(OptimizerName::Sgd),
            learning_rate: Some(rate),
            l1,
            l2,
            batch_size: Some(BatchSize::Rows(self.number("batchSize", 10.0))),
            epochs: Some(1000.0),
            kernel_init: self.flag("initZero", false).then_some(Init::Zero),
            ..Settings::default()
        }
    }

    /// None for the two plain inputs, which also stand in when every input is off.
    fn features(&mut self) -> Option<Vec<String>> {
        let mut features = Vec::new();
        for &(name, formula, usual) in FEATURES {
            // Hiding an input takes it out of the network too.
            let (on, hidden) = (self.flag(name, usual), self.hides(name));
            features.extend((on && !hidden).then_some(formula));
        }
        (!matches!(features[..], [] | ["x1", "x2"])).then(|| owned(&features))
    }

    /// Our keys for how the run is shown.
    fn view(&mut self) -> String {
        let mut hidden: Vec<_> =
            CONTROLS.iter().filter(|(theirs, _)| self.hides(theirs)).map(|pair| pair.1).collect();
        hidden.extend(self.flag("hideText", false).then_some("note"));
        hidden.dedup();
        let regions = if self.flag("discretize", false) { "&regions=hard" } else { "" };
        let hide = if hidden.is_empty() { "" } else { "&hide=" };
        [regions, hide, &hidden.join(",")].concat()
    }

    /// The keys that asked for something, and were not understood.
    fn lost(&self) -> Vec<String> {
        let asks = |value: &str| !matches!(value.trim(), "" | "false");
        let lost = self.pairs.iter().filter(|(k, v)| asks(v) && !self.understood.contains(k));
        lost.map(|(key, _)| excerpt(key)).collect()
    }

    fn read<T>(&mut self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = parse(&self.pairs.iter().rfind(|(key, _)| key == name)?.1)?;
        self.understood.push(name.into());
        Some(value)
    }

    fn number(&mut self, name: &str, usual: f64) -> f64 {
        self.read(name, |text| f64::read(text).ok().filter(|n| n.is_finite())).unwrap_or(usual)
    }

    fn flag(&mut self, name: &str, usual: bool) -> bool {
        let on = |text: &str| if text.trim().is_empty() { usual } else { text != "false" };
        self.read(name, |text| Some(on(text))).unwrap_or(usual)
    }

    fn hides(&mut self, name: &str) -> bool {
        self.read(&[name, "_hide"].concat(), |text| Some(text == "true")).unwrap_or(false)
    }

    /// The first option is the default.
    fn choice<T: Copy>(&mut self, name: &str, options: &[(&str, T)]) -> T {
        let named = |text: &str| options.iter().find(|option| option.0 == text);
        self.read(name, named).unwrap_or(&options[0]).1
    }
}
