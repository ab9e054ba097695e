//! A run's points: edited, split, and encoded for the network.

use crate::data::{Dataset, Encoder, Subset, split};
use crate::experiment::{Change, Data, Encoding, Experiment, OutputLayer, PointEdit, Position};
use crate::limits::MAGNITUDE;
use crate::net::Examples;
use ndarray::Array2;
use std::rc::Rc;

#[derive(Clone)]
pub struct TrainingData {
    /// As generated or given, before any edit.
    pub original: Rc<Dataset>,
    /// With the edits so far. An erased point keeps its row, so that rows can serve as ids.
    pub points: Rc<Dataset>,
    erased: Vec<bool>,
    subsets: Vec<Subset>,
    pub encoder: Encoder,
    /// Every row, in the network's units.
    pub examples: Examples,
    pub train: Vec<u32>,
    pub test: Vec<u32>,
    pub validation: Vec<u32>,
    /// Points that are left out because a formula or a feature has no value there.
    pub undefined: usize,
    /// Goes up whenever any of this changes.
    pub version: u32,
}

impl TrainingData {
    pub fn new(experiment: &Experiment) -> Self {
        let source = experiment.data.points.clone();
        let class = |row| class_of(&source, experiment.model.output, row);
        let classes: Vec<_> = (0..source.count()).map(class).collect();
        let features =
            experiment.data.features.iter().map(|(_, formula)| formula.clone()).collect();
        let Data { test_share, validation_share, seed, .. } = experiment.data;
        let mut prepared = Self {
            erased: vec![false; source.count()],
            subsets: split(&classes, test_share, validation_share, seed),
            encoder: Encoder::unscaled(features, experiment.model.output.units),
            examples: Examples::new(0, 0, 0, &mut |_, _, _| {}),
            train: Vec::new(),
            test: Vec::new(),
            validation: Vec::new(),
            undefined: 0,
            version: 0,
            points: source.clone(),
            original: source,
        };
        prepared.prepare(experiment, true);
        prepared
    }

    /// The scaling follows the points until training starts, and is fixed from then on.
    /// Preparing takes a pass over every point, so it is done once for all of these changes.
    pub fn edit(&mut self, changes: &[Change], experiment: &Experiment) {
        changes.iter().filter_map(|c| c.settings.point_edits.as_ref()).for_each(|p| self.write(p));
        self.prepare(experiment, changes.iter().all(|change| change.at == Position::START));
    }

    /// Goes back to the source, and makes the edits among these changes.
    pub fn rebuild(&mut self, changes: &[Change], experiment: &Experiment) {
        self.points = self.original.clone();
        self.erased = vec![false; self.original.count()];
        let (first, later) = changes.split_at(changes.partition_point(|c| c.at == Position::START));
        self.edit(first, experiment);
        if !later.is_empty() {
            self.edit(later, experiment);
        }
    }

    /// Whether, having been prepared for `own`, it is just as `other` would prepare it.
    pub fn is_prepared_for(&self, own: &Experiment, other: &Experiment) -> bool {
        let how = |Experiment { data, model, .. }: &Experiment| {
            (data.seed, data.test_share, data.validation_share, data.standardize, model.output)
        };
        Rc::ptr_eq(&self.points, &other.data.points)
            && how(own) == how(other)
            && own.data.features == other.data.features
    }

    /// The training, the test and the validation rows.
    pub fn rows(&self) -> [&[u32]; 3] {
        [&self.train, &self.test, &self.validation]
    }

    /// A point that the reader adds is for training.
    pub fn subset_of(&self, row: usize) -> Subset {
        self.subsets.get(row).copied().unwrap_or(Subset::Train)
    }

    pub fn holds(&self, row: usize) -> bool {
        self.rows()[self.subset_of(row) as usize].binary_search(&(row as u32)).is_ok()
    }

    fn write(&mut self, edits: &[PointEdit]) {
        let rows = &mut Rc::make_mut(&mut self.points).rows;
        let columns = rows.ncols();
        let (mut all, _) = std::mem::take(rows).into_raw_vec_and_offset();
        for PointEdit { id, values } in edits {
            if *id == self.erased.len() {
                all.resize(all.len() + columns, 0.0);
                self.erased.push(false);
            }
            self.erased[*id] = values.is_empty();
            all[id * columns..][..values.len()].copy_from_slice(values);
        }
        *rows = Array2::from_shape_vec((self.erased.len(), columns), all).expect("whole rows");
    }

    fn prepare(&mut self, experiment: &Experiment, refit: bool) {
        let (data, output) = (self.points.clone(), experiment.model.output);
        let mut subsets: [Vec<u32>; 3] = Default::default();
        self.undefined = data.undefined;
        for row in (0..data.count()).filter(|&row| !self.erased[row]) {
            match self.encoder.is_defined_at(data.point(row).0) {
                true => subsets[self.subset_of(row) as usize].push(row as u32),
                false => self.undefined += 1,
            }
        }
        [self.train, self.test, self.validation] = subsets;
        if refit && experiment.data.standardize {
            self.encoder.fit(&data, &self.train, experiment.scales_targets());
        }
        let encoder = &self.encoder;
        self.examples = Examples::new(
            data.count(),
            encoder.features.len(),
            output.units,
            &mut |row, inputs, targets| {
                let (x, y) = data.point(row);
                encoder.encode(x, inputs);
                if data.labels.is_some() {
                    return output.encode(y[0] as usize, targets);
                }
                for ((target, &y), scale) in targets.iter_mut().zip(y).zip(&encoder.targets) {
                    *target = scale.apply(y).clamp(-MAGNITUDE, MAGNITUDE) as f32;
                }
            },
        );
        self.version += 1;
    }

    /// Any points at all, ready for the network, and whether every feature has a value at each.
    /// `place(index, x)` writes a point in the data's own units.
    pub fn encode(
        &self,
        count: usize,
        place: &mut dyn FnMut(usize, &mut [f64]),
    ) -> (Examples, Vec<bool>) {
        let (mut x, mut defined) = (vec![0.0; self.points.inputs], Vec::with_capacity(count));
        let (inputs, outputs) = (self.encoder.features.len(), self.encoder.targets.len());
        let examples = Examples::new(count, inputs, outputs, &mut |index, inputs, _| {
            place(index, &mut x);
            defined.push(self.encoder.encode(&x, inputs));
        });
        (examples, defined)
    }
}

/// At most this many of the rows. The stride is odd, since generated classes alternate.
pub fn even_sample(rows: &[u32], most: usize) -> Vec<u32> {
    rows.iter().copied().step_by(rows.len().div_ceil(most) | 1).collect()
}

fn class_of(data: &Dataset, output: OutputLayer, row: usize) -> usize {
    let targets = data.point(row).1;
    match (&data.labels, output.encoding) {
        (Some(_), _) => targets[0] as usize,
        (None, Encoding::Values) => 0,
        (None, _) => output.decode(&targets.iter().map(|&y| y as f32).collect::<Vec<_>>()),
    }
}
