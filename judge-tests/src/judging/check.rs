//! Whether an output is right, by the comparison or by a checker.

use super::hints::{Check, Hints};
use super::layout::{Blanks, has_layout};
use super::rules::Rules;
use super::{compare, difference};
use crate::case::{Case, Content};
use crate::compiling::program::Program;
use crate::files::{self, Scratch, without_scratch_paths};
use crate::running::process::Ending;
use crate::text::{BLOCK_BYTES, MARK, without_mark};
use std::cell::OnceCell;

const HAS_MARK: &str = "The output starts with a byte-order mark, which judges reject.";

/// What the outputs of one run are held against.
pub(super) struct Standard<'a> {
    rules: &'a Rules,
    case: &'a Case,
    answer: &'a [u8],
    /// The run's standard error.
    errors: &'a [u8],
    blanks: Blanks,
}

impl<'a> Standard<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        case: &'a Case,
        answer: &'a [u8],
        errors: &'a [u8],
    ) -> Self {
        Standard {
            rules,
            case,
            answer: without_mark(answer),
            errors,
            blanks: rules.blanks,
        }
    }

    pub(super) fn with_blanks(self, blanks: Blanks) -> Self {
        Standard { blanks, ..self }
    }

    pub(super) fn check(&self, output: &[u8]) -> Result<Check, String> {
        if output.starts_with(MARK) {
            return Ok(Check::Wrong(Hints {
                causes: vec![HAS_MARK.into()],
                ..self.hints(output, false)
            }));
        }
        match &self.rules.checker {
            Some(checker) => self.ask_checker(checker, output),
            None => self.compare(output),
        }
    }

    fn compare(&self, output: &[u8]) -> Result<Check, String> {
        let (blanks, tolerance) = (self.blanks, self.rules.tolerance.as_ref());
        // This may read every answer, so it waits for a line that differs only in its blanks.
        let searched = OnceCell::new();
        let search = || searched.get_or_init(|| self.case_with_layout());
        let blanks_count = || match blanks {
            Blanks::Count => true,
            Blanks::Ignore => false,
            Blanks::ByLayout => !matches!(search(), Ok(None)), // an error is passed on below
        };
        let Some(difference) =
            compare::first_difference(self.answer, output, tolerance, blanks_count)
        else {
            let is_forgiven = searched.get().is_some();
            return Ok(Check::Right { is_forgiven });
        };
        let number = difference.number;
        if let Content::Stored(path) = &self.case.answer {
            if difference.may_be_of_encodings() {
                return Err(format!(
                    "cannot compare line {number} with {path:?}, which is not UTF-8: save it and its input as UTF-8"
                ));
            }
        }
        if !difference.is_in_blanks_alone() {
            // A wrong word is wrong either way. The answer's start only decides how it is quoted.
            let start = &self.answer[..self.answer.len().min(BLOCK_BYTES)];
            let with_blanks =
                blanks == Blanks::Count || (blanks == Blanks::ByLayout && has_layout(start));
            return Ok(Check::Wrong(self.hints(output, with_blanks)));
        }
        let mut hints = self.hints(output, true);
        if blanks == Blanks::ByLayout {
            hints.layout = search().clone()?;
        }
        let why = match &hints.layout {
            Some(name) => format!(", since the answer of {name} has a layout"),
            None => String::new(),
        };
        let fact = format!("Line {number} differs only in its blanks, and blanks count{why}.");
        hints.facts.push(fact);
        Ok(Check::Wrong(hints))
    }

    /// Its name. The case's own answer comes first, and counts even if it is none of the exercise's.
    fn case_with_layout(&self) -> Result<Option<String>, String> {
        let other = self.rules.exercise.first_with_layout()?;
        let is_known_to_lack_one =
            other.is_none() && matches!(self.case.answer, Content::Stored(_));
        if !is_known_to_lack_one && has_layout(self.answer) {
            return Ok(Some(self.case.name.clone()));
        }
        Ok(other.map(|it| it.name.clone()))
    }

    fn hints(&self, output: &[u8], blanks_count: bool) -> Hints {
        let output = without_scratch_paths(output);
        let tolerance = self.rules.tolerance.as_ref();
        difference::hints(self.answer, &output, self.errors, tolerance, blanks_count)
    }

    fn ask_checker(&self, checker: &Program, output: &[u8]) -> Result<Check, String> {
        let scratch = Scratch::new()?;
        let input_path = scratch.0.join("input");
        let output_path = scratch.0.join("output");
        let answer_path = scratch.0.join("answer");
        // Written anew, since the solution may have changed its own copy.
        self.case.input.save(&input_path)?;
        files::write(&output_path, output)?;
        files::write(&answer_path, self.answer)?;
        let mut command = checker.start();
        command.args([input_path, output_path, answer_path]);

        let run = self.rules.run_helper(command, &Content::EMPTY)?;
        match run.ending {
            Ending::Failed(status) if matches!(status.code(), Some(1 | 2)) => {
                let fact = format!("The checker rejects it. {}", run.printed().trim_ascii());
                Ok(Check::Wrong(Hints {
                    facts: vec![fact],
                    beyond_ascii: self.hints(output, false).beyond_ascii,
                    ..Hints::default()
                }))
            }
            _ => {
                run.into_output("checker.rs", &self.case.name)?;
                Ok(Check::Right { is_forgiven: false })
            }
        }
    }
}
