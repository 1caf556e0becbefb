//! Hints that tell a beginner what to look at, from how a solution ran.

use super::hints::{BeyondAscii, Check, Hints};
use super::refusals;
use crate::case::Content;
use crate::compiling::program::Program;
use crate::languages;
use crate::languages::reading::last_words;
use crate::running::fresh_folder::{FileNames, FolderRun};
use crate::running::process::{Ending, Run};
use crate::running::system;
use std::process::ExitStatus;

pub(crate) const MARK: &str = "The output starts with a byte-order mark, which judges reject.";
const ARITHMETIC: &str = "That signal is a division by zero, or a division that overflows.";
const RIGHT_OUTPUT: &str = "The output was right, but a solution must end with status 0.";
const NOT_UTF_8: &str =
    "The file is not saved as UTF-8. If it prints or compares accented letters, save it so.";
/// Any more are other spellings of these.
const MOST_NAMES: usize = 2;
const MOST_STRAYS: usize = 3;

/// `check` is that of the output, where the program ended by itself.
pub(crate) fn hints(
    solution: &Program,
    names: &FileNames,
    input: &Content,
    done: &FolderRun,
    check: Option<Check>,
) -> Hints {
    let language = solution.language();
    let mut hints = Hints::default();
    match (&done.run.ending, check) {
        (Ending::Failed(status), check) => hints = of_crash(solution, names, done, *status, check),
        (_, Some(Check::Wrong(of_output))) => {
            hints = of_wrong_answer(solution, names, done, of_output)
        }
        (Ending::OverMemory { .. }, _) => hints
            .guesses
            .extend(language.and_then(|it| it.memory_hint).map(String::from)),
        (Ending::OverTime { .. }, _) => hints
            .guesses
            .extend(language.and_then(|it| it.time_hint).map(String::from)),
        (Ending::Finished, _) => return hints,
        _ => {}
    }
    // The encoding of a comment does no harm.
    if std::str::from_utf8(&solution.code).is_err() {
        let is_in_input = || input.read().is_ok_and(|bytes| !bytes.is_ascii());
        if hints.beyond_ascii == BeyondAscii::Actual {
            hints.causes.push(NOT_UTF_8.into());
        } else if hints.beyond_ascii == BeyondAscii::OnlyExpected || is_in_input() {
            hints.guesses.insert(0, NOT_UTF_8.into());
        }
    }
    hints
}

fn of_crash(
    solution: &Program,
    names: &FileNames,
    done: &FolderRun,
    status: ExitStatus,
    check: Option<Check>,
) -> Hints {
    let mut hints = Hints::default();
    let errors = String::from_utf8_lossy(&done.run.errors);
    hints
        .facts
        .extend(languages::last_error(solution.language(), &errors));
    if system::is_arithmetic_fault(status) {
        hints.facts.push(ARITHMETIC.into());
    }
    if hints.facts.is_empty() {
        hints.summary = last_words(&errors).map(String::from);
    }
    hints.causes.extend(refusals::hint(solution, &done.run));
    hints.causes.extend(other_files(names, done));
    match check {
        Some(Check::Right) => hints.facts.push(RIGHT_OUTPUT.into()),
        Some(Check::Wrong(of_output)) => hints.causes.extend(of_output.causes),
        None => {}
    }
    hints.guesses.extend(stack_or_address(&done.run));
    match solution.language() {
        None => hints.advice.push(format!(
            "It ran in a fresh folder, as: {}",
            solution.quoted()
        )),
        Some(language) if status.code().is_none() => {
            hints
                .advice
                .extend(language.signal_advice.map(String::from));
        }
        Some(_) => {}
    }
    hints
}

fn of_wrong_answer(
    solution: &Program,
    names: &FileNames,
    done: &FolderRun,
    mut hints: Hints,
) -> Hints {
    // A program may end with status 0 when a thread other than the first has crashed.
    let errors = String::from_utf8_lossy(&done.run.errors);
    hints
        .facts
        .extend(languages::last_error(solution.language(), &errors));
    // An answer that lacks only its form shows more than a stray file or a refusal does.
    if let Some(hint) = output_file(done) {
        hints.causes.insert(0, hint);
    }
    hints.causes.extend(refusals::hint(solution, &done.run));
    hints.causes.extend(other_files(names, done));
    hints.guesses.extend(stack_or_address(&done.run));
    hints
}

fn stack_or_address(run: &Run) -> Option<String> {
    let errors = String::from_utf8_lossy(&run.errors);
    let by_signal = matches!(run.ending, Ending::Failed(it) if system::is_segmentation_fault(it));
    let rest = if languages::tells_of_full_stack(&errors) {
        "by an endless recursion"
    } else if by_signal || languages::tells_of_bad_address(&errors) {
        "used a bad index or pointer, or declared an array too large for the machine"
    } else {
        return None;
    };
    let size = system::stack_mebibytes()?;
    Some(format!(
        "It may have filled the stack, which has {size} MiB, {rest}."
    ))
}

fn output_file(done: &FolderRun) -> Option<String> {
    let file = done.output_file.as_ref()?;
    let is_empty = done.run.output.is_empty();
    let hint = if is_empty && file.also_printed {
        "is empty, and standard output does not count. If the answer went there, use one of the two."
    } else if is_empty {
        "is empty: was it closed? If not, what was written to it is lost."
    } else if file.also_printed {
        "exists, so what went to standard output does not count."
    } else {
        return None;
    };
    Some(format!("{} {hint}", file.name))
}

/// For a solution that seems to use other files than the problem's.
fn other_files(names: &FileNames, done: &FolderRun) -> Vec<String> {
    let (mut inputs, mut outputs) = (String::new(), String::new());
    for (input, output) in names.inputs.iter().zip(&names.outputs).take(MOST_NAMES) {
        inputs += &format!("in {input} and ");
        outputs += &format!("{output} or ");
    }
    let mut hints = Vec::new();
    for name in done.strays.iter().take(MOST_STRAYS) {
        hints.push(format!(
            "It wrote {name:?}, but the answer belongs in {outputs}standard output."
        ));
    }
    let errors = String::from_utf8_lossy(&done.run.errors);
    if !hints.is_empty() || languages::tells_of_missing_file(&errors) {
        hints.push(format!(
            "It may have looked for another file. The input is {inputs}on standard input."
        ));
    }
    hints
}
