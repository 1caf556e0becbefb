//! Why a command could not do its work.

use std::ffi::OsStr;

pub(crate) enum Stop {
    /// The arguments, the problem, a file or the machine is at fault.
    NoVerdict(String),
    /// An input was refused, or something could not be written.
    Failed(String),
}

impl Stop {
    pub(crate) fn usage(fault: &str) -> Stop {
        Stop::NoVerdict(format!("{fault}; try --help"))
    }

    pub(crate) fn unexpected(word: &OsStr) -> Stop {
        Stop::usage(&format!("unexpected argument {word:?}"))
    }

    pub(crate) fn status(&self) -> u8 {
        match self {
            Stop::Failed(_) => 1,
            Stop::NoVerdict(_) => 2,
        }
    }

    pub(crate) fn message(&self) -> &str {
        match self {
            Stop::NoVerdict(message) | Stop::Failed(message) => message,
        }
    }
}
