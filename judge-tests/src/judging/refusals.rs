//! Names what the confinement has refused a solution.

use crate::compiling::program::Program;
use crate::languages::reading::after_word;
use crate::languages::{python, tells_of_denial};
use crate::running::process::{Ending, Run};
use crate::running::rights::{ADVICE, what_may_be_used};

/// They give a bad pointer when they are refused, which few programs check.
const SILENT_CALLS: [&str; 2] = ["tmpfile", "shmget"];

pub(super) fn hint(solution: &Program, run: &Run) -> Option<String> {
    if !solution.rights.is_confined() {
        return None;
    }
    let naming = |what: &str| format!("{what} does not work when confined. To allow it, {ADVICE}.");
    // A program that catches the error may print it to either stream.
    let printed = run.printed();
    if python::was_refused_multiprocessing(&printed) {
        return Some(naming("multiprocessing"));
    }
    if matches!(run.ending, Ending::Failed(status) if status.code().is_none()) {
        let code = String::from_utf8_lossy(&solution.code);
        if let Some(name) = SILENT_CALLS.iter().find(|name| calls(&code, name)) {
            return Some(naming(&format!("{name}()")));
        }
    }
    tells_of_denial(&printed).then(what_may_be_used)
}

fn calls(code: &str, function: &str) -> bool {
    code.lines().any(|line| {
        let (code, _comment) = line.split_once("//").unwrap_or((line, ""));
        after_word(function, code).any(|rest| rest.trim_start().starts_with('('))
    })
}
