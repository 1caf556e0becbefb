//! What `cargo test` asks of any problem's folder. It asks through the judge's `test` command.

use super::text;
use assert_cmd::Command;
use judge_tests::judging::promise;
use judge_tests::judging::verdict::Verdict;
use judge_tests::problems::wrong;
use std::path::Path;
use std::process::Output;

/// So that a busy machine fails no test, a second try gets twice the limit and at least this.
const LEAST_SECONDS: f64 = 10.0;

#[derive(Default)]
pub struct Findings {
    /// A report on each thing that is wrong.
    pub failures: Vec<String>,
    pub warnings: String,
}

pub fn examine(judge: &Path, problem: &Path) -> Findings {
    let mut findings = Findings::default();
    let solution = problem.join("src/main.rs");
    match check(judge, problem, &solution, Verdict::Accepted) {
        Ok(warnings) => findings.warnings = warnings,
        Err(report) => findings.failures.push(report),
    }
    match wrong::solutions(problem) {
        Ok(solutions) => {
            for wrong in solutions {
                let checked = check(judge, problem, &wrong.source, wrong.promise);
                findings.failures.extend(checked.err());
            }
        }
        Err(fault) => findings
            .failures
            .push(format!("{}: {fault}", name(problem))),
    }
    findings
}

fn name(problem: &Path) -> &str {
    problem.file_name().unwrap().to_str().unwrap()
}

/// The judge's warnings, if the file gets that verdict. The judge bounds every run, so no time-out
/// is needed.
fn check(judge: &Path, problem: &Path, file: &Path, wanted: Verdict) -> Result<String, String> {
    let workspace = problem.ancestors().nth(2).unwrap();
    let mut judge = Command::new(judge);
    judge.env("CARGO_MANIFEST_DIR", workspace.join("judge-tests"));
    judge.args(["test", name(problem)]);
    // A problem's programs are the user's own, and the judge takes any FILE for a stranger's.
    if wanted != Verdict::Accepted {
        judge.arg("--unconfined").arg(file);
    }
    let mut output = judge.output().unwrap();
    // A promise of TLE is about the limit itself, and a busy machine only helps to keep it.
    if wanted != Verdict::TimeLimit {
        if let Some(seconds) = more_time(&output) {
            judge.args(["--time-limit", &seconds.to_string()]);
            output = judge.output().unwrap();
        }
    }
    let (report, errors) = (text(&output.stdout), text(&output.stderr));
    let status = if wanted == Verdict::Accepted { 0 } else { 1 };
    let got = |verdict: &Verdict| report.starts_with(&format!("{verdict} on "));
    let is_kept = promise::kept_by(wanted).iter().any(got);
    if output.status.code() == Some(status) && is_kept {
        return Ok(errors);
    }
    let file = file.strip_prefix(problem).unwrap().display();
    Err(format!(
        "{}: {file} should get {wanted}, but:\n{report}{errors}",
        name(problem)
    ))
}

/// The seconds for a second try, if a program ran out of time. The judge names the limit.
fn more_time(output: &Output) -> Option<f64> {
    let (report, errors) = (text(&output.stdout), text(&output.stderr));
    let headline = report.lines().next().or(errors.lines().last())?;
    let (ending, _) = headline.split_once(" of CPU time")?;
    // A time under a second is in other units, and counts as 0.
    let seconds = |words: &str| words.split('s').next()?.parse::<f64>().ok();
    let twice_the_limit = match ending.rsplit_once(": still running after ") {
        Some((_, cap)) => seconds(cap)? - 1.0,
        None => 2.0 * seconds(ending.rsplit_once(": over ")?.1).unwrap_or(0.0),
    };
    Some(twice_the_limit.max(LEAST_SECONDS))
}
