//! From a source file to a program.

pub(crate) mod any_file;
mod attempt;
mod checksum;
pub(crate) mod error;
pub mod kept;
mod precompiled;
pub(crate) mod program;
mod room;
pub(crate) mod search;
pub(crate) mod toolchain;
mod turn;
