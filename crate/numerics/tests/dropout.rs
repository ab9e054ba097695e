//! Dropout's masks behave as independent coins. gradients.rs checks what the passes do with them.

use neuroline_numerics::kernels::{LANES, Lanes, scalars};
use neuroline_numerics::net::Dropout;

const ROWS: usize = 400;
const UNITS: usize = 128;

/// `[unit][row]`
fn mask(share: f64, seed: u64, epoch: u32, layer: usize) -> Vec<f32> {
    let rows: Vec<_> = (0..ROWS as u32).collect();
    let mut mask = vec![Lanes::ZERO; UNITS * ROWS / LANES];
    Dropout::new(share, seed, epoch).unwrap().write_mask(layer, &rows, &mut mask);
    scalars(&mask).to_vec()
}

/// In standard deviations: how far this many hits in these trials lie from what chance gives.
fn surprise(hits: usize, trials: usize, chance: f64) -> f64 {
    let expected = trials as f64 * chance;
    (hits as f64 - expected) / (expected * (1.0 - chance)).sqrt()
}

fn dropped<'a>(factors: impl IntoIterator<Item = &'a f32>) -> usize {
    factors.into_iter().filter(|&&factor| factor == 0.0).count()
}

#[test]
fn the_share_asked_for_is_dropped_and_the_rest_make_up_for_it() {
    assert!(Dropout::new(0.0, 1, 0).is_none());
    for share in [0.01, 0.2, 0.5, 0.99] {
        let mask = mask(share, 1, 0, 0);
        assert!(surprise(dropped(&mask), mask.len(), share).abs() < 4.0, "{share}");
        let mut survivors = mask.iter().filter(|&&factor| factor != 0.0);
        assert!(survivors.all(|&factor| (f64::from(factor) * (1.0 - share) - 1.0).abs() < 1e-5));
    }
}

#[test]
fn rows_and_neurons_vary_in_their_counts_as_much_as_chance_would() {
    let mask = mask(0.3, 1, 0, 0);
    let of_unit = |unit| surprise(dropped(&mask[unit * ROWS..][..ROWS]), ROWS, 0.3);
    let of_row = |row| surprise(dropped(mask[row..].iter().step_by(ROWS)), UNITS, 0.3);
    for surprises in [(0..UNITS).map(of_unit).collect::<Vec<_>>(), (0..ROWS).map(of_row).collect()]
    {
        let count = surprises.len() as f64;
        let variance = surprises.iter().map(|each| each * each).sum::<f64>() / count;
        assert!((variance - 1.0).abs() < 4.0 * (2.0 / count).sqrt(), "{variance}");
    }
}

#[test]
fn no_mask_says_anything_of_another() {
    let first = mask(0.5, 1, 0, 0);
    let mut others = vec![("seed", mask(0.5, 2, 0, 0))];
    for step in [1, 2, 3, 4, 7] {
        others.push(("epoch", mask(0.5, 1, step as u32, 0)));
        others.push(("layer", mask(0.5, 1, 0, step)));
        others.push(("row", first[step..].to_vec()));
        others.push(("neuron", first[step * ROWS..].to_vec()));
    }
    for (next, other) in others {
        let agreements = first.iter().zip(&other).filter(|(a, b)| a == b).count();
        assert!(surprise(agreements, other.len(), 0.5).abs() < 4.0, "another {next}");
    }
}
