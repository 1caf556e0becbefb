//! What the tests, the benchmark and the judge share. None of it shares code with a solver.
//!
//! Imports run one way: `kattis`, `problems`, `cases`, `judging`, then the single files below them.

mod case;
pub mod cases;
pub mod files;
pub mod judging;
mod kattis;
pub mod problems;
mod released;
mod svg;
mod text;
mod workspace;

pub use cases::random;
pub use problems::{PROBLEMS, colonie, jogo_tabuleiro};
pub use released::{compare, compile, export, folders, problem, reader, run};
pub use text::printable;
