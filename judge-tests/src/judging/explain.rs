//! Hints that tell a beginner what to look at, from how a solution ran.

use super::hints::{BeyondAscii, Check, Failure, Hints};
use super::{other_files, refusals};
use crate::languages;
use crate::languages::reading::{last_words, without_shells_complaints};
use crate::running::fresh_folder::FolderRun;
use crate::running::process::Ending;
use crate::running::system;
use crate::running::ulimits::Stack;
use crate::text::has_word;
use std::process::ExitStatus;

const ARITHMETIC: &str = "That signal is a division by zero, or a division that overflows.";
const RIGHT_OUTPUT: &str = "The output was right, but a solution must end with status 0.";
const NOT_UTF_8: &str =
    "The file is not saved as UTF-8. If it prints or compares accented letters, save it so.";
const INPUT_NOT_UTF_8: &str =
    "The input is not UTF-8, which may be the cause: save the case as UTF-8.";
const RIGHT_SO_FAR: &str = "The output was right so far, but a solution must also end in time.";

/// `check` is that of the output, unless the program went over a limit on size.
pub(crate) fn hints(failure: &Failure, check: Option<Check>) -> Hints {
    let language = failure.solution.language();
    let is_right = matches!(check, Some(Check::Right { .. }));
    let mut hints = Hints::default();
    let mut guess = None;
    match (&failure.done.run.ending, check) {
        (Ending::Failed(status), check) => hints = of_crash(failure, *status, check),
        (Ending::Finished, Some(Check::Wrong(of_output))) => {
            hints = of_wrong_answer(failure, of_output)
        }
        (Ending::Finished, _) => return hints,
        (_, Some(Check::Right { .. })) => hints.facts.push(RIGHT_SO_FAR.into()),
        (Ending::OverProcesses { .. }, _) => refusals::add_hint(failure, &mut hints),
        (Ending::OverMemory { .. }, _) => guess = language.and_then(|it| it.memory_hint),
        (Ending::OverTime { .. }, _) => guess = language.and_then(|it| it.time_hint),
        _ => {}
    }
    hints.guesses.extend(guess.map(String::from));
    if !is_right {
        other_files::add_hints(failure, &mut hints);
    }
    // The encoding of a comment does no harm, so the input or the lines must go beyond ASCII.
    if std::str::from_utf8(&failure.solution.code).is_err() {
        let is_in_input = || failure.input.read().is_ok_and(|bytes| !bytes.is_ascii());
        if hints.beyond_ascii == BeyondAscii::Actual {
            hints.causes.push(NOT_UTF_8.into());
        } else if hints.beyond_ascii == BeyondAscii::OnlyExpected || is_in_input() {
            hints.guesses.insert(0, NOT_UTF_8.into());
        }
    }
    if failure.input.is_stored_in_another_encoding() {
        hints.guesses.insert(0, INPUT_NOT_UTF_8.into());
    }
    hints
}

fn of_crash(failure: &Failure, status: ExitStatus, check: Option<Check>) -> Hints {
    let (solution, run) = (failure.solution, &failure.done.run);
    let mut hints = Hints::default();
    hints.facts.extend(last_error(failure));
    if system::is_arithmetic_fault(status) {
        hints.facts.push(ARITHMETIC.into());
    }
    if hints.facts.is_empty() {
        hints.summary = last_words(&without_shells_complaints(&run.errors)).map(String::from);
    }
    refusals::add_hint(failure, &mut hints);
    match check {
        Some(Check::Right { .. }) => hints.facts.push(RIGHT_OUTPUT.into()),
        Some(Check::Wrong(of_output)) => hints.causes.extend(of_output.causes),
        None => {}
    }
    hints.guesses.extend(stack_or_address(failure));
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

fn of_wrong_answer(failure: &Failure, mut hints: Hints) -> Hints {
    hints.facts.extend(error_despite_status(failure));
    // An answer that lacks only its form shows more than a stray file or a refusal does.
    if let Some(hint) = output_file(failure.done) {
        hints.causes.insert(0, hint);
    }
    refusals::add_hint(failure, &mut hints);
    hints.guesses.extend(stack_or_address(failure));
    hints
}

/// A program may end with status 0 when a thread other than the first has crashed. But one that
/// printed an answer and lost no thread has got over a program that it could not start.
pub(super) fn error_despite_status(failure: &Failure) -> Option<String> {
    let has_printed = has_word(&failure.done.run.output);
    if failure.missed_a_program() && has_printed && !failure.lost_a_thread() {
        return None;
    }
    last_error(failure)
}

fn last_error(failure: &Failure) -> Option<String> {
    let errors = String::from_utf8_lossy(&failure.done.run.errors);
    languages::last_error(failure.solution.language(), &errors)
}

fn stack_or_address(failure: &Failure) -> Option<String> {
    let run = &failure.done.run;
    let errors = String::from_utf8_lossy(&run.errors);
    let by_signal = matches!(run.ending, Ending::Failed(it) if system::is_segmentation_fault(it));
    let rest = if languages::tells_of_full_stack(&errors) {
        "by an endless recursion"
    } else if by_signal || languages::tells_of_bad_address(&errors) {
        "used a bad index or pointer, or declared an array too large for the machine"
    } else {
        return None;
    };
    let size = match failure.stack {
        Stack::Large => format!(", which has {} MiB", Stack::Large.bytes()? >> 20),
        Stack::Callers => String::new(), // Java then has a size of its own
    };
    Some(format!("It may have filled the stack{size}, {rest}."))
}

fn output_file(done: &FolderRun) -> Option<String> {
    let file = done.output_file.as_ref()?;
    let is_empty = !has_word(&done.run.output);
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
