//! Names what the confinement has refused a solution.

use super::hints::{Failure, Hints};
use crate::compiling::program::Program;
use crate::languages::reading::after_word;
use crate::languages::{python, tells_of_denial};
use crate::running::process::{Ending, Run};
use crate::running::rights::{ADVICE, what_may_be_used};

/// They give a bad pointer when they are refused, which few programs check.
const SILENT_CALLS: [&str; 2] = ["tmpfile", "shmget"];
/// What follows one of these names an exception, and prints nothing.
const NAMING_WORDS: [&str; 5] = ["catch", "except", "import java", "instanceof", "throws"];

pub(super) fn add_hint(failure: &Failure, hints: &mut Hints) {
    if let Some(hint) = hint(failure.solution, &failure.done.run) {
        hints.blames_confinement = hints.causes.is_empty();
        hints.causes.push(hint);
    }
}

fn hint(solution: &Program, run: &Run) -> Option<String> {
    if !solution.rights.is_confined() {
        return None;
    }
    if let Ending::OverProcesses { .. } = run.ending {
        return Some(format!(
            "The confinement stopped it, and counts a child until it is waited for. To allow more, {ADVICE}."
        ));
    }
    let code = String::from_utf8_lossy(&solution.code);
    let naming = |what: &str| format!("{what} does not work when confined. To allow it, {ADVICE}.");
    // A program that catches the error may print it to either stream.
    let printed = run.printed();
    if python::was_refused_multiprocessing(&printed) {
        return Some(naming("multiprocessing"));
    }
    if matches!(run.ending, Ending::Failed(status) if status.code().is_none()) {
        if let Some(name) = SILENT_CALLS.iter().find(|name| calls(&code, name)) {
            return Some(naming(&format!("{name}()")));
        }
    }
    let code = without_named_exceptions(&code);
    tells_of_denial(solution.language(), &printed, code.as_bytes()).then(what_may_be_used)
}

/// `catch (AccessDeniedException error)` does not spell out that exception's message.
fn without_named_exceptions(code: &str) -> String {
    let mut kept = String::new();
    for mut clause in code.split_inclusive(['{', ':', ';']) {
        for word in NAMING_WORDS {
            let names = after_word(word, clause).last().unwrap_or_default();
            if !names.contains(['"', '\'', '`']) {
                clause = &clause[..clause.len() - names.len()];
            }
        }
        kept += clause;
    }
    kept
}

fn calls(code: &str, function: &str) -> bool {
    code.lines().any(|line| {
        let (code, _comment) = line.split_once("//").unwrap_or((line, ""));
        after_word(function, code).any(|rest| rest.trim_start().starts_with('('))
    })
}
