//! Hints that tell a beginner what to look at.

use super::compare::{Place, first_difference, same_words, words};
use super::fresh_folder::{FileNames, FolderRun};
use super::process::{Ending, Run};
use super::program::Program;
use super::system;
use super::verdict::Check;

pub const MARK: &str = "The output starts with a byte-order mark, which judges reject.";
const RIGHT_OUTPUT: &str = "The output was right, but a solution must end with status 0.";
const SANITIZER: &str = "To see where, compile it with -g -fsanitize=address,undefined.";
const ON_STANDARD_ERROR: &str = "The answer went to standard error, which does not count.";
const LETTER_CASE: &str = "The words differ only in upper and lower case, which counts.";
const LINE_BREAKS: &str = "The words are right, but the line breaks are not.";
const PROMPT: &str = "Other text stands before the answer. A solution must print no prompt.";
const GARBAGE: &str = "Garbage that is not yet collected counts, and so does the runtime itself.";

/// What Rust, Java, Node and Pascal say when the stack is full. Pascal may also take it for a bad
/// address, in one of two ways.
const FULL_STACK: [&str; 6] = [
    "has overflowed its stack",
    "StackOverflowError",
    "Maximum call stack size exceeded",
    "Runtime error 202 ",
    "Runtime error 216 ",
    "EAccessViolation",
];
/// What the languages say of a file that is not there. The last is Pascal's.
const MISSING_FILE: [&str; 4] = ["No such file", "NoSuchFile", "ENOENT", "Runtime error 2 "];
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
        hints.extend(stack(&done.run));
        hints.extend(other_files(names, done));
        if let Some(Check::Right) = check {
            hints.push(RIGHT_OUTPUT.into());
        }
    } else if let Ending::OverMemory { .. } = done.run.ending {
        if solution.language.is_some_and(|it| it.has_garbage) {
            hints.push(GARBAGE.into());
        }
    } else if let Some(Check::Wrong { hints: of_output }) = check {
        // Java ends with status 0 when a thread other than the first has crashed.
        hints.extend(stack(&done.run));
        hints.extend(output_file(done));
        hints.extend(other_files(names, done));
        hints.extend(of_output);
    }
    hints
}

fn stack(run: &Run) -> Option<String> {
    let errors = String::from_utf8_lossy(&run.errors);
    let by_signal = matches!(run.ending, Ending::Failed(it) if system::is_segmentation_fault(it));
    if !by_signal && !FULL_STACK.iter().any(|sign| errors.contains(sign)) {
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

/// For a solution that seems to use other files than the problem's.
fn other_files(names: &[FileNames], done: &FolderRun) -> Vec<String> {
    let (mut inputs, mut outputs) = (String::new(), String::new());
    for pair in names {
        inputs += &format!("in {} and ", pair.input);
        outputs += &format!("{} or ", pair.output);
    }
    let mut hints = Vec::new();
    for name in done.strays.iter().take(MOST_STRAYS) {
        hints.push(format!(
            "It wrote {name:?}, but the answer belongs in {outputs}standard output."
        ));
    }
    let errors = String::from_utf8_lossy(&done.run.errors);
    if !hints.is_empty() || MISSING_FILE.iter().any(|sign| errors.contains(sign)) {
        hints.push(format!(
            "The input is {inputs}on standard input. There is no other file."
        ));
    }
    hints
}

/// What can be said of an output that differs from the answer.
pub fn difference(answer: &[u8], run: &Run) -> Vec<String> {
    let output = &run.output[..];
    if !run.errors.is_empty() && same_words(answer, &run.errors) {
        return vec![ON_STANDARD_ERROR.into()];
    }
    let mut hints = Vec::new();
    if words(answer).eq(words(output)) {
        hints.push(LINE_BREAKS.into());
    } else if same_but_for_letter_case(answer, output) {
        hints.push(LETTER_CASE.into());
    } else if follows_a_prompt(answer, output) {
        hints.push(PROMPT.into());
    }
    // The report cuts a long text, and may leave out just the place that matters.
    match first_difference(answer, output) {
        Some(Place { line, word }) if answer.len() > SHORT_ANSWER => {
            hints.push(format!(
                "The first difference is on line {line}, word {word}."
            ));
        }
        _ => {}
    }
    hints
}

fn same_but_for_letter_case(answer: &[u8], output: &[u8]) -> bool {
    let lower = |word| String::from_utf8_lossy(word).to_lowercase();
    let mut found = words(output);
    for wanted in words(answer) {
        match found.next() {
            Some(word) if word == wanted || lower(word) == lower(wanted) => {}
            _ => return false,
        }
    }
    found.next().is_none()
}

/// Whether the output ends with the answer, and has words of its own before that.
fn follows_a_prompt(answer: &[u8], output: &[u8]) -> bool {
    let mut before = output;
    for word in words(answer).rev() {
        match before.trim_ascii_end().strip_suffix(word) {
            Some(rest) => before = rest,
            None => return false,
        }
    }
    // In "x = -5" and "x = 15" the 5 is part of another number.
    let stands_apart = before
        .last()
        .is_some_and(|last| b" \t\n:=>?".contains(last));
    stands_apart && words(answer).next().is_some() && before.iter().any(u8::is_ascii_alphabetic)
}
