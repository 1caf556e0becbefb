//! What `judge.sh test` prints.

use super::excerpt::{Window, fitted, titled};
use super::stop::Stop;
use super::terminal::{painted, print, say};
use crate::case::Case;
use crate::compiling::error::BuildError::{self, Rejected};
use crate::judging::rules::Judgement;
use crate::judging::verdict::Verdict;
use crate::running::process::Ending;
use crate::text::printable;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// The largest colony of the statement just fits.
const DATA: Window = Window {
    lines: 16,
    columns: 100,
};
const ERRORS: Window = Window {
    lines: 16,
    columns: 400,
};
const PROSE: Window = Window {
    lines: 30,
    columns: 400,
};

const MOST_WARNINGS: usize = 5;
/// It follows wherever a layout has made blanks count, since that is a guess.
pub(crate) const UNLESS_MEANT: &str = "are not meant to count, add --blanks ignore";

/// For the other side of that guess. `place` names a case, or the solutions.
pub(crate) fn forgiven_blanks(place: &str) {
    say(&format!(
        "no answer has a layout, so other blanks than an answer's passed in {place}; \
         if they are meant to count, add --blanks count"
    ));
}

#[derive(Default)]
pub(crate) struct Slowest {
    pub case: String,
    pub time: Duration,
}

/// What is said with any verdict on the cases.
pub(crate) struct Remarks<'a> {
    /// The way of compiling that the file needed, unless that is a usual one.
    pub unusual_way: Option<&'static str>,
    pub halves_not_run: usize,
    /// Only a failure shows them.
    pub warnings: &'a [String],
}

impl Remarks<'_> {
    fn after(&self, headline: &str) -> String {
        let mut text = match halves_not_run(self.halves_not_run) {
            Some(halves) => format!("{headline}; {halves}\n"),
            None => format!("{headline}\n"),
        };
        if let Some(way) = self.unusual_way {
            text += &format!("To compile, it needed {way}, which your own judge may not have.\n");
        }
        text
    }
}

pub(crate) fn halves_not_run(count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some("1 file that looks like half of a case was not run".into()),
        _ => Some(format!(
            "{count} files that look like half of a case were not run"
        )),
    }
}

pub(crate) fn success(count: usize, slowest: &Slowest, remarks: &Remarks) -> Result<(), Stop> {
    let verdict = painted(Verdict::Accepted);
    let name = printable(&slowest.case);
    let seconds = slowest.time.as_secs_f64();
    print(&remarks.after(&format!(
        "{verdict} on all {count} cases; the slowest was {name}, {seconds:.3} s"
    )))
}

pub(crate) fn compile_error(file: &Path, error: BuildError) -> Result<ExitCode, Stop> {
    let verdict = painted(Verdict::CompileError);
    print(&format!("{verdict}: {file:?} does not compile\n"))?;
    let Rejected(errors) = error else {
        print(&titled("compiler", error.into_words().as_bytes(), PROSE))?;
        return Ok(ExitCode::FAILURE);
    };
    let mut text = titled("compiler", errors.printed.as_bytes(), PROSE);
    // Warnings or notes may have pushed it into the part that is left out.
    if errors.printed.lines().count() > PROSE.lines {
        text += &fitted(errors.first.as_bytes(), PROSE, "The first error is: ");
    }
    if let Some(way) = errors.later_way {
        text += &format!("These are the errors of {way}, which had the fewest.\n");
    }
    if let Some(hint) = errors.hint {
        text += &format!("{hint}\n");
    }
    print(&text)?;
    Ok(ExitCode::FAILURE)
}

pub(crate) fn failure(
    number: usize,
    case: &Case,
    judgement: &Judgement,
    remarks: &Remarks,
) -> Result<(), Stop> {
    let verdict = painted(judgement.verdict);
    let name = printable(&case.name);
    let reason = match &judgement.run.ending {
        Ending::Finished => "wrong answer".into(),
        other => other.to_string(),
    };
    let mut text = remarks.after(&format!("{verdict} on case {number}, {name}: {reason}"));
    text += &titled("input", &case.input.read().map_err(Stop::NoVerdict)?, DATA);
    if case.has_answer() {
        let answer = case.answer.read().map_err(Stop::NoVerdict)?;
        text += &titled("expected", &answer, DATA);
    }
    text += &titled("actual", &judgement.run.output, DATA);
    text += &titled("standard error", &judgement.run.errors, ERRORS);
    let hints = &judgement.hints;
    let warnings = remarks.warnings.iter().take(MOST_WARNINGS);
    for line in hints
        .facts
        .iter()
        .chain(&hints.causes)
        .chain(warnings)
        .chain(&hints.guesses)
        .chain(&hints.advice)
    {
        text += &fitted(line.as_bytes(), PROSE, "");
    }
    if hints.layout.is_some() {
        text += &format!("If blanks {UNLESS_MEANT}.\n");
    }
    print(&text)
}
