//! The reader's own points, which stay out of places such as the address bar.

use super::points::edits_points;
use super::{DataChoice, DataKind, Experiment, Source};
use crate::data::Cloud;
use std::hash::{DefaultHasher, Hash, Hasher};

impl Experiment {
    pub fn has_own_source(&self) -> bool {
        let blank = [DataChoice::Drawing, DataChoice::Curve].map(DataChoice::settings);
        let (data, source) = (&self.data.points, &self.data.source);
        let is_named = data.labels.iter().flatten().enumerate().any(|(i, l)| *l != i.to_string())
            || blank.iter().all(|sheet| sheet.columns.as_ref() != Some(&data.names));
        source.kind().is_own() && (!source.is_sheet() || is_named)
    }

    /// The same settings with none of the reader's own points, column names or labels. Their data
    /// gives way to the usual data. None if nothing in it is private.
    pub fn without_private_data(&self) -> Option<Self> {
        if self.has_own_source() {
            let mut plain = self.clone();
            // Weights that were fitted to the points would say something of them.
            plain.model.weights = None;
            plain.remove_from_changes(super::restart::BY_HAND);
            let usual = plain.edited(&DataChoice::Kind(DataKind::Cloud(Cloud::Circle)).settings());
            return Some(usual.expect("the usual data suits any network").0);
        }
        self.changes.iter().any(edits_points).then(|| self.without_point_edits())
    }

    /// A number that changes when the reader's own points do, and not with any other setting.
    pub fn own_points_digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        if let Source::Points { .. } | Source::Arrays { .. } = self.data.source {
            let data = &self.data.points;
            (&data.names, &data.labels).hash(&mut hasher);
            data.rows.iter().for_each(|value| value.to_bits().hash(&mut hasher));
        }
        for edit in self.point_edits(0) {
            edit.id.hash(&mut hasher);
            edit.values.iter().for_each(|value| value.to_bits().hash(&mut hasher));
        }
        hasher.finish()
    }
}
