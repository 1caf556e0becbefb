//! The one line that `grade --explain` gives a student: the facts, and then at most one hint.

use super::excerpt::fitted_line;
use crate::case::Case;
use crate::compiling::error::Errors;
use crate::judging::rules::Judgement;
use crate::running::process::Ending;
use crate::running::tree::cause_of_delay;
use crate::text::single_spaced;

/// For each part of a reason.
const COLUMNS: usize = 200;

/// For a case that failed. `warnings` are the solution's.
pub(crate) fn of_run(judgement: &Judgement, warnings: &[String]) -> String {
    let (run, hints) = (&judgement.run, &judgement.hints);
    let mut parts = Vec::new();
    match run.ending {
        // It is cut already, around the place that matters.
        Ending::Finished => parts.extend(hints.summary.clone()),
        // Without the time that it had used, which would make each table another one.
        Ending::Overdue { cap, .. } => {
            parts.push(format!("still running after {cap:?}: {}", cause_of_delay()))
        }
        _ => {
            parts.push(run.ending.to_string());
            parts.extend(hints.summary.as_deref().map(one_line));
        }
    }
    parts.extend(hints.facts.iter().map(|fact| one_line(fact)));
    let mut hint = hints
        .causes
        .iter()
        .chain(warnings)
        .chain(&hints.guesses)
        .next();
    if parts.len() == 1 && matches!(run.ending, Ending::Failed(_)) {
        hint = hint.or(hints.advice.first()); // the status alone would say too little
    }
    parts.extend(hint.map(|hint| one_line(hint)));
    sentences(parts)
}

pub(crate) fn with_later_failure(reason: &str, case: &Case, judgement: &Judgement) -> String {
    let later = format!(
        "Also on {}: {}",
        one_line(&case.name),
        of_run(judgement, &[])
    );
    sentences(vec![reason.into(), later])
}

pub(crate) fn of_compile_error(errors: &Errors) -> String {
    let mut parts = vec![one_line(&errors.first)];
    parts.extend(errors.hint.clone());
    sentences(parts)
}

fn sentences(parts: Vec<String>) -> String {
    let mut text = String::new();
    for part in parts {
        if !text.is_empty() {
            text += if text.ends_with('.') { " " } else { ". " };
        }
        text += &part;
    }
    text
}

pub(crate) fn one_line(text: &str) -> String {
    fitted_line(single_spaced(text).as_bytes(), COLUMNS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reason_is_one_short_line() {
        assert_eq!(one_line("a\r\n\tb\x1b[2J\u{2028}"), r"a b\u{1b}[2J\u{2028}");
        assert_eq!(one_line(&"é".repeat(9999)).chars().count(), COLUMNS + 3);
    }
}
