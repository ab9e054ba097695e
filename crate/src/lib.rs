pub mod data;
pub mod limits;
