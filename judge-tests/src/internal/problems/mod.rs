//! A problem is a folder under `problems/`. For our two, more is built in.

pub mod built_in;
pub mod colonie;
pub mod jogo_tabuleiro;
pub mod manifest;
pub mod problem;
pub mod random;
pub mod reader;

pub const BUILT_IN: &[&built_in::BuiltIn] = &[&colonie::PROBLEM, &jogo_tabuleiro::PROBLEM];
