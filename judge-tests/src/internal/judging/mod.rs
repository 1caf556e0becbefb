//! From a source file or a command to a verdict on one case.

mod class_file;
pub mod compare;
pub mod compile;
pub mod compiler;
mod difference;
mod environment;
pub mod explain;
pub mod fresh_folder;
mod java;
pub mod languages;
mod precompiled;
pub mod process;
pub mod program;
pub mod rules;
pub mod system;
pub mod tolerance;
pub mod verdict;
pub mod ways;
