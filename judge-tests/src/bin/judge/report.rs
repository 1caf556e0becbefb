//! What `judge.sh test` prints.

use crate::call::Stop;
use crate::terminal::{painted, print};
use judge_tests::problem::Case;
use judge_tests::run::Outcome;
use judge_tests::{folders, printable};
use std::env;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// The lines and columns to show. The largest colony of the statement just fits.
const DATA: (usize, usize) = (16, 100);
const PROSE: (usize, usize) = (30, 400);

pub fn success(count: usize, (time, name): (Duration, String)) -> Result<ExitCode, Stop> {
    let verdict = painted("AC");
    let slowest = format!("{}, {:.3} s", printable(name), time.as_secs_f64());
    print(&format!(
        "{verdict} on all {count} cases; the slowest was {slowest}\n"
    ))?;
    Ok(ExitCode::SUCCESS)
}

pub fn compile_error(file: &Path, errors: &str) -> Result<ExitCode, Stop> {
    let words = excerpt("compiler", errors.as_bytes(), PROSE);
    print(&format!("{}: {file:?} does not compile\n", painted("CE")))?;
    print(&words).map(|()| ExitCode::FAILURE)
}

pub fn failure(
    problem: &str,
    number: usize,
    case: &Case,
    (outcome, hints): (Outcome, Vec<String>),
) -> Result<ExitCode, Stop> {
    let verdict = painted(&format!("{:?}", outcome.verdict));
    let name = printable(&case.name);
    let mut text = format!("{verdict} on case {number}, {name}: {}\n", outcome.reason);
    text += &excerpt("input", &case.input, DATA);
    text += &excerpt("expected", &case.answer, DATA);
    text += &excerpt("actual", &outcome.output, DATA);
    text += &excerpt("standard error", &outcome.errors, (DATA.0, PROSE.1));
    for hint in hints {
        text += &fitted(hint.as_bytes(), PROSE, "");
    }
    print(&text)?;

    let file = format!("{}.in", case.name.trim_end_matches(".in"));
    let build = folders::build().map_err(Stop::Failed)?;
    let path = build.join(problem).join(file);
    folders::write(&path, &case.input).map_err(Stop::Failed)?;
    let here = env::current_dir().unwrap_or_default();
    let nearby = path.strip_prefix(here).unwrap_or(&path).to_string_lossy();
    print(&format!("The input is saved in {}\n", printable(&*nearby)))?;
    Ok(ExitCode::FAILURE)
}

fn excerpt(title: &str, bytes: &[u8], size: (usize, usize)) -> String {
    match bytes {
        [] => format!("{title}: (empty)\n"),
        _ => format!("{title}:\n{}", fitted(bytes, size, "  ")),
    }
}

/// A long text or line keeps both its ends, since a stack trace may name its cause at either.
fn fitted(bytes: &[u8], (height, width): (usize, usize), indent: &str) -> String {
    let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
    let mut lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
    if lines.len() > height + 1 {
        let middle = height / 2..lines.len() - height / 2;
        lines.splice(middle, [&b"... more lines ..."[..]]);
    }
    let mut text = String::new();
    for line in lines {
        let line = printable(line.strip_suffix(b"\r").unwrap_or(line));
        let mut line: Vec<char> = line.chars().collect();
        if line.len() > width {
            line.splice(width / 2..line.len() - width / 2, "...".chars());
        }
        text += &format!("{indent}{}\n", String::from_iter(line));
    }
    text
}
