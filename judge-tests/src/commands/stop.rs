//! Why a command could not do its work.

use std::ffi::OsStr;

pub enum Stop {
    /// The arguments are at fault.
    WrongCall(String),
    /// The problem, a file or the machine is at fault, so there is no verdict.
    NoVerdict(String),
    /// An input was refused, or something could not be written.
    Failed(String),
}

impl Stop {
    pub fn usage(fault: &str) -> Stop {
        Stop::WrongCall(format!("{fault}; try --help"))
    }

    pub fn unexpected(word: &OsStr) -> Stop {
        Stop::usage(&format!("unexpected argument {word:?}"))
    }

    pub fn status(&self) -> u8 {
        match self {
            Stop::Failed(_) => 1,
            Stop::WrongCall(_) | Stop::NoVerdict(_) => 2,
        }
    }

    pub fn message(&self) -> &str {
        match self {
            Stop::WrongCall(message) | Stop::NoVerdict(message) | Stop::Failed(message) => message,
        }
    }
}
