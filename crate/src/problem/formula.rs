//! Why a formula is refused.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FormulaFault {
    UnknownSymbol,
    UnknownName,
    UnknownInput,
    ExpectedValue,
    ExpectedOperator,
    ExpectedOpening,
    ExpectedClosing,
    ExpectedComma,
    ExpectedRule,
}
