//! One run: training, its timeline, and what can be measured of it.

mod activations;
mod budget;
mod changes;
mod checkpoints;
mod classifier;
mod curve;
mod early_stop;
mod editing;
mod epoch_end;
mod gradient;
mod history;
mod next_step;
mod probe;
mod queries;
mod run;
mod scores;
mod seeking;
mod trace;
mod trainer;
mod training_data;

pub use activations::{Activations, Signal};
pub use budget::{Budget, LossMeter};
pub use classifier::{Classifier, leaders};
pub use curve::CurvePoint;
pub use early_stop::EarlyStop;
pub use editing::Edited;
pub use gradient::{Batch, GradientMeter, step_cost};
pub use history::{Entry, History};
pub use next_step::{NextStep, Update};
pub use probe::Probe;
pub use queries::{Line, Metrics, Part, Series, Split};
pub use run::Run;
pub use scores::{Roc, Scorer, Scores};
pub use trace::{LayerTrace, Target, Trace, TraceReport};
pub use training_data::{TrainingData, even_sample};
