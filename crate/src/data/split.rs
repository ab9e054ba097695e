//! The seeded split into training, test and validation points.

use crate::names::named;
use crate::random::Stream;
use rand::seq::SliceRandom;

named! {
    Subset {
        Train = "train",
        Test = "test",
        Validation = "validation",
    }
}

/// Gives each point's subset. `groups` gives each point's class, and every class gives up the same
/// shares. The last point of a class always stays for training. The test points are taken first,
/// so they are the same with or without a validation set.
pub fn split(groups: &[usize], test_share: f64, validation_share: f64, seed: u64) -> Vec<Subset> {
    let mut members = vec![Vec::new(); groups.iter().max().map_or(0, |last| last + 1)];
    for (row, &group) in groups.iter().enumerate() {
        members[group].push(row);
    }
    let mut random = Stream::Split.open(seed);
    let mut subsets = vec![Subset::Train; groups.len()];
    // Rounding the running total, not each class, keeps the whole at the share asked for.
    let mut seen = 0;
    let mut held_out = [(Subset::Test, test_share, 0), (Subset::Validation, validation_share, 0)];
    for rows in &mut members {
        rows.shuffle(&mut random);
        seen += rows.len();
        let mut left = &rows[..];
        for (subset, share, taken) in &mut held_out {
            let due = (seen as f64 * *share).round() as usize - *taken;
            let (chosen, rest) = left.split_at(due.min(left.len().saturating_sub(1)));
            chosen.iter().for_each(|&row| subsets[row] = *subset);
            (*taken, left) = (*taken + chosen.len(), rest);
        }
    }
    subsets
}
