//! Many runs: comparisons, and advice. Nothing here decides where a run is trained: each study
//! names the edits to try and is given their outcomes, so one core and many give the same answer.

mod advice;
mod compare;
mod fixes;
mod observation;
mod reports;
mod summary;
mod trend;
mod trial;

pub use advice::{Advice, Case, Step};
pub use compare::{Comparison, Sweep, sweeps_for};
pub use fixes::Fault;
pub use reports::{Diagnosis, compare, diagnose};
pub use summary::{RowSummary, Summary, TrialRecord, Verdict};
pub use trial::{Fit, Outcome, Trial};
