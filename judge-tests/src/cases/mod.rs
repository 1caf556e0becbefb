//! Where cases come from.

pub(crate) mod generator;
mod naming;
pub mod stored;
mod unanswered;
