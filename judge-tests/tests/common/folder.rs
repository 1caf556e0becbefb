//! What `cargo test` asks of any problem's folder. It asks through the judge's `test` command.

use super::text;
use assert_cmd::Command;
use judge_tests::{files, folders};
use std::path::{Path, PathBuf};

/// So that a busy machine does not fail a test, a solution gets twice its limit and at least this.
const LEAST_SECONDS: f64 = 10.0;

#[derive(Default)]
pub struct Findings {
    /// A report on each thing that is wrong.
    pub failures: Vec<String>,
    pub warnings: String,
}

/// What a folder holds, in order and without the hidden names.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !folders::stem(path).starts_with('.'));
    files::sort(&mut paths);
    paths
}

pub fn examine(judge: &Path, problem: &Path) -> Findings {
    let mut findings = Findings::default();
    match check(judge, problem, &problem.join("src/main.rs"), "AC") {
        Ok(warnings) => findings.warnings = warnings,
        Err(report) => findings.failures.push(report),
    }
    if problem.join("wrong").exists() {
        for file in entries(&problem.join("wrong")) {
            if file
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("rs"))
            {
                let checked =
                    promise(&file).and_then(|verdict| check(judge, problem, &file, verdict));
                findings.failures.extend(checked.err());
            }
        }
    }
    findings
}

/// The seconds in the manifest, if it sets them. A faulty setting is the judge's to refuse.
pub fn time_limit(problem: &Path) -> Option<f64> {
    let manifest = text(&folders::read(&problem.join("Cargo.toml")).ok()?);
    let mut in_table = false;
    for line in manifest
        .replace([' ', '\t', '"', '\'', '\u{feff}'], "")
        .lines()
    {
        let line = line.split('#').next()?;
        if line.starts_with('[') {
            in_table = line == "[package.metadata.judge]";
        } else if in_table && line.starts_with("time-limit=") {
            let seconds: f64 = line["time-limit=".len()..].parse().ok()?;
            return (seconds < 1e9).then_some(seconds);
        }
    }
    None
}

fn promise(file: &Path) -> Result<&'static str, String> {
    let code = text(&folders::read(file)?);
    for verdict in ["WA", "RE", "TLE", "MLE"] {
        if code.contains(&format!("//! Verdict: {verdict}")) {
            return Ok(verdict);
        }
    }
    Err(format!(
        "{file:?} has no `//! Verdict: WA`, RE, TLE or MLE line"
    ))
}

/// The judge's warnings, if the file gets that verdict. The judge bounds every run, so no time-out
/// is needed.
fn check(judge: &Path, problem: &Path, file: &Path, wanted: &str) -> Result<String, String> {
    let name = problem.file_name().unwrap().to_string_lossy();
    let workspace = problem.ancestors().nth(2).unwrap();
    let mut judge = Command::new(judge);
    judge.env("CARGO_MANIFEST_DIR", workspace.join("judge-tests"));
    judge.args(["test", &name]).arg(file);
    // A promise of TLE is about the limit itself, and a busy machine only helps to keep it.
    if wanted != "TLE" {
        let seconds = LEAST_SECONDS.max(2.0 * time_limit(problem).unwrap_or_default());
        judge.args(["--time-limit", &seconds.to_string()]);
    }
    let output = judge.output().unwrap();
    let (report, errors) = (text(&output.stdout), text(&output.stderr));
    let status = if wanted == "AC" { 0 } else { 1 };
    let got = |verdict: &str| report.starts_with(&format!("{verdict} on "));
    // A program that grows until it crashes or runs out of time may meet the memory limit first.
    let is_kept = got(wanted) || (matches!(wanted, "RE" | "TLE") && got("MLE"));
    if output.status.code() == Some(status) && is_kept {
        return Ok(errors);
    }
    let file = file.strip_prefix(problem).unwrap().display();
    Err(format!(
        "{name}: {file} should get {wanted}, but:\n{report}{errors}"
    ))
}
