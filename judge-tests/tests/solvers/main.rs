//! What the submitted files do. Only `every_folder` is about problems that others add.

#[path = "../common/mod.rs"]
pub mod common;

mod bad_input;
mod command_line;
mod every_folder;
mod fast_paths;
mod generated;
mod memory;
mod portability;
mod samples;
mod short_reads;
mod untidy_input;
