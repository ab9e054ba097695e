pub mod table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Classification,
    Regression,
}
