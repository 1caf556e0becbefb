//! Where cases come from.

pub mod generator;
pub mod random;
pub(crate) mod reader;
pub mod stored;
