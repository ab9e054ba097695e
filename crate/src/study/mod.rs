//! Many runs: comparisons, and advice.

mod compare;
mod diagnosis;
mod neighbours;
mod remedy;
mod summary;
mod trial;

pub use compare::{Comparison, Sweep};
pub use diagnosis::{Diagnosis, Doctor, Symptom};
pub use summary::{RowSummary, TrialRecord};
pub use trial::{Outcome, Trial};
