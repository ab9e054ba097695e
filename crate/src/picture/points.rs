//! The points that a plot shows, and what the network says of each.

use super::buffers::{Bytes, Floats};
use super::grid::Places;
use super::regions::target_range;
use super::truth;
use super::view::{Cache, Context, Version, View};
use super::window::{PlotKind, Window, share};
use crate::net::Pass;
use crate::random::{Stream, uniform};
use crate::train::{Activations, Run, Signal};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// More points than this would hide the regions, and take too long to draw.
const MOST_SHOWN: usize = 2400;

#[derive(Clone, Default, Serialize, Tsify)]
pub struct Dots {
    pub places: Floats,
    /// The class; or, for a value, 0 to 255 across the target's range.
    pub tones: Bytes,
}

#[derive(PartialEq, Deserialize, Tsify)]
pub struct PointsRequest {
    /// Unless it is the data's own.
    #[tsify(optional)]
    pub window: Option<Window>,
    /// The best possible boundary, and its accuracy.
    pub best: bool,
}

/// The part of the plot that does not move with the weights.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Points {
    pub dots: Dots,
    /// Each point's row in the data.
    pub rows: Floats,
    /// The training points come first, then the test points, and last the validation points.
    pub trained: usize,
    pub tested: usize,
    /// Points that were drawn at a later epoch, and join the training there.
    pub later: Dots,
    /// The true curve, or the best possible boundary.
    pub truth: Floats,
    /// The best possible rule's, on the training, the test and the validation points.
    pub best_accuracy: [Option<f64>; 3],
}

#[derive(Default)]
pub struct PointsView {
    best_accuracy: Cache<u32, [Option<f64>; 3]>,
}

impl View for PointsView {
    type Request = PointsRequest;
    type Picture = Points;

    fn version(run: &Run) -> Version {
        [run.data.version, run.updates, 0]
    }

    fn draw(
        &mut self,
        request: &PointsRequest,
        Context { run, sample, home, .. }: &mut Context,
    ) -> Points {
        let (data, window) = (&run.data, request.window.unwrap_or(*home));
        let ahead = run.points_ahead();
        let later = &mut ahead.iter().filter(|edit| !edit.values.is_empty()).map(|edit| {
            let (x, y) = edit.values.split_at(data.points.inputs);
            (edit.id as u32, (x, y), y[0] as usize)
        });
        let best = || data.rows().map(|rows| truth::best_accuracy(run, rows));
        let with_truth = request.best || PlotKind::of(run) == PlotKind::Curve;
        Points {
            dots: dots_of(run, window, &sample.all),
            rows: Floats(sample.all.iter().map(|&row| row as f32).collect()),
            trained: sample.train.len(),
            tested: sample.test.len(),
            later: dots(run, window, later),
            truth: if with_truth { truth::path(run, window) } else { Floats::default() },
            best_accuracy: if request.best {
                *self.best_accuracy.get(data.version, best)
            } else {
                [None; 3]
            },
        }
    }
}

/// A row, its inputs and targets, and its class.
type Point<'a> = (u32, (&'a [f64], &'a [f64]), usize);

pub fn dots_of(run: &Run, window: Window, rows: &[u32]) -> Dots {
    let point = |&row: &u32| {
        let class = run.experiment.model.output.decode(run.data.examples.targets(row as usize));
        (row, run.data.points.point(row as usize), class)
    };
    dots(run, window, &mut rows.iter().map(point))
}

fn dots<'a>(run: &Run, window: Window, points: &mut dyn Iterator<Item = Point<'a>>) -> Dots {
    let range = (run.experiment.model.output.classes() == 0).then(|| target_range(run));
    let (kind, mut dots) = (PlotKind::of(run), Dots::default());
    for (row, (x, y), class) in points {
        dots.places.0.extend(match kind {
            PlotKind::Map => window.to_unit(x[0], x[1]),
            PlotKind::Strip => {
                [share(x[0], window.x), 0.08 + 0.84 * scatter(row.wrapping_mul(row + 7)) as f32]
            }
            PlotKind::Curve => window.to_unit(x[0], y[0]),
        });
        dots.tones.0.push(range.map_or(class as u8, |range| (255.0 * share(y[0], range)) as u8));
    }
    dots
}

/// An even sample of the rows, which holds every point that the reader added.
pub struct Sample {
    pub train: Vec<u32>,
    pub test: Vec<u32>,
    pub validation: Vec<u32>,
    pub all: Vec<u32>,
}

/// A number from 0 to 1 that looks random, and is fixed for a row.
fn scatter(row: u32) -> f64 {
    f64::from(row.wrapping_mul(0x9E37_79B9)) / f64::from(u32::MAX)
}

impl Sample {
    pub fn new(run: &Run) -> Self {
        let (prepared, given) = (&run.data, run.data.original.count());
        let affordable = (60_000_000 / run.network().cost()).clamp(500, MOST_SHOWN);
        let part = affordable as f64 / given.max(1) as f64;
        let pick = |rows: &[u32]| -> Vec<u32> {
            rows.iter()
                .copied()
                .filter(|&row| row as usize >= given || scatter(row) <= part)
                .collect()
        };
        let [train, test, validation] = prepared.rows().map(pick);
        Self { all: [&train[..], &test, &validation].concat(), train, test, validation }
    }

    pub fn rows(&self) -> [&[u32]; 3] {
        [&self.train, &self.test, &self.validation]
    }

    /// The predicted class of each point.
    pub fn predicted(&self, run: &Run, pass: &mut Pass) -> Bytes {
        let points = (&run.data.examples, &self.all[..]);
        classes(run, &Activations::take(output_sums(run), run.network(), pass, points))
    }
}

fn output_sums(run: &Run) -> Vec<Signal> {
    Signal::layer(run.network(), run.network().layers.len() - 1, Signal::Sum)
}

fn classes(run: &Run, activations: &Activations) -> Bytes {
    let (sums, classifier) = (activations.all(&output_sums(run)), run.classifier());
    Bytes((0..sums[0].len()).map(|i| classifier.classify(|unit| sums[unit][i]).0 as u8).collect())
}

/// New random points, to be coloured by prediction.
pub struct Sprinkles {
    unit: Floats,
    places: Places,
}

impl Sprinkles {
    pub fn new(run: &Run, window: Window) -> Self {
        let mut random = Stream::Picture.open(0);
        let count = (40_000_000 / run.network().cost()).clamp(400, 2000);
        let mut unit: Vec<_> =
            (0..count).map(|_| [(); 2].map(|()| uniform(&mut random, 0.0, 1.0))).collect();
        let mut defined = Places::new(run, window, count, &|i| unit[i]).defined.into_iter();
        unit.retain(|_| defined.next() == Some(true));
        let places = Places::new(run, window, unit.len(), &|i| unit[i]);
        Self { unit: Floats(unit.iter().flatten().map(|&value| value as f32).collect()), places }
    }

    pub fn dots(&self, run: &Run, pass: &mut Pass) -> Dots {
        let activations = self.places.activations(run, pass, output_sums(run));
        Dots { places: self.unit.clone(), tones: classes(run, &activations) }
    }
}
