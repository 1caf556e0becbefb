//! Where cases come from.

pub mod generator;
mod naming;
pub mod stored;
