//! A problem is a folder under `problems/`. For our two, more is built in.

pub mod built_in;
pub mod colonie;
pub mod folders;
pub mod jogo_tabuleiro;
pub(crate) mod manifest;
pub(crate) mod problem;
pub mod random;
pub(crate) mod reader;
pub mod wrong;

pub(crate) const BUILT_IN: &[&built_in::BuiltIn] = &[&colonie::PROBLEM, &jogo_tabuleiro::PROBLEM];
