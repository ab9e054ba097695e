//! What is left of a config once the user's own data is taken out.

use super::Config;

impl Config {
    /// The same settings with none of the user's own points, column names or labels, for places
    /// such as the address bar. None if nothing private is in it.
    pub fn without_private_data(&self) -> Option<Self> {
        if self.data.as_ref().is_some_and(|data| data.kind().is_own()) {
            // What is left must still open, on the usual data.
            return Some(self.clone().without_data());
        }
        let drawn = self.changes.iter().flatten().any(|change| change.update.points.is_some());
        drawn.then(|| {
            let mut config = self.clone();
            config.edit_changes(|update| update.points = None);
            config
        })
    }
}
