//! Hints that tell a beginner what to look at.

use super::compare::{Place, first_difference, same_words};
use super::fresh_folder::{FileNames, FolderRun};
use super::process::{Ending, Run};
use super::program::Program;
use super::verdict::Check;

pub const MARK: &str = "The output starts with a byte-order mark, which judges reject.";
const RIGHT_OUTPUT: &str = "The output was right, but a solution must end with status 0.";
const SANITIZER: &str = "To see where, compile it with -g -fsanitize=address,undefined.";
const MOST_STRAYS: usize = 3;
/// In an answer of up to this many bytes, the eye finds a difference unaided.
const SHORT_ANSWER: usize = 30;

pub fn hints(
    solution: &Program,
    names: &[FileNames],
    done: &FolderRun,
    check: Option<Check>,
) -> Vec<String> {
    let mut hints = Vec::new();
    if let Ending::Failed(status) = done.run.ending {
        match solution.language {
            None => hints.push(format!(
                "It ran in a fresh folder, as: {}",
                solution.quoted()
            )),
            Some(language) if language.has_sanitizers && status.code().is_none() => {
                hints.push(SANITIZER.into());
            }
            Some(_) => {}
        }
        if let Some(Check::Right) = check {
            hints.push(RIGHT_OUTPUT.into());
        }
    } else if let Some(Check::Wrong { hints: of_output }) = check {
        hints.extend(output_file(done));
        let mut places = String::new();
        for pair in names {
            places += &format!("{} or ", pair.output);
        }
        for name in done.strays.iter().take(MOST_STRAYS) {
            hints.push(format!(
                "It wrote {name:?}, but the answer belongs in {places}standard output."
            ));
        }
        hints.extend(of_output);
    }
    hints
}

fn output_file(done: &FolderRun) -> Option<String> {
    let file = done.output_file.as_ref()?;
    let is_empty = done.run.output.is_empty();
    let hint = if is_empty && file.also_printed {
        "is empty, and the answer went to standard output: use one of the two."
    } else if is_empty {
        "is empty: was it closed?"
    } else if file.also_printed {
        "exists, so what went to standard output does not count."
    } else {
        return None;
    };
    Some(format!("{} {hint}", file.name))
}

/// What can be said of an output that differs from the answer.
pub fn difference(answer: &[u8], run: &Run) -> Vec<String> {
    if !run.errors.is_empty() && same_words(answer, &run.errors) {
        return vec!["The answer went to standard error, which does not count.".into()];
    }
    // The report cuts a long text, and may leave out just the place that matters.
    match first_difference(answer, &run.output) {
        Some(Place { line, word }) if answer.len() > SHORT_ANSWER => {
            vec![format!(
                "The first difference is on line {line}, word {word}."
            )]
        }
        _ => Vec::new(),
    }
}
