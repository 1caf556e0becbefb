//! What `cargo test` asks of any problem's folder.

use super::text;
use assert_cmd::Command;
use judge_tests::problems::folder::Folder;
use judge_tests::run::Verdict;
use std::path::Path;

/// A report on each thing that is wrong. The judge bounds every run, so no time-out is needed.
pub fn failures(problem: &Folder, warnings: &mut String) -> Vec<String> {
    let mut failures = Vec::new();
    match check(problem, &problem.path.join("src/main.rs"), Verdict::AC) {
        Ok(found) => *warnings += &found,
        Err(report) => failures.push(report),
    }
    match problem.wrong_solutions() {
        Ok(files) => {
            for (file, verdict) in files {
                failures.extend(check(problem, &file, verdict).err());
            }
        }
        Err(fault) => failures.push(format!("{}: {fault}", problem.name)),
    }
    failures
}

/// The judge's warnings, if the file gets that verdict.
fn check(problem: &Folder, file: &Path, wanted: Verdict) -> Result<String, String> {
    let workspace = problem.path.ancestors().nth(2).unwrap();
    let mut judge = Command::new(env!("CARGO_BIN_EXE_judge"));
    judge.env("CARGO_MANIFEST_DIR", workspace.join("judge-tests"));
    judge.args(["test", &problem.name]).arg(file);
    if wanted != Verdict::TLE {
        judge.args(["--time-limit", "10"]); // a busy machine must not fail a test
    }
    let output = judge.output().unwrap();
    let (report, errors) = (text(&output.stdout), text(&output.stderr));
    let status = if wanted == Verdict::AC { 0 } else { 1 };
    if output.status.code() == Some(status) && report.starts_with(&format!("{wanted:?} on ")) {
        return Ok(errors);
    }
    let (name, file) = (&problem.name, file.strip_prefix(&problem.path).unwrap());
    Err(format!(
        "{name}: {} should get {wanted:?}, but:\n{report}{errors}",
        file.display()
    ))
}
