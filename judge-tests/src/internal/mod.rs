//! All the code. Nothing here is public until `released.rs` names it.
//! Imports run one way: `commands`, `kattis`, `problems`, `cases`, `judging`, `compiling`,
//! `languages`, `running`, the single files.

pub mod case;
pub mod cases;
pub mod commands;
pub mod compiling;
pub mod files;
pub mod jobs;
pub mod judging;
pub mod kattis;
pub mod languages;
pub mod messages;
pub mod problems;
pub mod running;
pub mod svg;
pub mod text;
pub mod workspace;
