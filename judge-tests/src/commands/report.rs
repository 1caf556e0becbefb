//! What `judge.sh test` prints.

use super::stop::Stop;
use super::terminal::{painted, print};
use crate::internal::case::Case;
use crate::internal::judging::rules::Judgement;
use crate::internal::judging::verdict::Verdict;
use crate::internal::text::printable;
use crate::internal::{files, workspace};
use std::env;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

/// How much of a text is shown.
#[derive(Clone, Copy)]
struct Window {
    lines: usize,
    columns: usize,
}

/// The largest colony of the statement just fits.
const DATA: Window = Window {
    lines: 16,
    columns: 100,
};
const ERRORS: Window = Window {
    lines: 16,
    columns: 400,
};
const PROSE: Window = Window {
    lines: 30,
    columns: 400,
};

#[derive(Default)]
pub struct Slowest {
    pub case: String,
    pub time: Duration,
}

pub fn success(count: usize, slowest: &Slowest) -> Result<ExitCode, Stop> {
    let verdict = painted(Verdict::Accepted);
    let name = printable(&slowest.case);
    let seconds = slowest.time.as_secs_f64();
    print(&format!(
        "{verdict} on all {count} cases; the slowest was {name}, {seconds:.3} s\n"
    ))?;
    Ok(ExitCode::SUCCESS)
}

pub fn compile_error(file: &Path, errors: &str) -> Result<ExitCode, Stop> {
    let verdict = painted(Verdict::CompileError);
    print(&format!("{verdict}: {file:?} does not compile\n"))?;
    print(&excerpt("compiler", errors.as_bytes(), PROSE))?;
    Ok(ExitCode::FAILURE)
}

pub fn failure(
    problem: &str,
    number: usize,
    case: &Case,
    judgement: Judgement,
) -> Result<ExitCode, Stop> {
    let verdict = painted(judgement.verdict);
    let name = printable(&case.name);
    let mut text = format!(
        "{verdict} on case {number}, {name}: {}\n",
        judgement.reason()
    );
    text += &excerpt("input", &case.input, DATA);
    text += &excerpt("expected", &case.answer, DATA);
    text += &excerpt("actual", &judgement.run.output, DATA);
    text += &excerpt("standard error", &judgement.run.errors, ERRORS);
    for hint in judgement.hints {
        text += &fitted(hint.as_bytes(), PROSE, "");
    }
    print(&text)?;

    let file = format!("{}.in", case.name.trim_end_matches(".in"));
    let build = workspace::build().map_err(Stop::Failed)?;
    let path = build.join(problem).join(file);
    files::write(&path, &case.input).map_err(Stop::Failed)?;
    let here = env::current_dir().unwrap_or_default();
    let nearby = path.strip_prefix(here).unwrap_or(&path).to_string_lossy();
    print(&format!("The input is saved in {}\n", printable(&*nearby)))?;
    Ok(ExitCode::FAILURE)
}

fn excerpt(title: &str, bytes: &[u8], window: Window) -> String {
    match bytes {
        [] => format!("{title}: (empty)\n"),
        _ => format!("{title}:\n{}", fitted(bytes, window, "  ")),
    }
}

/// A long text or line keeps both its ends, since a stack trace may name its cause at either.
fn fitted(bytes: &[u8], window: Window, indent: &str) -> String {
    let (height, width) = (window.lines, window.columns);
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
