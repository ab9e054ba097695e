//! The loss curve, with no more points than a chart can show.

use super::buffers::Floats;
use crate::train::{Entry, History};
use serde::Serialize;
use tsify::Tsify;

/// Up to this many epochs, every one is kept.
const COLUMNS: u32 = 400;

/// The whole timeline, which may run ahead of the present epoch.
#[derive(Clone, Default, Serialize, Tsify)]
pub struct Losses {
    pub epochs: Floats,
    pub train: Floats,
    /// NaN where there was no test set.
    pub test: Floats,
    /// The lowest loss above zero, and the highest.
    pub range: [f32; 2],
}

impl Losses {
    /// Each column of the chart keeps its lowest and highest losses, so that spikes survive.
    pub fn new(history: &History, last_epoch: u32) -> Self {
        let span = last_epoch.max(history.end()).div_ceil(COLUMNS).max(1);
        let mut losses = Self { range: [f32::MAX, 0.0], ..Self::default() };
        let (mut column, mut end) = (Vec::<Entry>::new(), 1);
        for entry in history.entries() {
            if entry.epoch > end {
                losses.add_column(&mut column);
                end = entry.epoch.next_multiple_of(span);
            }
            column.push(entry);
        }
        let latest = column.pop();
        losses.add_column(&mut column);
        losses.add_column(&mut latest.into_iter().collect());
        losses
    }

    fn add_column(&mut self, column: &mut Vec<Entry>) {
        let highest = |value: fn(&Entry) -> f32| {
            (1..column.len())
                .fold(0, |best, i| if value(&column[i]) > value(&column[best]) { i } else { best })
        };
        let kept =
            [highest(|e| e.loss), highest(|e| -e.loss), highest(|e| e.test_loss.unwrap_or(0.0))];
        for (_, entry) in column.drain(..).enumerate().filter(|(index, _)| kept.contains(index)) {
            let test = entry.test_loss.unwrap_or(f32::NAN);
            self.epochs.0.push(entry.epoch as f32);
            self.train.0.push(entry.loss);
            self.test.0.push(test);
            for loss in [entry.loss, test].into_iter().filter(|&loss| loss > 0.0) {
                self.range = [self.range[0].min(loss), self.range[1].max(loss)];
            }
        }
    }
}
