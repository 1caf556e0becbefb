//! Tells a compile that the machine has ended or starved from one that the code made fail.

use crate::languages::language::Language;
use crate::running::process::Run;
use crate::running::system;

const SIGNS: &[&str] = &[
    // The system has refused it memory or a thread.
    "Cannot allocate memory",
    "Resource temporarily unavailable",
    "virtual memory exhausted",
    "failed to map segment from shared object",
    "Error occurred during initialization of VM",
    "cc1: out of memory",
    "cc1plus: out of memory",
    "required memory segment unavailable",
    // Its child was killed, in the words of gcc, its linker's driver, clang and rustc.
    "Killed signal terminated program",
    "Terminated signal terminated program",
    "CPU time limit exceeded signal terminated program",
    "terminated with signal 9 ",
    "terminated with signal 15 ",
    "unable to execute command: Killed",
    "unable to execute command: Terminated",
    "failed: signal: 9 ",
    "failed: signal: 15 ",
];

/// What the machine did to a compiler that failed on this code.
pub(super) fn cause(run: &Run, language: &Language, code: &[u8]) -> Option<String> {
    if system::is_ended_from_outside(run.own_failure()?) {
        return Some(format!("it {}", run.ending));
    }
    let (printed, code) = (run.printed(), String::from_utf8_lossy(code));
    // Such code fails on any machine, and can make its errors say anything.
    if (language.first_error)(&printed).is_some_and(|error| blames_the_code(language, &error)) {
        return None;
    }
    for line in printed.lines().map(str::trim) {
        let (_margin, quoted) = line.split_once("| ").unwrap_or(("", line));
        if has_sign(line) && !has_position(line) && !code.contains(quoted) {
            return Some(line.into());
        }
    }
    None
}

/// That is proof enough only where the code is the judge's own.
pub(super) fn has_sign(line: &str) -> bool {
    SIGNS.iter().any(|sign| line.contains(sign))
}

fn blames_the_code(language: &Language, error: &str) -> bool {
    let starts = ["line ", "undefined reference", "Error: "];
    let is_in_code = has_position(error) || starts.iter().any(|it| error.starts_with(it));
    // Pascal gives even the linker's failure a position.
    is_in_code && !language.writing_signs.iter().any(|it| error.contains(it))
}

/// As in `main.c:2:` and `main.pas(2,`.
fn has_position(line: &str) -> bool {
    line.match_indices([':', '(']).any(|(at, _)| {
        let after = &line[at + 1..];
        let rest = after.trim_start_matches(|it: char| it.is_ascii_digit());
        rest.len() < after.len() && rest.starts_with([':', ','])
    })
}
