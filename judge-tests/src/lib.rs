//! The judge, and what the tests and the benchmarks share with it. None of it shares code with a
//! solver. Imports run one way: `commands`, `kattis`, `problems`, `cases`, `judging`, `compiling`,
//! `languages`, `running`, the single files.
#![warn(unreachable_pub)]
#![cfg_attr(not(target_os = "linux"), allow(unused))]

mod accents;
pub mod case;
pub mod cases;
pub mod commands;
pub mod compiling;
pub mod files;
mod jobs;
pub mod judging;
mod kattis;
mod languages;
pub mod messages;
pub mod problems;
mod running;
mod svg;
mod text;
pub mod workspace;
