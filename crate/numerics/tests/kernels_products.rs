//! The matrix kernels match plain loops over random shapes.
//!
//! The numbers are small and whole, so every sum is exact in any order.

use neuroline_numerics::kernels::{self, Dense, LANES, Lanes, scalars, scalars_mut, splat};
use neuroline_numerics::random::{Random, Stream};
use rand::RngExt;

/// Placed after each buffer that a kernel writes, to detect a write past the end.
const GUARD: Lanes = splat(-777.0);
const GUARD_LENGTH: usize = 8;

struct Case {
    layer: Dense,
    samples: usize,
    width: usize,
    random: Random,
}

fn cases() -> impl Iterator<Item = Case> {
    (0..1500).map(|seed| {
        let mut random = Stream::Picture.open(seed);
        let mut size = |limits: [usize; 3]| {
            let limit = limits[random.random_range(0..3)];
            random.random_range(1..=limit)
        };
        let layer = Dense { inputs: size([5, 20, 128]), units: size([5, 20, 128]) };
        let samples = size([3, 12, 70]);
        Case { layer, samples, width: samples.div_ceil(LANES), random }
    })
}

impl Case {
    /// `vectors` vectors, which are random where `filled` says and zero elsewhere.
    fn numbers(&mut self, vectors: usize, filled: impl Fn(usize) -> bool) -> Vec<Lanes> {
        let mut all = vec![Lanes::ZERO; vectors];
        for (index, value) in scalars_mut(&mut all).iter_mut().enumerate() {
            *value = if filled(index) { self.random.random_range(-9..=9) as f32 } else { 0.0 };
        }
        all
    }

    fn parameters(&mut self) -> Vec<Lanes> {
        let count = self.layer.parameter_count();
        self.numbers(self.layer.vector_count(), |index| index < count)
    }

    fn matrix(&mut self, rows: usize) -> Vec<Lanes> {
        self.numbers(rows * self.width, |_| true)
    }

    fn deltas(&mut self) -> Vec<Lanes> {
        let (samples, lanes) = (self.samples, self.width * LANES);
        self.numbers(self.layer.units * self.width, |index| index % lanes < samples)
    }

    fn at(&self, matrix: &[Lanes], row: usize, sample: usize) -> f32 {
        scalars(matrix)[row * self.width * LANES + sample]
    }

    fn weight(&self, parameters: &[Lanes], input: usize, unit: usize) -> f32 {
        scalars(parameters)[input * self.layer.units + unit]
    }

    /// Calls `kernel(target, scratch)`, and checks that it wrote nowhere else.
    fn guarded(&self, target: &[Lanes], kernel: impl Fn(&mut [Lanes], &mut [Lanes])) -> Vec<Lanes> {
        let scratch = vec![splat(f32::NAN); self.layer.scratch_count(self.width)];
        let guard = [GUARD; GUARD_LENGTH];
        let [mut written, mut used] = [target, &scratch].map(|part| [part, &guard].concat());
        kernel(&mut written[..target.len()], &mut used[..scratch.len()]);
        assert_eq!(written.split_off(target.len()), guard);
        assert_eq!(used.split_off(scratch.len()), guard);
        written
    }
}

#[test]
fn weighted_sums() {
    for mut case in cases() {
        let Case { layer, samples, .. } = case;
        let (parameters, inputs) = (case.parameters(), case.matrix(layer.inputs));
        let stale = case.matrix(layer.units);
        let sums = case.guarded(&stale, |sums, scratch| {
            kernels::weighted_sums(layer, &parameters, &inputs, sums, scratch, samples);
        });
        for (unit, sample) in pairs(layer.units, samples) {
            let term = |i| case.weight(&parameters, i, unit) * case.at(&inputs, i, sample);
            let bias = case.weight(&parameters, layer.inputs, unit);
            let expected = bias + (0..layer.inputs).map(term).sum::<f32>();
            assert_eq!(case.at(&sums, unit, sample), expected, "{layer:?}, {samples} samples");
        }
    }
}

#[test]
fn a_sample_has_the_same_sums_alone_as_in_a_batch() {
    for mut case in cases().filter(|case| case.width == 1) {
        let layer = case.layer;
        // Sevenths are inexact, so a different order of additions would change the result.
        let parameters: Vec<_> = case.parameters().iter().map(|&w| w / 7.0).collect();
        let (inputs, stale) = (case.matrix(layer.inputs), case.matrix(layer.units));
        let [alone, together] = [1, 4].map(|samples| {
            let sums = case.guarded(&stale, |sums, scratch| {
                kernels::weighted_sums(layer, &parameters, &inputs, sums, scratch, samples);
            });
            (0..layer.units).map(|unit| case.at(&sums, unit, 0)).collect::<Vec<_>>()
        });
        assert_eq!(alone, together, "{layer:?}");
    }
}

#[test]
fn input_gradients() {
    for mut case in cases() {
        let Case { layer, samples, width, .. } = case;
        let (parameters, deltas) = (case.parameters(), case.deltas());
        let stale = case.matrix(layer.inputs);
        let gradients = case.guarded(&stale, |gradients, scratch| {
            kernels::input_gradients(layer, &parameters, &deltas, gradients, scratch, samples);
        });
        for (input, lane) in pairs(layer.inputs, width * LANES) {
            let term = |j| case.weight(&parameters, input, j) * case.at(&deltas, j, lane);
            let expected: f32 = (0..layer.units).map(term).sum();
            assert_eq!(case.at(&gradients, input, lane), expected, "{layer:?}, {samples} samples");
        }
    }
}

#[test]
fn add_outer_products() {
    for mut case in cases() {
        let Case { layer, samples, .. } = case;
        let (inputs, deltas) = (case.matrix(layer.inputs + 1), case.deltas());
        let mut expected = case.parameters();
        let gradient = case.guarded(&expected, |gradient, scratch| {
            kernels::add_outer_products(layer, &inputs, &deltas, gradient, scratch, samples);
        });
        for (index, (input, unit)) in pairs(layer.inputs + 1, layer.units).enumerate() {
            let term = |sample| case.at(&inputs, input, sample) * case.at(&deltas, unit, sample);
            scalars_mut(&mut expected)[index] += (0..samples).map(term).sum::<f32>();
        }
        assert_eq!(gradient, expected, "{layer:?}, {samples} samples");
    }
}

#[test]
fn gather() {
    for mut case in cases() {
        let (vectors_per_row, count) = (case.layer.units.min(9), case.layer.inputs);
        let table = case.numbers(count * vectors_per_row, |_| true);
        let rows: Vec<_> =
            (0..case.samples).map(|_| case.random.random_range(0..count as u32)).collect();
        let stale = case.matrix(vectors_per_row * LANES);
        let matrix = case
            .guarded(&stale, |matrix, _| kernels::gather(&table, vectors_per_row, &rows, matrix));
        for (column, lane) in pairs(vectors_per_row * LANES, case.width * LANES) {
            let row = rows[lane.min(case.samples - 1)] as usize;
            assert_eq!(
                case.at(&matrix, column, lane),
                scalars(&table[row * vectors_per_row..])[column]
            );
        }
    }
}

#[test]
#[should_panic]
fn a_matrix_that_is_too_short_is_refused() {
    let (layer, ones) = (Dense { inputs: 2, units: 3 }, [Lanes::ONE; 8]);
    kernels::weighted_sums(layer, &ones, &ones, &mut [Lanes::ZERO; 5], &mut [], 8);
}

fn pairs(rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}
