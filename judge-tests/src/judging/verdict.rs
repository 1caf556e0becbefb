//! What came of one case.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    AC,
    WA,
    RE,
    TLE,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub reason: String,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// CPU time, on Unix.
    pub time: Duration,
}
