//! What a comparison varies.

use super::formats::Word;
use crate::names::named;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

named! {
    #[derive(Tsify)]
    Swept {
        Rate = "rate",
        Width = "width",
        Depth = "depth",
        Activation = "activation",
        Optimizer = "optimizer",
        L1 = "l1",
        L2 = "l2",
        Dropout = "dropout",
        Schedule = "schedule",
        Patience = "patience",
        Batch = "batch",
        Epochs = "epochs",
        Momentum = "momentum",
        Rho = "rho",
        Beta1 = "beta1",
        Beta2 = "beta2",
        Epsilon = "epsilon",
        WeightDecay = "weight-decay",
        Accumulator = "accumulator",
        Noise = "noise",
        Points = "points",
    }
}

impl Word for Swept {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// Sets of starting weights for each value: 30, or 5 in a sweep.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub starts: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub sweep: Option<Swept>,
    /// The values of the swept setting, as a link writes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "(string | number)[]")]
    pub values: Option<Vec<String>>,
    /// The first start's seed, unless it is the run's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub seed: Option<f64>,
    /// The layers that a sweep of depth gives to a network that has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub width: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub activation: Option<crate::net::Activation>,
}

impl Plan {
    pub fn starts(&self) -> f64 {
        self.starts.unwrap_or(if self.sweep.is_some() { 5.0 } else { 30.0 })
    }
}
