//! Where cases come from.

pub mod generator;
pub mod random;
pub mod reader;
pub mod stored;
