//! Writing to the two streams, either of which may be a terminal.

use super::stop::Stop;
use crate::judging::verdict::Verdict;
use crate::messages::Messages;
use crate::text::printable;
use std::env;
use std::io::{self, IsTerminal, Write};

const RED: u8 = 31;
const GREEN: u8 = 32;

/// A reader that has left, such as `head`, is no fault.
pub(crate) fn print(text: &str) -> Result<(), Stop> {
    let mut out = io::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Stop::Failed(format!(
            "cannot write standard output: {error}"
        ))),
        _ => Ok(()),
    }
}

/// They go to standard error.
pub(crate) const MESSAGES: Messages = Messages(say);

pub(crate) fn warn(message: &str) {
    MESSAGES.warn(message);
}

pub(crate) fn say(message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "judge: {}", printable(line));
    }
}

/// Writes over the last such line on the terminal, if there is one. An empty line clears it.
pub(crate) fn show_progress(line: &str) {
    let line = format!("{:70.70}\r", printable(line));
    if io::stdout().is_terminal() {
        let _ = print(&line);
    } else if io::stderr().is_terminal() {
        let _ = io::stderr().write_all(line.as_bytes());
    }
}

pub(crate) fn painted(verdict: Verdict) -> String {
    let plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if plain || !io::stdout().is_terminal() {
        return verdict.to_string();
    }
    let colour = if verdict == Verdict::Accepted {
        GREEN
    } else {
        RED
    };
    format!("\x1b[1;{colour}m{verdict}\x1b[0m")
}
