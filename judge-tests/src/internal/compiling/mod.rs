//! From a source file to a program.

pub mod any_file;
mod attempt;
pub mod error;
pub mod kept;
mod precompiled;
pub mod program;
pub mod search;
mod toolchain;
