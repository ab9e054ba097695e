//! From an experiment back to settings: all of them, or as few as give it again.

use super::{Data, Experiment, HiddenLayer, LayerConfig, Model, Settings};

impl Experiment {
    /// Every setting that it starts with. The patterns name each field, so a new one cannot be
    /// left out.
    pub fn settings(&self) -> Settings {
        let Self { lesson, data, model, training, seed, epochs, threshold, changes: _ } = self;
        let Data {
            source,
            seed: data_seed,
            test_share,
            validation_share,
            standardize,
            features,
            points: _,
        } = data;
        let Model { hidden, has_usual_sizes, output, kernel_init, bias_init, weights } = model;
        let first = hidden.first().map(|layer| layer.activation);
        let shared = first.filter(|&first| hidden.iter().all(|layer| layer.activation == first));
        let layer = |&HiddenLayer { units, activation }| LayerConfig {
            units: units as f64,
            activation: shared.is_none().then_some(activation),
        };
        Settings {
            lesson: *lesson,
            task: Some(output.task()),
            test_share: Some(*test_share),
            validation_share: Some(*validation_share),
            standardize: Some(*standardize),
            features: Some(features.iter().map(|(text, _)| text.clone()).collect()),
            layers: (!has_usual_sizes).then(|| hidden.iter().map(layer).collect()),
            activation: shared,
            output: Some(output.activation),
            kernel_init: Some(*kernel_init),
            bias_init: Some(*bias_init),
            weights: weights.clone(),
            epochs: Some((*epochs).into()),
            threshold: Some(*threshold),
            seed: Some(*seed as f64),
            data_seed: Some(*data_seed as f64),
            ..training.settings().over(source.settings())
        }
    }

    /// Only the settings that differ from their defaults. Some defaults follow from earlier
    /// settings, so they are worked out again after each one.
    pub fn shortest_settings(&self) -> Settings {
        const NO_DEFAULT: &[&str] =
            &["lesson", "data.formula", "data.labels", "data.rows", "data.inputs", "data.targets"];
        let all = Settings { weights: None, ..self.settings() };
        let mut short = all.only(|key| NO_DEFAULT.contains(&key.path));
        short.data = all.data.filter(|_| short.has_any(&["data"]));
        loop {
            let resolved = Self::resolve(&short, &|_, _| Ok(self.data.points.clone()))
                .expect("some of a sound experiment's settings")
                .settings();
            match all.keys().find(|key| !(key.is_set)(&short) && !(key.agree)(&all, &resolved)) {
                Some(key) => (key.copy)(&all, &mut short),
                // The rate is what people look for beside an optimiser, so it is spelt out.
                None if short.optimizer.is_some() && short.learning_rate.is_none() => {
                    short.learning_rate = all.learning_rate;
                }
                None => return Settings { weights: self.model.weights.clone(), ..short },
            }
        }
    }
}
