//! From a source file to a program.

pub mod any_file;
mod attempt;
mod checksum;
pub mod error;
pub mod kept;
mod precompiled;
pub mod program;
mod room;
pub mod search;
pub mod toolchain;
mod turn;
