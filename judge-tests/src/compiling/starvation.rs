//! Tells a compile that the machine has ended or starved from one that the code made fail.

use crate::languages::language::Language;
use crate::languages::reading::machines_sign;
use crate::running::process::Run;
use crate::running::system;

const SIGNS: &[&str] = &[
    // The system has refused it memory or a thread.
    "Cannot allocate memory",
    ": Cannot allocate memory", // for code that has those words as a message of its own
    "Resource temporarily unavailable",
    "virtual memory exhausted",
    "failed to map segment from shared object",
    "Error occurred during initialization of VM",
    "There is insufficient memory for the Java Runtime Environment",
    "cc1: out of memory",
    "cc1plus: out of memory",
    "out of memory allocating ",
    ": memory exhausted",
    "LLVM ERROR: out of memory",
    "memory allocation of ",
    "Fatal: No memory left",
    "required memory segment unavailable",
    // Its child was killed, in the words of gcc, its linker's driver, clang, rustc and fpc.
    "Killed signal terminated program",
    "Terminated signal terminated program",
    "CPU time limit exceeded signal terminated program",
    "terminated with signal 9 ",
    "terminated with signal 15 ",
    "unable to execute command: Killed",
    "unable to execute command: Terminated",
    "failed: signal: 9 ",
    "failed: signal: 15 ",
    "\", error code: -9",
    "\", error code: -15",
    "\", error code: -24",
    "Can't call the linker",
];
/// Pascal gives these a position, though they are not about the code there.
const NOT_IN_CODE: [&str; 3] = [
    "Can't call the linker",
    "Error while linking",
    "Compilation raised exception internally",
];

/// What the machine did to a compiler that failed on this code.
pub(super) fn cause(run: &Run, language: &Language, code: &[u8]) -> Option<String> {
    if system::is_ended_from_outside(run.own_failure()?) {
        return Some(format!("it {}", run.ending));
    }
    let printed = run.printed();
    // Such code fails on any machine, and can make its errors say anything.
    if (language.first_error)(&printed).is_some_and(|error| blames_the_code(&error)) {
        return None;
    }
    let lines = Vec::from_iter(printed.lines().filter(|line| !is_in_code(line)));
    let sign = machines_sign(SIGNS, &lines.join("\n"), code)?;
    let line = lines.iter().find(|line| line.contains(sign))?;
    Some(line.trim().into())
}

/// That is proof enough only where the code is the judge's own.
pub(super) fn has_sign(line: &str) -> bool {
    SIGNS.iter().any(|sign| line.contains(sign))
}

fn blames_the_code(error: &str) -> bool {
    let starts = ["line ", "undefined reference", "Error: "];
    is_in_code(error) || starts.iter().any(|it| error.starts_with(it))
}

fn is_in_code(line: &str) -> bool {
    let (_position, message) = line.split_once(") Error: ").unwrap_or_default();
    has_position(line) && !NOT_IN_CODE.iter().any(|it| message.starts_with(it))
}

/// As in `main.c:2:` and `main.pas(2,`.
fn has_position(line: &str) -> bool {
    line.match_indices([':', '(']).any(|(at, _)| {
        let after = &line[at + 1..];
        let rest = after.trim_start_matches(|it: char| it.is_ascii_digit());
        rest.len() < after.len() && rest.starts_with([':', ','])
    })
}
