//! What a file in `wrong/` promises. `cargo test` holds it to that.

use super::verdict::Verdict::{self, MemoryLimit, RuntimeError, TimeLimit, WrongAnswer};

/// The verdict that the code's header names, or else what it lacks.
pub(crate) fn made_by(code: &[u8]) -> Result<Verdict, &'static str> {
    let code = String::from_utf8_lossy(code);
    for verdict in [WrongAnswer, RuntimeError, TimeLimit, MemoryLimit] {
        if code.contains(&format!("//! Verdict: {verdict}")) {
            return Ok(verdict);
        }
    }
    Err("has no `//! Verdict: WA`, RE, TLE or MLE line")
}

/// The verdicts that keep a promise.
pub fn kept_by(promise: Verdict) -> Vec<Verdict> {
    match promise {
        // A program that grows until it crashes or runs out of time may meet the memory limit first.
        RuntimeError | TimeLimit => vec![promise, MemoryLimit],
        _ => vec![promise],
    }
}
