//! Each vector function holds the error bound that its documentation states.

use neuroline_numerics::kernels::{self, Lanes, splat};

/// Evenly spaced numbers, and then numbers of every size, within the range.
fn sweep(low: f32, high: f32) -> impl Iterator<Item = f32> {
    const STEPS: u32 = 300_000;
    let span = f64::from(high) - f64::from(low);
    let even = (0..=STEPS).map(move |i| f64::from(low) + span * f64::from(i) / f64::from(STEPS));
    let sizes = (f32::MIN_POSITIVE.to_bits()..f32::MAX.to_bits()).step_by(4099).map(f32::from_bits);
    let all = even.map(|x| x as f32).chain(sizes.flat_map(|x| [x, -x]));
    all.filter(move |x| (low..=high).contains(x))
}

fn at(function: fn(Lanes) -> Lanes, x: f32) -> f32 {
    function(splat(x)).to_array()[0]
}

/// `bound(x, the true value)` is the largest error allowed.
#[track_caller]
fn holds(
    function: fn(Lanes) -> Lanes,
    truth: fn(f64) -> f64,
    [low, high]: [f32; 2],
    bound: fn(f64, f64) -> f64,
) {
    let (mut worst, mut place) = (0.0, 0.0);
    for x in sweep(low, high) {
        let (found, exact) = (f64::from(at(function, x)), truth(x.into()));
        assert!(found.is_finite(), "{found} at {x}");
        let share = (found - exact).abs() / bound(x.into(), exact);
        if share > worst {
            (worst, place) = (share, x);
        }
    }
    assert!(worst <= 1.0, "{worst} times the bound at {place}");
}

const EVERYWHERE: [f32; 2] = [f32::MIN, f32::MAX];

#[test]
fn exp() {
    holds(kernels::exp, f64::exp, [-80.0, 80.0], |x, y| (3e-7 + 8e-8 * x.abs()) * y);
    assert_eq!(at(kernels::exp, 0.0), 1.0);
    for x in sweep(f32::MIN, -80.0) {
        assert!((1e-35..2e-35).contains(&at(kernels::exp, x)), "at {x}");
    }
}

#[test]
fn sigmoid() {
    let truth = |x: f64| 1.0 / (1.0 + (-x).exp());
    holds(kernels::sigmoid, truth, [-20.0, 20.0], |_, _| 3e-7);
    holds(kernels::sigmoid, truth, EVERYWHERE, |_, _| 3e-7);
    holds(kernels::sigmoid, truth, [-80.0, 20.0], |x, y| (8e-7 + 8e-8 * x.abs()) * y);
    assert_eq!(at(kernels::sigmoid, 0.0), 0.5);
    assert!(sweep(-200.0, 200.0).all(|x| (0.0..=1.0).contains(&at(kernels::sigmoid, x))));
}

#[test]
fn ln() {
    holds(kernels::ln, f64::ln, [0.5, 2.0], |_, y| 3e-7 * y.abs());
    holds(kernels::ln, f64::ln, [f32::MIN_POSITIVE, f32::MAX], |_, y| 3e-7 * y.abs());
    assert_eq!(at(kernels::ln, 1.0), 0.0);
}

#[test]
fn tanh() {
    holds(kernels::tanh, f64::tanh, [-10.0, 10.0], |_, y| 5e-7 * y.abs());
    holds(kernels::tanh, f64::tanh, EVERYWHERE, |_, y| 5e-7 * y.abs());
    assert!(sweep(-10.0, 10.0).all(|x| at(kernels::tanh, x).abs() <= 1.0));
    for x in sweep(8.01, f32::MAX).chain(sweep(8.01, 9.0)) {
        assert_eq!([at(kernels::tanh, -x), at(kernels::tanh, x)], [-1.0, 1.0], "at {x}");
    }
}

#[test]
fn sin_and_cos() {
    for range in [[-10.0, 10.0], [-10_000.0, 10_000.0]] {
        holds(kernels::sin, f64::sin, range, |_, _| 3e-7);
        holds(kernels::cos, f64::cos, range, |_, _| 3e-7);
    }
    for x in sweep(f32::MIN, f32::MAX) {
        assert!(at(kernels::sin, x).abs() <= 1.0 && at(kernels::cos, x).abs() <= 1.0, "at {x}");
    }
}

#[test]
fn the_normal_distribution() {
    use std::f64::consts::{SQRT_2, TAU};
    for range in [[-8.0, 8.0], EVERYWHERE] {
        holds(kernels::normal_cdf, |x| 0.5 * libm::erfc(-x / SQRT_2), range, |_, _| 3e-7);
        holds(kernels::normal_pdf, |x| (-x * x / 2.0).exp() / TAU.sqrt(), range, |_, _| 2e-7);
    }
}

#[test]
fn sign_is_zero_at_zero() {
    let signs = kernels::sign(Lanes::from([-3.0, -0.0, 0.0, 1e-30]));
    assert_eq!(signs.to_array(), [-1.0, 0.0, 0.0, 1.0]);
}

#[test]
fn only_tiny_numbers_are_flushed() {
    let mut values = [Lanes::from([1e-40, -1e-31, -1e-29, 2.0])];
    kernels::flush_tiny(&mut values);
    assert_eq!(values[0].to_array(), [0.0, 0.0, -1e-29, 2.0]);
}
