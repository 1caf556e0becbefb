//! From a source file or a command to a verdict on one case.

pub(crate) mod compare;
mod compile;
mod explain;
mod java;
mod languages;
mod process;
mod rules;
mod system;
pub(crate) mod verdict;

pub use compile::{NoProgram, Program};
pub use languages::is_source;
pub use rules::Rules;
pub use system::{defer_interruptions, interrupted, is_program, obey_interruption};
