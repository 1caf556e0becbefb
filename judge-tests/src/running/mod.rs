//! A process under limits: its folder, its environment, what it may reach, and the system calls.

pub(crate) mod confinement;
pub(crate) mod environment;
pub(crate) mod fresh_folder;
pub(crate) mod interruption;
pub(crate) mod memory;
pub(crate) mod process;
pub(crate) mod rights;
mod streams;
pub(crate) mod system;
pub(crate) mod tree;
pub(crate) mod ulimits;
