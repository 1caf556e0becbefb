//! Python 3.

use super::language::{DEFAULTS, Language, Start, Way};
use super::location::{Location, NO_LABEL};
use super::reading::{number_after, on_line, own_lines};

pub(crate) const PYTHON: Language = Language {
    name: "Python",
    endings: &["py", "py3"],
    locate,
    prepare,
    ways: &[Way::new("Python 3", "main.py", "python3 -m py_compile").usual("print(1)\n")],
    first_error,
    start: |_, _| Ok(Start::Command(vec!["python3".into()])),
    is_script: true,
    last_error,
    missed_a_program,
    missing_file_signs: &["No such file"],
    denial_signs: &["PermissionError", "[Errno 13] ", "[Errno 1] "],
    ..DEFAULTS
};

const BEFORE_TRACE: &str = "Traceback (most recent call last):";
const BEFORE_LINE_NUMBER: &str = "main.py\", line ";

/// Starting the interpreter itself also spares each case the time of pyenv's shim.
fn locate(location: &mut Location) {
    let question =
        "import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path, sep='\\n')";
    let answer = location.ask(&["python3", "-c", question], NO_LABEL);
    if let [interpreter, prefix, base_prefix, modules @ ..] = &answer[..] {
        location.start_instead("python3", interpreter);
        location.add_prefix(prefix);
        location.add_prefix(base_prefix);
        location.readable.push(prefix.join("pyvenv.cfg"));
        location.readable.extend_from_slice(modules);
    }
}

/// Python will not start a file that is not UTF-8, unless one of its first two lines declares an
/// encoding. `py_compile` overlooks that in a comment.
fn prepare(code: &[u8]) -> Result<Vec<u8>, String> {
    let text = String::from_utf8_lossy(code);
    let declares = |line: &str| line.contains("coding:") || line.contains("coding=");
    if text.as_bytes() != code && !text.lines().take(2).any(declares) {
        return Err("it is not UTF-8, so Python refuses it: save it as UTF-8".into());
    }
    Ok(code.into())
}

fn first_error(printed: &str) -> Option<String> {
    let error = own_lines(printed).find(|line| starts_with_an_errors_name(line))?;
    Some(on_line(number_after(BEFORE_LINE_NUMBER, printed), error))
}

/// As in `SyntaxError: invalid syntax`.
fn starts_with_an_errors_name(line: &str) -> bool {
    let start = line.split_once("Error: ");
    start.is_some_and(|(start, _)| start.chars().all(char::is_alphabetic))
}

fn last_error(errors: &str) -> Option<String> {
    let (_, report) = errors.rsplit_once(BEFORE_TRACE)?;
    let error = own_lines(report).next()?;
    let mut frames = report.lines().rev();
    let line = frames.find_map(|frame| number_after(BEFORE_LINE_NUMBER, frame));
    Some(on_line(line, error))
}

fn missed_a_program(errors: &str) -> bool {
    let report = errors.rsplit_once(BEFORE_TRACE);
    report.is_some_and(|(_, report)| report.contains(", in _execute_child\n"))
}

/// Whether a refusal came from inside that module, and not from the solution's code that it ran.
pub(crate) fn was_refused_multiprocessing(errors: &str) -> bool {
    errors.split(BEFORE_LINE_NUMBER).any(|below_own_frame| {
        let inside = below_own_frame.split_once("/multiprocessing/");
        inside.is_some_and(|(_, rest)| rest.contains("\nPermissionError"))
    })
}
