//! The settings in force, as the page's controls show them.

use super::window::{PlotKind, Window};
use crate::config::{
    Change, DataKind, Head, LayerSettings, Lesson, Position, Tuning, Update, link, suits,
};
use crate::data::{Recipe, Scale, table::TableNotes};
use crate::names::Named;
use crate::net::{Activation, Init, Loss, Neuron};
use crate::train::{Run, leaders};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Setup {
    /// The whole timeline, from its start. Null if the data is too large for a link.
    pub link: Option<String>,
    /// The link without the reader's own points, if it holds any.
    pub public_link: Option<String>,
    pub lesson: Option<Lesson>,
    pub data: DataSetup,
    pub features: Vec<String>,
    /// For each feature.
    pub scales: Vec<Scale>,
    pub target_scale: Scale,
    pub standardize: bool,
    pub test_share: f64,
    pub hidden: Vec<LayerSettings>,
    pub off: Vec<Neuron>,
    pub head: Head,
    pub init: [Init; 2],
    pub tuning: Tuning,
    pub epochs: u32,
    pub batches_per_epoch: u32,
    /// The outputs and losses that suit this data.
    pub outputs: Vec<Activation>,
    pub losses: Vec<Loss>,
    /// The changes in mid-run, without their lists of points and weights.
    pub marks: Vec<Change>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct DataSetup {
    pub kind: DataKind,
    pub recipe: Recipe,
    pub takes_classes: bool,
    pub formula: Option<String>,
    /// The inputs' names, then the target's.
    pub names: Vec<String>,
    pub labels: Vec<String>,
    pub inputs: usize,
    pub plot: PlotKind,
    pub home: Window,
    /// Erased rows count, so this is the id of the next point to be added.
    pub rows: usize,
    /// How many points there were before any was drawn.
    pub given: usize,
    pub train: usize,
    pub test: usize,
    pub undefined: usize,
    pub has_truth: bool,
    pub notes: Option<TableNotes>,
}

impl Setup {
    pub fn new(run: &Run, home: Window) -> Self {
        let (settings, corpus, config) = (&run.settings, &run.corpus, run.config());
        let (data, kind, head) = (&corpus.data, settings.source.kind(), settings.head);
        let heads = if kind == DataKind::Arrays { vec![head] } else { Head::options(data) };
        let trains = |&loss: &Loss| {
            heads
                .iter()
                .any(|&head| suits(head, loss, data) && (head.classes() > 0 || loss != Loss::Bce))
        };
        let layers = run.network().layers.iter().enumerate();
        let mark = |Change { at, update }: &Change| {
            fn emptied<T>(list: &Option<Vec<T>>) -> Option<Vec<T>> {
                list.as_ref().map(|_| Vec::new())
            }
            let Update { loss, l1, l2, batch_size, shuffle, epochs, .. } = *update;
            let (weights, set_weights, points) =
                (emptied(&update.weights), emptied(&update.set_weights), emptied(&update.points));
            let (optimizer, switches) = (update.optimizer.clone(), update.switches.clone());
            Change {
                at: *at,
                update: Update {
                    loss,
                    optimizer,
                    l1,
                    l2,
                    batch_size,
                    shuffle,
                    epochs,
                    weights,
                    set_weights,
                    switches,
                    points,
                },
            }
        };
        let mut marks: Vec<_> =
            run.changes.iter().filter(|change| change.at != Position::START).collect();
        // A drag makes a change in every frame; the chart needs only so many.
        let every = marks.len().div_ceil(200).max(1);
        let mut index = 0;
        marks.retain(|change| (index += 1, index % every == 0 || change.update.points.is_none()).1);
        Self {
            link: link::write(&config, Position::START).ok(),
            public_link: config
                .without_private_data()
                .and_then(|public| link::write(&public, Position::START).ok()),
            lesson: config.lesson,
            data: DataSetup {
                kind,
                recipe: settings.source.recipe().unwrap_or_default(),
                takes_classes: matches!(kind, DataKind::Cloud(cloud) if cloud.takes_classes()),
                formula: settings.source.formula.clone(),
                names: data.names.clone(),
                labels: data
                    .labels
                    .clone()
                    .unwrap_or_else(|| crate::data::Dataset::numbered_labels(head.classes())),
                inputs: data.inputs,
                plot: PlotKind::of(run),
                home,
                rows: data.count(),
                given: corpus.source.count(),
                train: corpus.train.len(),
                test: corpus.test.len(),
                undefined: corpus.undefined,
                has_truth: data.truth.is_some() && (head.classes() > 0 || data.inputs == 1),
                notes: settings.table_notes.clone(),
            },
            features: settings.features.iter().map(|(text, _)| text.clone()).collect(),
            scales: corpus.encoder.inputs.clone(),
            target_scale: corpus.encoder.targets[0],
            standardize: settings.standardize,
            test_share: settings.test_share,
            hidden: settings.hidden.clone(),
            off: layers
                .flat_map(|(layer, l)| l.off.iter().map(move |&unit| Neuron { layer, unit }))
                .collect(),
            head,
            init: settings.init,
            tuning: *run.tuning(),
            epochs: settings.epochs,
            batches_per_epoch: run.batches_per_epoch(),
            outputs: heads.iter().map(|head| head.activation).collect(),
            losses: Loss::ALL
                .iter()
                .copied()
                .filter(|loss| *loss == run.tuning().loss || trains(loss))
                .collect(),
            marks: marks.into_iter().map(mark).collect(),
        }
    }
}

/// The best possible rule's accuracy on these rows, where that rule is known.
pub fn best_accuracy(run: &Run, rows: &[u32]) -> Option<f64> {
    let (data, classes) = (&run.corpus.data, run.settings.head.classes());
    let truth = data.truth.as_ref().filter(|_| classes > 0 && !rows.is_empty())?;
    let right = |&&row: &&u32| {
        let (x, y) = data.point(row as usize);
        leaders(classes, |class| truth.score(x, class) as f32).0 == y[0] as usize
    };
    Some(rows.iter().filter(right).count() as f64 / rows.len() as f64)
}
