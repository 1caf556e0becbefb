//! The run that makes an answer. With none to hold it against, it must raise no doubt by itself.

use super::check::Standard;
use super::hints::{Check, Failure, Hints};
use super::rules::{HELPER_OUTPUT_MEBIBYTES, Judgement, Rules, require_disk_space, verdict};
use super::{explain, other_files, second_run};
use crate::case::Case;
use crate::compiling::program::Program;
use crate::languages::tells_of_full_stack;
use crate::running::process::Ending;
use crate::running::ulimits::Stack;
use crate::text::{self, has_word};

/// More than the rest of a case's folder takes.
const SPARE_BYTES: usize = 1 << 20;
const NOT_ITS_OWN_ANSWER: &str =
    "The output is no answer, since it would fail against itself once saved.";

/// AC means that the output may be saved as the case's answer.
pub(crate) fn make(rules: &Rules, solution: &Program, case: &Case) -> Result<Judgement, String> {
    second_run::if_needed(solution, |stack| make_with(stack, rules, solution, case))
}

fn make_with(
    stack: Stack,
    rules: &Rules,
    solution: &Program,
    case: &Case,
) -> Result<Judgement, String> {
    let done = rules.run(stack, solution, &case.input, HELPER_OUTPUT_MEBIBYTES)?;
    solution.require_fair(&done.run, rules.memory_mebibytes)?;
    if done.output_file.is_some() {
        require_disk_space(case, done.run.output.len() + SPARE_BYTES)?;
    }
    let failure = Failure {
        solution,
        names: &rules.files,
        input: &case.input,
        done: &done,
        stack,
        is_right: &|_| false,
    };
    let check = match done.run.ending {
        Ending::Finished => Some(check_output(rules, case, &failure)?),
        _ => None,
    };
    Ok(Judgement {
        verdict: verdict(&done.run.ending, check.as_ref()),
        is_forgiven: matches!(check, Some(Check::Right { is_forgiven: true })),
        hints: explain::hints(&failure, check),
        run: done.run,
    })
}

fn check_output(rules: &Rules, case: &Case, failure: &Failure) -> Result<Check, String> {
    let mut hints = Hints::default();
    if let Some(doubt) = doubt(failure)? {
        let path = case.answer.path().expect("an unwritten answer has one");
        hints.advice.push(format!(
            "No answer was saved, since {doubt}. An output that is right can be saved as {path:?} by hand."
        ));
        return Ok(Check::Wrong(hints));
    }
    let run = &failure.done.run;
    if text::is_utf16(&run.output) {
        let cause = "The output is UTF-16: print UTF-8.";
        hints.causes.push(cause.into());
    } else {
        let answer = text::tidied(&run.output);
        match Standard::new(rules, case, &answer, &run.errors).check(&run.output)? {
            Check::Wrong(of_output) => hints = of_output,
            right => return Ok(right),
        }
    }
    hints.facts.insert(0, NOT_ITS_OWN_ANSWER.into());
    Ok(Check::Wrong(hints))
}

/// Why a run that ended with status 0 may not have given its whole answer.
fn doubt(failure: &Failure) -> Result<Option<String>, String> {
    let done = failure.done;
    let errors = String::from_utf8_lossy(&done.run.errors);
    let has_known_error = explain::error_despite_status(failure).is_some();
    if has_known_error || failure.lost_a_thread() || tells_of_full_stack(&errors) {
        return Ok(Some("its standard error shows an error".into()));
    }
    if done.is_silent() {
        if let Some(stray) = done.strays.iter().find(|it| has_word(&it.content)) {
            return Ok(Some(format!("its output went to {:?}", stray.name)));
        }
    }
    if let Some(file) = &done.output_file {
        if file.also_printed && !has_word(&done.run.output) {
            return Ok(Some(format!("it printed, and left {} empty", file.name)));
        }
    } else if other_files::misses_its_input(failure) && has_word(&failure.input.read()?) {
        return Ok(Some("it seems not to have read its input".into()));
    }
    Ok(None)
}
