//! Networks, and the SIMD kernels that train them. It knows nothing of settings, pictures or
//! JavaScript. To follow backpropagation, read `net/reference.rs`.

pub mod kernels;
pub mod names;
pub mod net;
pub mod random;
