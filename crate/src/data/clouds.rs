//! The generated datasets. Links depend on every point, so a cloud never changes once released.

use super::{Dataset, Formula, Truth, sample_formula};
use crate::names::named;
use crate::problem::owned;
use crate::random::{Random, Stream, normal, uniform};
use libm::{atan2, cos, hypot, sin};
use ndarray::Array2;
use std::f64::consts::{FRAC_PI_4, PI, TAU};

named! {
    #[derive(tsify::Tsify)]
    Cloud {
        Circle = "circle",
        Xor = "xor",
        Spiral = "spiral",
        Moons = "moons",
        Checkerboard = "checkerboard",
        Blobs = "blobs",
        Rings = "rings",
        Tumour = "tumour",
        Disc = "disc",
        Plane = "plane",
        Bumps = "bumps",
        Line = "line",
        Parabola = "parabola",
        Sine = "sine",
        Step = "step",
        AndGate = "and_gate",
        OrGate = "or_gate",
        XorGate = "xor_gate",
    }
}

/// How much to generate, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    pub points: usize,
    /// From 0 to 1.
    pub noise: f64,
    pub classes: usize,
    /// Of each input, where the points come from a formula.
    pub range: [f64; 2],
}

impl Default for Sampling {
    fn default() -> Self {
        Self { points: 400, noise: 0.0, classes: 2, range: [-3.0, 3.0] }
    }
}

const TUMOUR_CENTRES: [[f64; 2]; 2] = [[1.33, 0.72], [4.33, 3.72]];

