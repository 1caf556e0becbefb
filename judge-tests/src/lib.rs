//! What the tests, the benchmark and the judge share. None of it shares code with a solver.

pub mod colonie;
pub mod compare;
pub mod compile;
pub mod export;
pub mod folders;
pub mod jogo_tabuleiro;
pub mod problem;
pub mod random;
pub mod reader;
pub mod run;
mod svg;

pub const PROBLEMS: &[&problem::Problem] = &[&colonie::PROBLEM, &jogo_tabuleiro::PROBLEM];
