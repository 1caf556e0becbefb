//! `judge.sh grade`: judges many solutions on every case.

use super::stop::Stop;
use super::table::{self, Row};
use super::terminal::{print, warn, with_progress};
use super::{arguments, choice};
use crate::internal::case::Case;
use crate::internal::files;
use crate::internal::judging::compile::BuildError;
use crate::internal::judging::languages::is_source;
use crate::internal::judging::rules::Rules;
use crate::internal::judging::system::{interrupted, is_program};
use crate::internal::judging::verdict::Verdict;
use crate::internal::problems::problem;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const OPTIONS: &[&str] = &["--", "--time-limit", "--cases", "--csv"];
const TLES_IN_A_ROW: usize = 5;

struct Mark {
    verdict: Verdict,
    passed: usize,
    first_failure: String,
}

struct Class {
    solutions: Vec<PathBuf>,
    /// Whether every folder could be read.
    complete: bool,
}

pub fn main(words: &[OsString]) -> Result<ExitCode, Stop> {
    let arguments = arguments::parse(words, OPTIONS)?;
    let problem = choice::problem(&arguments)?;
    let after_dashes = arguments.after_dashes.iter().flatten();
    let mut class = find_solutions(arguments.paths.iter().chain(after_dashes));
    if class.solutions.is_empty() {
        return Err(Stop::usage("grade needs a PATH with a solution in it"));
    }
    let rules = choice::rules(&problem, &arguments)?;
    let cases = choice::cases(&problem, &rules, &arguments)?;

    let mut rows = Vec::new();
    for (number, file) in (1..).zip(&class.solutions) {
        let solution = file.display().to_string();
        let line = format!("{number} of {}: {solution}", class.solutions.len());
        let mark = with_progress(&line, || mark(file, &rules, &cases));
        if interrupted() {
            return Ok(ExitCode::FAILURE);
        }
        class.complete &= mark.is_ok();
        rows.push(Row {
            solution,
            verdict: mark.as_ref().ok().map(|mark| mark.verdict),
            passed: mark.as_ref().map_or(0, |mark| mark.passed),
            cases: cases.len(),
            first_failure: mark.map_or_else(|why| why, |mark| mark.first_failure),
        });
    }
    if arguments.csv {
        print(&table::csv(&rows))?;
    } else {
        print(&table::aligned(&rows))?;
    }
    Ok(ExitCode::from(if class.complete { 0 } else { 2 }))
}

fn find_solutions<'a>(paths: impl Iterator<Item = &'a OsString>) -> Class {
    let (mut solutions, mut complete) = (Vec::new(), true);
    for path in paths.map(Path::new) {
        for found in files::walk(path) {
            complete &= found.is_ok();
            match found {
                Ok(file) if is_source(&file) => solutions.push(file),
                // A program counts only where it is named, and so does a name that is missing.
                Ok(file) if file == path && (is_program(path) || !path.exists()) => {
                    solutions.push(file)
                }
                Ok(file) => warn(&format!("passed over {file:?}: no known ending")),
                Err(fault) => warn(&fault),
            }
        }
    }
    files::sort(&mut solutions);
    solutions.dedup();
    Class {
        solutions,
        complete,
    }
}

/// An error means that there is no verdict.
fn mark(file: &Path, rules: &Rules, cases: &[Case]) -> Result<Mark, String> {
    let mut mark = Mark {
        verdict: Verdict::Accepted,
        passed: 0,
        first_failure: String::new(),
    };
    let program = match problem::compile(file) {
        Ok(program) => program,
        Err(BuildError::Fault(fault)) => return Err(fault),
        Err(BuildError::Rejected(_)) => {
            mark.verdict = Verdict::CompileError;
            mark.first_failure = "does not compile".into();
            return Ok(mark);
        }
    };
    let mut late = 0;
    for case in cases {
        let verdict = rules.judge(&program, case)?.verdict;
        if verdict == Verdict::Accepted {
            mark.passed += 1;
        } else if mark.verdict == Verdict::Accepted {
            mark.verdict = verdict;
            mark.first_failure = case.name.clone();
        }
        late = if verdict == Verdict::TimeLimit {
            late + 1
        } else {
            0
        };
        if late == TLES_IN_A_ROW {
            break;
        }
    }
    Ok(mark)
}
