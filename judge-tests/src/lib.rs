//! The judge, and what the tests and the benchmark share with it. None of it shares code with a
//! solver.

mod internal;
mod released;

pub use internal::commands::run_judge;
pub use released::*;
