//! What is said of a solution.

use super::explain::Hints;
use super::process::Ending;
use std::fmt::{self, Display};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    CompileError,
}

/// Whether an output is right.
pub enum Check {
    Right,
    Wrong(Hints),
}

impl Verdict {
    /// `check` is that of the output. It decides only where the program finished.
    pub(super) fn of(ending: &Ending, check: Option<&Check>) -> Verdict {
        match ending {
            Ending::Finished if matches!(check, Some(Check::Right)) => Verdict::Accepted,
            Ending::Finished | Ending::Flooded { .. } => Verdict::WrongAnswer,
            Ending::Failed(_) => Verdict::RuntimeError,
            Ending::OverMemory { .. } => Verdict::MemoryLimit,
            Ending::OverTime { .. } | Ending::Overdue { .. } => Verdict::TimeLimit,
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::CompileError => "CE",
        })
    }
}
