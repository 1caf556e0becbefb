//! The one line that `grade --explain` gives a student.

use super::excerpt::fitted_line;
use crate::internal::judging::rules::Judgement;
use crate::internal::languages;
use crate::internal::running::process::Ending;

const COLUMNS: usize = 200;

/// For a case that failed.
pub fn of_run(judgement: &Judgement) -> String {
    let (run, hints) = (&judgement.run, &judgement.hints);
    let cause = hints.causes.first().map(String::as_str);
    let last_words = languages::last_words(&String::from_utf8_lossy(&run.errors));
    let detail = match run.ending {
        Ending::Finished => {
            let difference = hints.difference.as_deref();
            return one_line(cause.or(difference).unwrap_or("wrong answer"));
        }
        // Without the time that it had used, which would make each table another one.
        Ending::Overdue { cap, .. } => {
            return format!("still running after {cap:?}: it waited, or the machine is busy");
        }
        Ending::Failed(_) => {
            let advice = hints.advice.first().map(String::as_str);
            cause.or(last_words.as_deref()).or(advice)
        }
        _ => cause,
    };
    match detail {
        Some(detail) => one_line(&format!("{}. {detail}", run.ending)),
        None => run.ending.to_string(),
    }
}

pub fn one_line(text: &str) -> String {
    let words: Vec<&str> = text.split_ascii_whitespace().collect();
    fitted_line(words.join(" ").as_bytes(), COLUMNS)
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
