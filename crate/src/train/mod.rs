//! A run: training, its timeline, and what can be said about it.

mod checkpoints;
mod compare;
mod corpus;
mod diagnosis;
mod edits;
mod fuel;
mod history;
mod judge;
mod neighbours;
mod probe;
mod queries;
mod remedy;
mod run;
mod scores;
mod summary;
mod survey;
mod trainer;

pub use compare::{Comparison, Plan, Sweep, Swept};
pub use corpus::Corpus;
pub use diagnosis::{Diagnosis, Doctor, Symptom};
pub use fuel::Fuel;
pub use history::{Entry, History};
pub use judge::{Judge, leaders};
pub use probe::{PointLoss, Probe};
pub use queries::{Line, Metrics, Part, Series, Split};
pub use run::Run;
pub use scores::{Roc, Scorer, Scores};
pub use summary::{Outcome, Summary};
pub use survey::{Survey, Tap};
