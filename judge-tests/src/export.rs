//! A problem as a Kattis package.

use crate::folders::{self, read};
use crate::problem::Problem;
use crate::run::Verdict;

/// A problem's README is its statement down to this heading; the rest is not true on Kattis.
const END_OF_STATEMENT: &str = "## Files and time";

/// Each file of the package: its path inside the package, and its bytes.
pub fn package(problem: &Problem) -> Result<Vec<(String, Vec<u8>)>, String> {
    let name = problem.name;
    let validator = read(&problem.folder().join("input.ctd"))?;
    let mut files = vec![
        ("problem.yaml".into(), config(problem).into()),
        ("statement/problem.en.md".into(), statement(problem)?.into()),
        ("input_validators/input.ctd".into(), validator),
        (
            format!("submissions/accepted/{name}.rs"),
            read(&problem.solver())?,
        ),
    ];
    for (path, verdict) in problem.wrong_solutions()? {
        let group = match verdict {
            Verdict::AC => "accepted",
            Verdict::WA => "wrong_answer",
            Verdict::RE => "run_time_error",
            Verdict::TLE => "time_limit_exceeded",
        };
        let stem = folders::stem(&path);
        files.push((format!("submissions/{group}/{stem}.rs"), read(&path)?));
    }
    for (group, cases) in [
        ("sample", problem.samples()?),
        ("secret", problem.named_cases()),
    ] {
        // Kattis runs cases in the order of their names.
        for (number, case) in (1..).zip(cases) {
            let path = format!("data/{group}/{number:03}-{}", case.name);
            files.push((format!("{path}.in"), case.input));
            files.push((format!("{path}.ans"), case.answer));
        }
    }
    Ok(files)
}

fn config(problem: &Problem) -> String {
    let Problem {
        title,
        uuid,
        source,
        ..
    } = problem;
    let seconds = problem.time_limit.as_secs_f64();
    format!(
        "problem_format_version: 2023-07-draft\nname: {title:?}\nuuid: {uuid}\n\
         source: {source:?}\nlimits:\n  time_limit: {seconds:?}\n"
    )
}

fn statement(problem: &Problem) -> Result<String, String> {
    let path = problem.folder().join("README.md");
    let readme = folders::read_text(&path)?;
    let (_title, page) = readme.split_once('\n').unwrap_or_default();
    let (statement, _) = page
        .split_once(END_OF_STATEMENT)
        .ok_or(format!("{path:?} has no heading {END_OF_STATEMENT:?}"))?;
    let streams = "Read from standard input and write to standard output.";
    Ok(format!("{}\n\n{streams}\n", statement.trim()))
}
