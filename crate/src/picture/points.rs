//! The points that a plot shows, and what the network says of each.

use super::buffers::{Bytes, Floats};
use super::grid::Places;
use super::regions::target_range;
use super::window::{PlotKind, Window, share};
use crate::net::Pass;
use crate::random::{Stream, uniform};
use crate::train::{Judge, Run, Survey, Tap};
use serde::Serialize;
use tsify::Tsify;

/// More points than this would hide the regions, and take too long to draw.
const MOST_SHOWN: usize = 2400;

#[derive(Clone, Default, Serialize, Tsify)]
pub struct Dots {
    pub places: Floats,
    /// The class; or, for a value, 0 to 255 across the target's range.
    pub tones: Bytes,
}

#[derive(Clone, Default, Serialize, Tsify)]
pub struct Points {
    pub dots: Dots,
    /// Each point's row in the data.
    pub rows: Floats,
    /// The training points come first.
    pub trained: usize,
}

/// An even sample of the rows, which holds every point that the reader added.
pub struct Sample {
    pub train: Vec<u32>,
    pub test: Vec<u32>,
    pub all: Vec<u32>,
}

/// A number from 0 to 1 that looks random, and is fixed for a row.
fn scatter(row: u32) -> f64 {
    f64::from(row.wrapping_mul(0x9E37_79B9)) / f64::from(u32::MAX)
}

impl Sample {
    pub fn new(run: &Run) -> Self {
        let (corpus, given) = (&run.corpus, run.corpus.source.count());
        let affordable = (60_000_000 / run.network().cost()).clamp(500, MOST_SHOWN);
        let part = affordable as f64 / given.max(1) as f64;
        let pick = |rows: &[u32]| -> Vec<u32> {
            rows.iter()
                .copied()
                .filter(|&row| row as usize >= given || scatter(row) <= part)
                .collect()
        };
        let (train, test) = (pick(&corpus.train), pick(&corpus.test));
        Self { all: [&train[..], &test].concat(), train, test }
    }

    pub fn points(&self, run: &Run, window: Window) -> Points {
        let (corpus, head, kind) = (&run.corpus, run.settings.head, PlotKind::of(run));
        let range = (head.classes() == 0).then(|| target_range(run));
        let mut points = Points { trained: self.train.len(), ..Points::default() };
        for &row in &self.all {
            let (x, y) = corpus.data.point(row as usize);
            points.dots.places.0.extend(match kind {
                PlotKind::Map => window.to_unit(x[0], x[1]),
                PlotKind::Strip => {
                    [share(x[0], window.x), 0.08 + 0.84 * scatter(row.wrapping_mul(row + 7)) as f32]
                }
                PlotKind::Curve => window.to_unit(x[0], y[0]),
            });
            points.dots.tones.0.push(match range {
                Some(range) => (255.0 * share(y[0], range)) as u8,
                None => head.decode(corpus.examples.targets(row as usize)) as u8,
            });
            points.rows.0.push(row as f32);
        }
        points
    }

    /// The predicted class of each point. Empty for a regression.
    pub fn verdicts(&self, run: &Run, pass: &mut Pass, judge: Judge) -> Bytes {
        if judge.head.classes() == 0 {
            return Bytes::default();
        }
        let survey =
            Survey::take(output_sums(run), run.network(), pass, (&run.corpus.examples, &self.all));
        classes(run, &survey, judge)
    }
}

fn output_sums(run: &Run) -> Vec<Tap> {
    Tap::layer(run.network(), run.network().layers.len() - 1, Tap::Sum)
}

fn classes(run: &Run, survey: &Survey, judge: Judge) -> Bytes {
    let sums = survey.all(&output_sums(run));
    Bytes((0..sums[0].len()).map(|i| judge.verdict(|unit| sums[unit][i]).0 as u8).collect())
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

    pub fn dots(&self, run: &Run, pass: &mut Pass, judge: Judge) -> Dots {
        let survey = self.places.survey(run, pass, output_sums(run));
        Dots { places: self.unit.clone(), tones: classes(run, &survey, judge) }
    }
}
