//! The judge, and what the tests and the benchmark share with it. None of it shares code with a
//! solver.

/// The released paths hold names such as `cases` at the root, so the code stands one level down.
/// Imports run one way: `commands`, `kattis`, `problems`, `cases`, `judging`, the single files.
#[path = ""]
mod internal {
    pub mod case;
    pub mod cases;
    pub mod commands;
    pub mod files;
    pub mod judging;
    pub mod kattis;
    pub mod problems;
    pub mod svg;
    pub mod text;
    pub mod workspace;
}
mod released;

pub use internal::commands::run_judge;
pub use released::*;
