//! A process under limits: its folder, its environment and the system calls.

pub(crate) mod environment;
pub(crate) mod fresh_folder;
pub(crate) mod interruption;
pub(crate) mod process;
pub(crate) mod system;
