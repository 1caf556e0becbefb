//! A process under limits: its folder, its environment and the system calls.

pub mod environment;
pub mod fresh_folder;
pub mod interruption;
pub mod process;
pub mod system;
