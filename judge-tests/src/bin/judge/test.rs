//! `judge.sh test`: runs a solution on a problem's cases.

use crate::report::Report;
use crate::{Stop, find_problem, is_option, unexpected, wrong_call};
use judge_tests::problem::Problem;
use judge_tests::run::{Solution, Verdict};
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{self, Path};
use std::process::ExitCode;
use std::time::Duration;

struct Call {
    problem: &'static Problem,
    solution: Solution,
    stress: usize,
    seed: u64,
    large: bool,
}

pub fn main(arguments: &[OsString]) -> Result<ExitCode, Stop> {
    let Call {
        problem,
        solution,
        stress,
        seed,
        large,
    } = parse(arguments)?;
    let cases = (problem.samples().map_err(Stop::WrongCall)?.into_iter())
        .chain(problem.named_cases())
        .chain(problem.stress_cases(seed).take(stress))
        .chain(large.then(|| problem.large_cases()).into_iter().flatten());

    let mut report = Report::new();
    if stress > 0 {
        report.seed(seed)?;
    }
    for case in cases {
        report.starting(&case)?;
        let outcome = solution.run(problem, &case);
        report.clear_progress()?;
        let outcome = outcome.map_err(Stop::WrongCall)?;
        if outcome.verdict != Verdict::AC {
            return report
                .failure(problem, &case, &outcome)
                .map(|()| ExitCode::FAILURE);
        }
        report.passed(case, &outcome);
    }
    report.success().map(|()| ExitCode::SUCCESS)
}

fn parse(arguments: &[OsString]) -> Result<Call, Stop> {
    let (mut name, mut time_limit, mut stress, mut large) = (None, None, 0, false);
    let mut seed = RandomState::new().hash_one(()) % 1_000_000;
    let mut words = arguments.iter();
    while let Some(word) = words.next().filter(|word| *word != "--") {
        match word.to_str() {
            Some("--large") => large = true,
            Some("--stress") => {
                stress = value(word, words.next(), "a count", |it| it.parse().ok())?
            }
            Some("--seed") => {
                seed = value(word, words.next(), "a whole number", |it| it.parse().ok())?
            }
            Some("--time-limit") => {
                time_limit = Some(value(word, words.next(), "seconds above 0", seconds)?)
            }
            _ if is_option(word) => return Err(unexpected(word)),
            _ if name.is_none() => name = Some(word),
            _ => return Err(wrong_call(&format!("expected -- before {word:?}"))),
        }
    }
    let problem = find_problem(name)?;
    let program = words
        .next()
        .ok_or_else(|| wrong_call("test needs -- COMMAND"))?;
    let solution = Solution {
        // A folder named `java` or `go` is not the program.
        program: if Path::new(program).is_dir() {
            program.clone()
        } else {
            anchored(program)
        },
        arguments: words.map(anchored).collect(),
        time_limit: time_limit.unwrap_or(problem.time_limit),
    };
    Ok(Call {
        problem,
        solution,
        stress,
        seed,
        large,
    })
}

fn value<T>(
    option: &OsString,
    word: Option<&OsString>,
    wanted: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<T, Stop> {
    word.and_then(|word| parse(word.to_str()?)).ok_or_else(|| {
        let found = word.map_or("nothing".into(), |word| format!("{word:?}"));
        wrong_call(&format!(
            "{} needs {wanted}, found {found}",
            option.to_string_lossy()
        ))
    })
}

fn seconds(word: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(word.parse().ok()?)
        .ok()
        .filter(|limit| !limit.is_zero())
}

/// Links stay unresolved: a Python virtual environment, for one, is found through its link.
fn anchored(word: &OsString) -> OsString {
    match path::absolute(word) {
        Ok(path) if Path::new(word).exists() => path.into(),
        _ => word.clone(),
    }
}
