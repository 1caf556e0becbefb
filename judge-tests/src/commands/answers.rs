//! `judge.sh test --write-answers`: saves a solution's outputs as the missing answers.

use super::last_lines::{self, Inputs};
use super::reason;
use super::report::{self, Remarks, UNLESS_MEANT};
use super::stop::Stop;
use super::terminal::{print, say, warn};
use crate::case::Case;
use crate::files;
use crate::judging::layout::{Blanks, has_layout};
use crate::judging::rules::Judgement;
use crate::judging::verdict::Verdict;
use crate::languages::reading::{last_words, without_shells_complaints};
use crate::text::{self, first_few_paths, has_word};
use std::path::Path;
use std::process::ExitCode;

/// What is said at the end, of the cases that have run.
#[derive(Default)]
struct Tally<'a> {
    written: Vec<&'a Case>,
    failed: Option<&'a Case>,
    empty: usize,
    not_utf8: Vec<&'a Path>,
    /// The first that has got an answer with a layout.
    layout: Option<&'a Case>,
    /// Whether the solution's other blanks have passed in some case, for lack of one.
    is_forgiven: bool,
    /// The names of those whose run wrote to standard error, and the last words of the first.
    with_errors: Vec<&'a str>,
    last_words: Option<String>,
}

/// It stops at the first failure. `make` gets each case's number, from `first_number` on.
/// `is_forgiven` is for the cases before that.
pub(crate) fn write(
    cases: &[Case],
    first_number: usize,
    make: impl Fn(usize, &Case) -> Result<Judgement, Stop>,
    remarks: &Remarks,
    blanks: Blanks,
    is_forgiven: bool,
) -> Result<ExitCode, Stop> {
    let mut tally = Tally {
        is_forgiven,
        ..Tally::default()
    };
    let result = tally.write_all(cases, first_number, make, remarks);
    // However it ends, those answers stay.
    tally.report(blanks)?;
    result
}

/// For a failure on a case that has its answer.
pub(crate) fn advise_on_old(case: &Case, verdict: Verdict) {
    let Some(path) = answer_as_written(case) else {
        last_lines::warn_of([case], Inputs::MaybePublished);
        return;
    };
    last_lines::warn_of([case], Inputs::Own);
    if verdict == Verdict::WrongAnswer {
        say(&format!(
            "the solution may be what is wrong, so no answer is replaced: \
             if {path:?} is out of date, delete it and call this again"
        ));
    }
}

/// The `X.out` beside an `X.in`, unless a further answer would take its place or be in the way. Any
/// other answer came from elsewhere, and may be the only copy.
fn answer_as_written(case: &Case) -> Option<&Path> {
    let (input, answer) = (case.input.path()?, case.answer.path()?);
    let has_our_name = files::ending(input) == "in" && answer == input.with_extension("out");
    (has_our_name && case.further_answers.is_empty()).then_some(answer)
}

impl<'a> Tally<'a> {
    fn write_all(
        &mut self,
        cases: &'a [Case],
        first_number: usize,
        make: impl Fn(usize, &Case) -> Result<Judgement, Stop>,
        remarks: &Remarks,
    ) -> Result<ExitCode, Stop> {
        for (number, case) in (first_number..).zip(cases) {
            let judgement = make(number, case)?;
            if judgement.verdict != Verdict::Accepted {
                self.failed = Some(case);
                report::failure(number, case, &judgement, remarks)?;
                return Ok(ExitCode::FAILURE);
            }
            self.save(case, &judgement.run.output)?;
            self.is_forgiven |= judgement.is_forgiven;
            self.note_errors(case, &judgement.run.errors);
        }
        Ok(ExitCode::SUCCESS)
    }

    fn save(&mut self, case: &'a Case, output: &[u8]) -> Result<(), Stop> {
        let path = case.answer.path().expect("an unwritten answer has one");
        files::write_new(path, output).map_err(Stop::Failed)?;
        self.written.push(case);
        if !has_word(output) {
            self.empty += 1;
        }
        if std::str::from_utf8(output).is_err() {
            self.not_utf8.push(path);
        }
        if self.layout.is_none() && has_layout(&text::tidied(output)) {
            self.layout = Some(case);
        }
        Ok(())
    }

    fn note_errors(&mut self, case: &'a Case, errors: &[u8]) {
        let errors = without_shells_complaints(errors);
        if let Some(last_line) = errors.trim().lines().last() {
            let words = reason::one_line(last_words(&errors).unwrap_or(last_line));
            self.with_errors.push(&case.name);
            self.last_words.get_or_insert(words);
        }
    }

    fn report(self, blanks: Blanks) -> Result<(), Stop> {
        if let (Blanks::ByLayout, Some(Case { name, .. })) = (blanks, self.layout) {
            say(&format!(
                "blanks count in every case, since the answer of {name} has a layout; if they {UNLESS_MEANT}"
            ));
            if self.is_forgiven {
                warn("the solution's blanks differ from an answer's, so it now fails a case");
            }
        }
        if let Some(words) = &self.last_words {
            warn(&format!(
                "the solution wrote to standard error on {}, so check those answers; \
                 its last words on the first were: {words}",
                first_few_paths(&self.with_errors)
            ));
        }
        if !self.not_utf8.is_empty() {
            warn(&format!(
                "what was written to {} is not UTF-8: save the solution and the inputs as UTF-8, \
                 and then delete those answers and write them again",
                first_few_paths(&self.not_utf8)
            ));
        }
        let (written, empty) = (self.written.len(), self.empty);
        last_lines::warn_of(self.written.into_iter().chain(self.failed), Inputs::Own);
        let answers = if written == 1 { "answer" } else { "answers" };
        print(&format!(
            "Wrote {written} {answers}, {empty} of them empty\n"
        ))
    }
}
