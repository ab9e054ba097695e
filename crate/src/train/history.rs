//! The loss of each epoch, in bounded memory.

/// Every epoch up to this one is kept.
const EXACT: u32 = 20_000;
/// After that, epochs are grouped into at most this many stretches.
const STRETCHES: usize = 2048;
const SHORTEST_STRETCH: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub epoch: u32,
    pub loss: f32,
    pub test_loss: Option<f32>,
    pub validation_loss: Option<f32>,
}

/// The epochs with the lowest and the highest loss in a stretch, so that no spike is lost.
#[derive(Clone, Copy)]
struct Stretch {
    low: Entry,
    high: Entry,
}

#[derive(Clone, Default)]
pub struct History {
    exact: Vec<Entry>,
    stretches: Vec<Stretch>,
    /// How often the stretches have doubled in length.
    doublings: u32,
    latest: Option<Entry>,
    /// The last epoch that has been recorded.
    end: u32,
}

impl History {
    pub fn end(&self) -> u32 {
        self.end
    }

    pub fn push(&mut self, entry: Entry) {
        (self.end, self.latest) = (entry.epoch, Some(entry));
        if entry.epoch <= EXACT {
            return self.exact.push(entry);
        }
        self.join(entry);
        if self.stretches.len() > STRETCHES {
            self.doublings += 1;
            self.regroup(u32::MAX);
        }
    }

    /// Forgets the epochs after this one.
    pub fn truncate(&mut self, epoch: u32) {
        if epoch < self.end {
            (self.end, self.latest) = (epoch, None);
            self.exact.truncate(epoch as usize);
            self.doublings = if epoch <= EXACT { 0 } else { self.doublings };
            self.regroup(epoch);
        }
    }

    /// In order of epoch.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let thinned = self.stretches.iter().flat_map(|stretch| stretch.entries());
        let mut last = 0;
        let all = self.exact.iter().copied().chain(thinned).chain(self.latest);
        all.filter(move |entry| std::mem::replace(&mut last, entry.epoch) != entry.epoch)
    }

    fn join(&mut self, entry: Entry) {
        let length = SHORTEST_STRETCH << self.doublings;
        let index = |entry: Entry| (entry.epoch - EXACT - 1) / length;
        match self.stretches.last_mut() {
            Some(Stretch { low, high }) if index(*low) == index(entry) => {
                *low = if entry.loss < low.loss { entry } else { *low };
                *high = if entry.loss > high.loss { entry } else { *high };
            }
            _ => self.stretches.push(Stretch { low: entry, high: entry }),
        }
    }

    fn regroup(&mut self, last_epoch: u32) {
        let kept = std::mem::take(&mut self.stretches).into_iter().flat_map(Stretch::entries);
        kept.filter(|entry| entry.epoch <= last_epoch).for_each(|entry| self.join(entry));
    }
}

impl Stretch {
    fn entries(self) -> [Entry; 2] {
        if self.low.epoch < self.high.epoch { [self.low, self.high] } else { [self.high, self.low] }
    }
}
