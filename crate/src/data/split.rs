//! The seeded split into training and test points.

use crate::random::Stream;
use rand::seq::SliceRandom;

/// Says for each point whether it is held out for testing. `groups` gives each point's class, and
/// every class gives up the same share. The last point of a class always stays for training.
pub fn split(groups: &[usize], test_share: f64, seed: u64) -> Vec<bool> {
    let mut members = vec![Vec::new(); groups.iter().max().map_or(0, |last| last + 1)];
    for (row, &group) in groups.iter().enumerate() {
        members[group].push(row);
    }
    let mut random = Stream::Split.open(seed);
    let mut held_out = vec![false; groups.len()];
    // Rounding the running total, not each class, keeps the whole at the share asked for.
    let (mut seen, mut taken) = (0, 0);
    for rows in &mut members {
        rows.shuffle(&mut random);
        seen += rows.len();
        let due = (seen as f64 * test_share).round() as usize - taken;
        let count = due.min(rows.len().saturating_sub(1));
        rows[..count].iter().for_each(|&row| held_out[row] = true);
        taken += count;
    }
    held_out
}
