//! All the code. Nothing here is public until `released.rs` names it.
//! Imports run one way: `commands`, `kattis`, `problems`, `cases`, `judging`, the single files.

pub mod case;
pub mod cases;
pub mod commands;
pub mod files;
pub mod jobs;
pub mod judging;
pub mod kattis;
pub mod problems;
pub mod svg;
pub mod text;
pub mod workspace;
