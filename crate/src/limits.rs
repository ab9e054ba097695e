//! The largest job that Neuroline accepts. Anything larger is refused before work starts.

pub const HIDDEN_LAYERS: usize = 8;
/// Of a hidden layer, and of the inputs and outputs too.
pub const UNITS: usize = 128;
pub const POINTS: usize = 200_000;
pub const CLASSES: usize = 10;
pub const EPOCHS: u32 = 10_000_000;
/// Of a table, or of a link once unpacked.
pub const BYTES: usize = 20_000_000;
pub const FORMULA_CHARACTERS: usize = 500;
pub const FEATURES: usize = 16;
/// Of a weight, a learning rate or a penalty that is given as a setting.
pub const WEIGHT: f64 = 1e30;
/// Of a number in the data. Its square still fits the network's 32-bit floats.
pub const MAGNITUDE: f64 = 1e19;
/// Of the share that is dropped. At 1, the survivors' outputs would be infinite.
pub const DROPOUT: f64 = 0.99;
/// Of the values on each axis of a loss surface.
pub const SURFACE_SIDE: usize = 512;
/// Of the runs in one comparison.
pub const COMPARED_RUNS: usize = 100;
