//! Any problem is a folder. Our two also have a module each, for what only they know.

pub mod colonie;
pub mod folder;
pub mod jogo_tabuleiro;
pub(crate) mod model;

pub const PROBLEMS: &[&model::Problem] = &[&colonie::PROBLEM, &jogo_tabuleiro::PROBLEM];
