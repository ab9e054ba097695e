//! Opens a TensorFlow Playground link as the equivalent set-up.

use super::{Value, pairs};
use crate::problem::excerpt;
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
pub struct Imported {
    pub link: String,
    /// The keys that have no equivalent here. Its points and starting weights never carry over.
    pub lost: Vec<String>,
}

/// Keys that only it uses, any of which marks a link as one of its own.
const TELLTALES: &[&str] =
    &["networkShape", "learningRate", "batchSize", "dataset", "regDataset", "percTrainData"];

const FEATURES: &[(&str, &str)] = &[
    ("x", "x1"),
    ("y", "x2"),
    ("xSquared", "x1^2"),
    ("ySquared", "x2^2"),
    ("xTimesY", "x1*x2"),
    // Its points span twice our range, so a sine needs twice the frequency to look the same.
    ("sinX", "sin(2x1)"),
    ("sinY", "sin(2x2)"),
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
];

/// None if the link is not one of TensorFlow Playground's.
pub fn import_playground(link: &str) -> Option<Imported> {
    let pairs = pairs(link).ok()?;
    let marked =
        pairs.iter().any(|(key, _)| TELLTALES.contains(&key.as_str()) || key.ends_with("_hide"));
    let hosted =
        link.split('#').next().is_some_and(|address| address.contains("playground.tensorflow.org"));
    if !(marked || hosted) || pairs.iter().any(|(key, _)| key == "v") {
        return None;
    }
    // Its defaults stand in for missing keys. Whatever is never asked for is reported as lost.
    let used = std::cell::RefCell::new(vec!["seed", "collectStats", "showTestData", "tutorial"]);
    let get = |name: &'static str, usual: &'static str| {
        used.borrow_mut().push(name);
        pairs.iter().rfind(|(key, _)| key == name).map_or(usual, |(_, value)| value.as_str())
    };
    let unread = |name: &str| used.borrow_mut().retain(|&key| key != name);
    let number = |name, usual: f64| match get(name, "") {
        "" => usual,
        text => f64::read(text).inspect_err(|_| unread(name)).unwrap_or(usual),
    };
    let choice = |name, options: &[(&str, &'static str)]| {
        let found = options.iter().find(|(theirs, _)| ["", *theirs].contains(&get(name, "")));
        found.map_or_else(|| (unread(name), options[0].1).1, |option| option.1)
    };

    let regression = get("problem", "") == "regression";
    let class_data = choice(
        "dataset",
        &[("circle", "circle"), ("xor", "xor"), ("gauss", "blobs"), ("spiral", "spiral")],
    );
    let value_data = choice("regDataset", &[("reg-plane", "plane"), ("reg-gauss", "bumps")]);
    let activation = choice(
        "activation",
        &[("tanh", "tanh"), ("relu", "relu"), ("sigmoid", "sigmoid"), ("linear", "linear")],
    );
    let on = |&&(name, _): &&(&'static str, &str)| {
        get(name, if name.len() == 1 { "true" } else { "false" }) != "false"
    };
    let features: Vec<_> = FEATURES.iter().filter(on).map(|feature| feature.1).collect();
    let layers =
        Some(get("networkShape", "4,2")).filter(|shape| !shape.trim().is_empty()).unwrap_or("none");
    // Its loss is half of MSE. Half its learning rate takes the same steps, and its penalties,
    // λ|w| and λw²/2, are doubled with the loss.
    let strength = number("regularizationRate", 0.0);
    let (l1, l2) = match choice("regularization", &[("none", ""), ("L1", "l1"), ("L2", "l2")]) {
        "l1" => (2.0 * strength, 0.0),
        "l2" => (0.0, strength),
        _ => (0.0, 0.0),
    };
    let mut keys = vec![
        ("v", super::VERSION.to_string()),
        ("data", (if regression { value_data } else { class_data }).into()),
        ("points", (if regression { "1200" } else { "500" }).into()),
        ("noise", (number("noise", 0.0) / 100.0).write()),
        ("test", ((100.0 - number("percTrainData", 50.0)) / 100.0).write()),
        ("features", features.join(",")),
        ("layers", layers.replace(['&', '#', '%'], "?")),
        ("activation", activation.into()),
        ("output", (if regression { "linear" } else { "tanh" }).into()),
        ("loss", "mse".into()),
        ("optimizer", "sgd".into()),
        ("rate", (number("learningRate", 0.03) / 2.0).write()),
        ("l1", l1.write()),
        ("l2", l2.write()),
        ("batch", number("batchSize", 10.0).write()),
        ("epochs", "1000".into()),
    ];
    if get("initZero", "false") != "false" {
        keys.push(("init", "zero".into()));
    }
    if get("discretize", "false") != "false" {
        keys.push(("regions", "hard".into()));
    }
    let hides = |name: &str| {
        pairs.iter().any(|(key, value)| key.strip_suffix("_hide") == Some(name) && value == "true")
    };
    let mut hidden: Vec<_> =
        CONTROLS.iter().filter(|(theirs, _)| hides(theirs)).map(|control| control.1).collect();
    hidden.extend((get("hideText", "false") != "false").then_some("note"));
    // The kind of problem is chosen here by choosing data, and test points by the legend.
    hidden.extend(hides("problem").then_some("task"));
    hidden.dedup();
    keys.extend((!hidden.is_empty()).then(|| ("hide", hidden.join(","))));
    keys.retain(|(key, value)| {
        !matches!((*key, value.as_str()), ("l1" | "l2", "0") | ("features", "" | "x1,x2"))
    });

    let honoured = |key: &str| {
        key.strip_suffix("_hide")
            .is_some_and(|name| name == "problem" || CONTROLS.iter().any(|c| c.0 == name))
    };
    let lost = pairs.iter().filter(|(key, value)| {
        value != "false" && !used.borrow().contains(&key.as_str()) && !honoured(key)
    });
    let link =
        keys.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("&");
    Some(Imported { link, lost: lost.map(|(key, _)| excerpt(key)).collect() })
}