impl Cloud {
    /// The formula behind a cloud that is simply one sampled over a range.
    pub fn formula(self) -> Option<&'static str> {
        Some(match self {
            Self::Xor => "x1 x2 < 0",
            Self::Checkerboard => "sin(2pi x1/3) sin(2pi x2/3) < 0",
            Self::Plane => "(x1 + 2 x2) / 4",
            Self::Bumps => "exp(-(x1-1.3)^2/2 - (x2-1)^2/2) - exp(-(x1+1.3)^2/2 - (x2+1)^2/2)",
            Self::Line => "6x - 4",
            Self::Parabola => "x^2 - 1",
            Self::Sine => "sin(2x)",
            Self::Step => "sign(x)",
            _ => return None,
        })
    }

    /// A logic gate's answers to (0, 0), (0, 1), (1, 0) and (1, 1), which are its only points.
    pub fn truth_table(self) -> Option<[u8; 4]> {
        match self {
            Self::AndGate => Some([0, 0, 0, 1]),
            Self::OrGate => Some([0, 1, 1, 1]),
            Self::XorGate => Some([0, 1, 1, 0]),
            _ => None,
        }
    }

    pub fn takes_classes(self) -> bool {
        matches!(self, Self::Spiral | Self::Blobs)
    }

    pub fn usual_sampling(self) -> Sampling {
        let (points, noise) = match self {
            Self::Tumour => (1100, 0.0),
            Self::Disc => (512, 0.0),
            Self::Checkerboard => (800, 0.0),
            Self::Circle | Self::Xor | Self::Rings => (400, 0.0),
            Self::Spiral | Self::Moons | Self::Blobs | Self::Plane | Self::Bumps => (400, 0.1),
            Self::Line | Self::Parabola | Self::Sine | Self::Step => (200, 0.1),
            Self::AndGate | Self::OrGate | Self::XorGate => (4, 0.0),
        };
        Sampling { points, noise, ..Sampling::default() }
    }

    pub fn generate(self, sampling: Sampling, seed: u64) -> Dataset {
        if let Some(answers) = self.truth_table() {
            let cell =
                |(i, column): (usize, usize)| [i as u8 / 2, i as u8 % 2, answers[i]][column].into();
            let labels = Some(Dataset::numbered_labels(2));
            return Dataset::new(Array2::from_shape_fn((4, 3), cell), 2, labels);
        }
        if let Some(text) = self.formula() {
            let Ok(formula) = Formula::parse(text, 2) else {
                unreachable!("a cloud's own formula")
            };
            return sample_formula(formula, sampling, seed);
        }
        // Noise has its own stream, so that more of it moves the same points further.
        let (mut places, mut noises) = (Stream::Points.open(seed), Stream::Noise.open(seed));
        let mut rows = Array2::zeros((sampling.points, 3));
        for (i, mut row) in rows.rows_mut().into_iter().enumerate() {
            let noise = [(); 2].map(|()| sampling.noise * normal(&mut noises));
            let ([x, y], class) = self.point(i, sampling, &mut places, noise);
            (row[0], row[1], row[2]) = (x, y, class as f64);
        }
        let labels = match self {
            Self::Rings => owned(&["-1", "+1"]),
            Self::Tumour => owned(&["benign", "malignant"]),
            _ => Dataset::numbered_labels(sampling.classes),
        };
        // Noise bends the best boundary of the other two into a curve with no simple formula.
        let known = sampling.noise == 0.0 || !matches!(self, Self::Moons | Self::Rings);
        let truth = known.then_some(Truth::Cloud { cloud: self, classes: sampling.classes });
        Dataset { truth, ..Dataset::new(rows, 2, Some(labels)) }
    }

    fn point(
        self,
        i: usize,
        sampling: Sampling,
        random: &mut Random,
        noise: [f64; 2],
    ) -> ([f64; 2], usize) {
        let (class, classes) = (i % sampling.classes, sampling.classes);
        let [u, v] = [(); 2].map(|()| uniform(random, 0.0, 1.0));
        let mut gaussian = |[x, y]: [f64; 2], spread: f64| {
            [x + spread * normal(random), y + spread * normal(random)]
        };
        let place = match self {
            Self::Circle => polar([1.85, 0.15][class] + u + noise[0], TAU * v),
            Self::Spiral => {
                let radius = 0.2 + 2.8 * u;
                polar(radius, arm_angle(radius, class, classes) + TAU * noise[0] / classes as f64)
            }
            Self::Moons => {
                let ([x, y], side) = (polar(2.0, PI * u), [1.0, -1.0][class]);
                [side * (x - 1.0) + 2.0 * noise[0], side * (y - 0.5) + 2.0 * noise[1]]
            }
            Self::Blobs => {
                let gap = 4.0 * sin(PI / classes as f64);
                gaussian(blob_centre(class, classes), gap * (0.12 + 0.5 * sampling.noise))
            }
            Self::Rings => {
                // Uniform by area: from radius 1 to 3, or from 0 to 2.
                polar([1.0 + 8.0 * u, 4.0 * u][class].sqrt() + noise[0], TAU * v)
            }
            Self::Tumour => {
                // Sorted by class, as in the tutorial.
                let class = usize::from(2 * i >= sampling.points);
                return (gaussian(TUMOUR_CENTRES[class], 1.0 + 2.0 * sampling.noise), class);
            }
            Self::Disc => {
                let [x, y] = gaussian([0.0; 2], 1.0);
                return ([x, y], usize::from(hypot(x, y) + noise[0] < 1.0));
            }
            _ => unreachable!("a cloud has either a formula or an arm here"),
        };
        (place, class)
    }

    /// A score that is highest for the class that the best possible rule would answer.
    pub(super) fn best_score(self, [x, y]: [f64; 2], class: usize, classes: usize) -> f64 {
        let radius = hypot(x, y);
        let inside = |edge: f64| class as f64 * (edge - radius);
        let near = |[cx, cy]: [f64; 2]| -hypot(x - cx, y - cy);
        match self {
            Self::Circle => inside(1.5),
            Self::Rings => inside(2.0),
            Self::Spiral => cos(atan2(y, x) - arm_angle(radius, class, classes)),
            Self::Blobs => near(blob_centre(class, classes)),
            Self::Tumour => near(TUMOUR_CENTRES[class]),
            Self::Moons => {
                // The distance to this class's half circle, or to its nearer end.
                let side = [1.0, -1.0][class];
                let (x, y) = (side * x + 1.0, side * y + 0.5);
                -if y >= 0.0 { (hypot(x, y) - 2.0).abs() } else { hypot(x.abs() - 2.0, y) }
            }
            Self::Disc => inside(1.0),
            _ => f64::NAN,
        }
    }
}

fn polar(radius: f64, angle: f64) -> [f64; 2] {
    [radius * cos(angle), radius * sin(angle)]
}

/// More arms turn less, so that the gaps between them stay about as wide.
fn arm_angle(radius: f64, class: usize, classes: usize) -> f64 {
    TAU * (radius + class as f64) / classes as f64
}

fn blob_centre(class: usize, classes: usize) -> [f64; 2] {
    polar(2.0, PI + FRAC_PI_4 + TAU * class as f64 / classes as f64)
}
