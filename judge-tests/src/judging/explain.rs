//! Hints that tell a beginner what to look at, from how a solution ran.

use super::hints::{Check, Hints};
use crate::compiling::program::Program;
use crate::languages;
use crate::running::fresh_folder::{FileNames, FolderRun};
use crate::running::process::{Ending, Run};
use crate::running::rights::WHAT_MAY_BE_USED;
use crate::running::system;

pub(crate) const MARK: &str = "The output starts with a byte-order mark, which judges reject.";
const ARITHMETIC: &str = "That signal is a division by zero, or a division that overflows.";
const RIGHT_OUTPUT: &str = "The output was right, but a solution must end with status 0.";
/// Any more are other spellings of these.
const MOST_NAMES: usize = 2;
const MOST_STRAYS: usize = 3;

pub(crate) fn hints(
    solution: &Program,
    names: &FileNames,
    done: &FolderRun,
    check: Option<Check>,
) -> Hints {
    let mut hints = Hints::default();
    let errors = String::from_utf8_lossy(&done.run.errors);
    let last_error = || languages::last_error(solution.language(), &errors);
    if let Ending::Failed(status) = done.run.ending {
        hints.facts.extend(last_error());
        if system::is_arithmetic_fault(status) {
            hints.facts.push(ARITHMETIC.into());
        }
        if let Some(Check::Right) = check {
            hints.causes.push(RIGHT_OUTPUT.into());
        }
        hints.causes.extend(denial(solution, &done.run));
        hints.causes.extend(other_files(names, done));
        hints.causes.extend(stack(&done.run));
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
    } else if let Ending::OverMemory { .. } = done.run.ending {
        if let Some(hint) = solution.language().and_then(|it| it.memory_hint) {
            hints.causes.push(hint.into());
        }
    } else if let Some(Check::Wrong(of_output)) = check {
        hints.difference = of_output.difference;
        hints.facts = of_output.facts;
        // A program may end with status 0 when a thread other than the first has crashed.
        hints.facts.extend(last_error());
        hints.causes.extend(stack(&done.run));
        hints.causes.extend(output_file(done));
        hints.causes.extend(other_files(names, done));
        hints.causes.extend(of_output.causes);
        hints.causes.extend(denial(solution, &done.run));
        hints.advice = of_output.advice;
    }
    hints
}

/// A program that catches the error may print it to either stream.
fn denial(solution: &Program, run: &Run) -> Option<String> {
    let is_denied = solution.rights.is_confined() && languages::tells_of_denial(&run.printed());
    is_denied.then(|| WHAT_MAY_BE_USED.into())
}

fn stack(run: &Run) -> Option<String> {
    let errors = String::from_utf8_lossy(&run.errors);
    let by_signal = matches!(run.ending, Ending::Failed(it) if system::is_segmentation_fault(it));
    if !by_signal && !languages::tells_of_full_stack(&errors) {
        return None;
    }
    let size = system::stack_mebibytes()?;
    Some(format!(
        "It may have filled the stack, which has {size} MiB, or used a bad index or pointer."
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
