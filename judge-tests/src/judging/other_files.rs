//! Hints for a solution that seems to use other files than the problem's.

use super::hints::{Failure, Hints};
use crate::languages::reading::{after_word, without_shells_complaints};
use crate::languages::tells_of_missing_file;
use crate::running::process::Ending;

/// Any more are other spellings of these.
const MOST_NAMES: usize = 2;
const MOST_NAMED_STRAYS: usize = 3;

/// For a run whose output was not right.
pub(super) fn add_hints(failure: &Failure, hints: &mut Hints) {
    let (names, done) = (failure.names, failure.done);
    let (mut inputs, mut outputs) = (String::new(), String::new());
    for (input, output) in names.inputs.iter().zip(&names.outputs).take(MOST_NAMES) {
        inputs += &format!("in {input} and ");
        outputs += &format!("{output} or ");
    }
    // A program that the judge has stopped may have had its answer still to print.
    let has_ended = matches!(done.run.ending, Ending::Finished | Ending::Failed(_));
    let answer = done
        .strays
        .iter()
        .find(|it| (failure.is_right)(&it.content));
    let mut misplaced = Vec::new();
    if let Some(stray) = answer {
        misplaced.push(stray);
    } else if has_ended && done.is_silent() {
        misplaced.extend(done.strays.iter().take(MOST_NAMED_STRAYS));
    }
    for stray in &misplaced {
        let name = &stray.name;
        hints.causes.push(format!(
            "It wrote {name:?}, but the answer belongs in {outputs}standard output."
        ));
    }

    let place =
        format!("It may have looked for another file. The input is {inputs}on standard input.");
    let misses_it_in_silence = may_leave_input_unread(failure) && opens_a_file(failure);
    if misses_it_in_silence && !hints.causes.is_empty() {
        hints.facts.push(place); // a reason has room for only one cause
    } else if misses_it_in_silence
        || (has_ended && reports_a_missing_file(failure))
        || (answer.is_none() && !misplaced.is_empty())
    {
        hints.causes.push(place);
    }
}

/// Whether it seems to have looked for the input in another file, and nowhere else.
pub(super) fn misses_its_input(failure: &Failure) -> bool {
    may_leave_input_unread(failure) && (opens_a_file(failure) || reports_a_missing_file(failure))
}

fn reports_a_missing_file(failure: &Failure) -> bool {
    tells_of_missing_file(&without_shells_complaints(&failure.done.run.errors))
        && !failure.missed_a_program()
}

/// In some languages a program goes on without a word where its file is missing.
fn opens_a_file(failure: &Failure) -> bool {
    let code = String::from_utf8_lossy(&failure.solution.code).to_lowercase();
    // Including <fstream> opens nothing.
    let opens = |word: &&str| after_word(word, &code).any(|it| !it.starts_with('>'));
    let language = failure.solution.language();
    language.is_some_and(|it| it.opening_words.iter().any(opens))
}

/// Only a plain read of standard input leaves a trace, so the code must show no other way.
fn may_leave_input_unread(failure: &Failure) -> bool {
    // Pascal's quotes become C's, and "./a" becomes "a".
    let code = String::from_utf8_lossy(&failure.solution.code);
    let code = code.replace('\'', "\"").replace("\"./", "\"");
    let is_quoted = |text: &str| code.contains(&format!("\"{text}\""));
    // It may come in two parts, as in `TASK ".inp"`.
    let is_named = |name: &String| {
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(0));
        is_quoted(name) || (is_quoted(stem) && is_quoted(ending))
    };
    failure.done.left_input_unread
        && !failure.names.inputs.iter().any(is_named)
        && !code.contains("/dev/stdin")
        && !code.contains("mmap(")
}
