//! `judge.sh grade`: judges many solutions on every case.

use crate::call::{Stop, find_problem, wrong_call};
use crate::options::Options;
use crate::table;
use crate::terminal::{print, warn, with_progress};
use judge_tests::judging::{NoProgram, Rules, interrupted, is_program, is_source};
use judge_tests::{files, problem::Case, problems::folder, run::Verdict};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const HEADERS: [&str; 5] = ["solution", "verdict", "passed", "cases", "first_failure"];
const TLES_IN_A_ROW: usize = 5;

pub fn main(arguments: &[OsString]) -> Result<ExitCode, Stop> {
    let options = Options::parse(arguments, &["--csv"])?;
    let problem = find_problem(options.words.first())?;
    let after_dashes = options.command.iter().flatten();
    let (solutions, mut complete) = find_solutions(options.words[1..].iter().chain(after_dashes));
    if solutions.is_empty() {
        return Err(wrong_call("grade needs a PATH with a solution in it"));
    }
    let (rules, cases) = options.prepare(&problem)?;

    let mut rows = vec![HEADERS.map(String::from)];
    for (number, file) in (1..).zip(&solutions) {
        let name = file.display().to_string();
        let line = format!("{number} of {}: {name}", solutions.len());
        let graded = with_progress(&line, || grade(file, &rules, &cases));
        if interrupted() {
            return Ok(ExitCode::FAILURE);
        }
        complete &= graded.is_ok();
        let no_verdict = if options.csv { "" } else { "-" };
        let (verdict, passed, failure) = graded.unwrap_or_else(|why| (no_verdict.into(), 0, why));
        let [passed, count] = [passed, cases.len()].map(|number| number.to_string());
        rows.push([name, verdict, passed, count, failure]);
    }
    match options.csv {
        true => print(&table::csv(&rows))?,
        false => print(&table::aligned(&rows))?,
    }
    Ok(ExitCode::from(if complete { 0 } else { 2 }))
}

/// The solutions by name, and whether every folder could be read.
fn find_solutions<'a>(paths: impl Iterator<Item = &'a OsString>) -> (Vec<PathBuf>, bool) {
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
    (solutions, complete)
}

/// The verdict, the cases passed and the first failure. An error means that there is no verdict.
fn grade(file: &Path, rules: &Rules, cases: &[Case]) -> Result<(String, usize, String), String> {
    let program = match folder::compile(file) {
        Ok(program) => program,
        Err(NoProgram::Rejected(_)) => return Ok(("CE".into(), 0, "does not compile".into())),
        Err(NoProgram::Fault(fault)) => return Err(fault),
    };
    let (mut first_failure, mut passed, mut late) = (None, 0, 0);
    for case in cases {
        let verdict = rules.judge(&program, case)?.0.verdict;
        if verdict == Verdict::AC {
            passed += 1;
        } else {
            first_failure.get_or_insert((verdict, &*case.name));
        }
        late = if verdict == Verdict::TLE { late + 1 } else { 0 };
        if late == TLES_IN_A_ROW {
            break;
        }
    }
    let (verdict, case) = first_failure.unwrap_or((Verdict::AC, ""));
    Ok((format!("{verdict:?}"), passed, case.into()))
}
