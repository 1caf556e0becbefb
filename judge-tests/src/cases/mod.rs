//! Where cases come from.

pub mod generator;
mod naming;
pub mod random;
pub mod reader;
pub mod stored;
