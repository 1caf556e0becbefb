//! Hints that tell a beginner what to look at.

use super::compare::{same_words, words_by_line};
use super::compile::Program;
use super::process::Run;
use std::path::Path;

pub const MARK: &str = "The output starts with a byte-order mark, which judges reject.";
pub const RIGHT_OUTPUT: &str = "The output was right, but a solution must end with status 0.";
const SANITIZER: &str = "To see where, compile it with -g -fsanitize=address,undefined.";

pub fn crash(solution: &Program, run: &Run) -> Option<String> {
    let Some(language) = solution.language else {
        let words: Vec<_> = solution.words.iter().map(|it| format!("{it:?}")).collect();
        let command = words.join(" ");
        return Some(format!("It ran in a fresh folder, as: {command}"));
    };
    let signalled = run.status.code().is_none();
    (signalled && matches!(language.endings[0], "c" | "cpp")).then(|| SANITIZER.into())
}

pub fn difference(answer: &[u8], run: &Run) -> Option<String> {
    if !run.outcome.errors.is_empty() && same_words(answer, &run.outcome.errors) {
        return Some("The answer went to standard error, which does not count.".into());
    }
    // The report cuts a long text, and may leave out just the place that matters.
    let (wanted, found) = (words_by_line(answer), words_by_line(&run.outcome.output));
    let line = wanted.iter().zip(&found).position(|(a, b)| a != b)?;
    let pairs = wanted[line].iter().zip(&found[line]);
    let (line, word) = (line + 1, pairs.take_while(|(a, b)| a == b).count() + 1);
    (answer.len() > 30).then(|| format!("The first difference is on line {line}, word {word}."))
}

/// A solution has made the output file `name`, which holds `written`.
pub fn output_file(name: &str, written: &[u8], printed: &[u8]) -> Option<String> {
    let hint = match (written.is_empty(), printed.is_empty()) {
        (true, true) => "is empty: was it closed?",
        (true, false) => "is empty, and the answer went to standard output: use one of the two.",
        (false, false) => "exists, so what went to standard output does not count.",
        (false, true) => return None,
    };
    Some(format!("{name} {hint}"))
}

/// `names` are the problem's input and output files.
pub fn stray_file(path: &Path, names: &[[String; 2]]) -> Option<String> {
    let name = path.file_name()?;
    let wanted: String = names.iter().map(|pair| pair[1].clone() + " or ").collect();
    let hint = format!("It wrote {name:?}, but the answer belongs in {wanted}standard output.");
    (!names.as_flattened().iter().any(|known| name == &**known)).then_some(hint)
}
