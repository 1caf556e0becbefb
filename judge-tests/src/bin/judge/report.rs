//! What `judge.sh test` prints.

use crate::{Stop, print};
use judge_tests::folders;
use judge_tests::problem::{Case, Problem};
use judge_tests::run::{Outcome, Verdict};
use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

const SCREEN_LINES: usize = 16;
/// The largest colony of the statement just fits.
const SCREEN_COLUMNS: usize = 100;
const PROGRESS_COLUMNS: usize = 70;

pub struct Report {
    terminal: bool,
    passed: usize,
    slowest: (Duration, String),
}

impl Report {
    pub fn new() -> Report {
        Report {
            terminal: io::stdout().is_terminal(),
            passed: 0,
            slowest: Default::default(),
        }
    }

    pub fn seed(&self, seed: u64) -> Result<(), Stop> {
        print(&format!("Repeat this run with --seed {seed}\n"))
    }

    pub fn starting(&self, case: &Case) -> Result<(), Stop> {
        self.progress(&format!("case {}: {}", self.passed + 1, case.name))
    }

    pub fn clear_progress(&self) -> Result<(), Stop> {
        self.progress("")
    }

    fn progress(&self, line: &str) -> Result<(), Stop> {
        if self.terminal {
            print(&format!("{line:PROGRESS_COLUMNS$.PROGRESS_COLUMNS$}\r"))?;
        }
        Ok(())
    }

    pub fn passed(&mut self, case: Case, outcome: &Outcome) {
        self.passed += 1;
        if outcome.time > self.slowest.0 {
            self.slowest = (outcome.time, case.name);
        }
    }

    pub fn success(&self) -> Result<(), Stop> {
        let (verdict, count) = (self.painted(Verdict::AC), self.passed);
        let (seconds, name) = (self.slowest.0.as_secs_f64(), &self.slowest.1);
        print(&format!(
            "{verdict} on all {count} cases; the slowest was {name}, {seconds:.3} s\n"
        ))
    }

    pub fn failure(&self, problem: &Problem, case: &Case, outcome: &Outcome) -> Result<(), Stop> {
        let (verdict, number) = (self.painted(outcome.verdict), self.passed + 1);
        print(&format!(
            "{verdict} on case {number}, {}: {}\n",
            case.name, outcome.reason
        ))?;
        print(&excerpt("input", &case.input))?;
        print(&excerpt("expected", &case.answer))?;
        print(&excerpt("actual", &outcome.output))?;
        print(&excerpt("standard error", &outcome.errors))?;

        let folder = folders::build().map_err(Stop::Failed)?.join(problem.name);
        let path = folder.join(format!("{}.in", case.name));
        folders::write(&path, &case.input).map_err(Stop::Failed)?;
        let nearby = env::current_dir()
            .ok()
            .and_then(|here| path.strip_prefix(here).ok());
        print(&format!(
            "The input is saved in {}\n",
            nearby.unwrap_or(&path).display()
        ))
    }

    fn painted(&self, verdict: Verdict) -> String {
        if !self.terminal || env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            return format!("{verdict:?}");
        }
        let colour = if verdict == Verdict::AC { 32 } else { 31 };
        format!("\x1b[1;{colour}m{verdict:?}\x1b[0m")
    }
}

/// A long text keeps both its ends, since a stack trace may name its cause at either.
fn excerpt(title: &str, bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.lines().collect();
    if lines.is_empty() {
        return format!("{title}: (empty)\n");
    }
    let indented = |lines: &[&str]| {
        lines
            .iter()
            .map(|line| format!("  {}\n", printable(line)))
            .collect()
    };
    let body: String = if lines.len() <= SCREEN_LINES + 1 {
        indented(&lines)
    } else {
        let (kept, left_out) = (SCREEN_LINES / 2, lines.len() - SCREEN_LINES);
        let (start, end): (String, String) = (
            indented(&lines[..kept]),
            indented(&lines[kept + left_out..]),
        );
        format!("{start}  ... {left_out} more lines ...\n{end}")
    };
    format!("{title}:\n{body}")
}

/// Cuts a line to the screen, and keeps a solution's control characters from the terminal.
fn printable(line: &str) -> String {
    let harmless = |found: char| {
        if found.is_control() && found != '\t' {
            '\u{fffd}'
        } else {
            found
        }
    };
    let mut characters = line.chars().map(harmless);
    let start: String = characters.by_ref().take(SCREEN_COLUMNS).collect();
    start
        + if characters.next().is_some() {
            "..."
        } else {
            ""
        }
}
