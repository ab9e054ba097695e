//! One run: training, its timeline, and what can be measured of it.

mod activations;
mod budget;
mod checkpoints;
mod classifier;
mod curve;
mod editing;
mod history;
mod probe;
mod queries;
mod run;
mod scores;
mod trainer;
mod training_data;

pub use activations::{Activations, Signal};
pub use budget::Budget;
pub use classifier::{Classifier, leaders};
pub use curve::CurvePoint;
pub use editing::Edited;
pub use history::{Entry, History};
pub use probe::{PointLoss, Probe};
pub use queries::{Line, Metrics, Part, Series, Split};
pub use run::Run;
pub use scores::{Roc, Scorer, Scores};
pub use trainer::step_cost;
pub use training_data::TrainingData;
