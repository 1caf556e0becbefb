//! The program behind `scripts/judge.sh`.

mod export;
mod report;
mod show;
mod test;

use judge_tests::PROBLEMS;
use judge_tests::problem::Problem;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::ExitCode;

const HELP: &str = "\
usage: judge.sh test PROBLEM [OPTION...] -- COMMAND...
       judge.sh show PROBLEM [FILE] [--svg]
       judge.sh export PROBLEM FOLDER

test    runs a solution on the samples and the named cases, up to its first failure.
  --time-limit SECONDS  replaces the problem's limit
  --stress COUNT        adds COUNT cases: every small input, then random ones
  --seed NUMBER         repeats the random cases of an earlier run
  --large               adds sizes past the statement's

  Each case runs in a fresh folder, so a word of COMMAND that names an existing
  path is made absolute, without resolving links: in `java -cp . Main` the dot
  is your folder. This is no sandbox: only the command's own process is killed.

show    draws an input with N up to 256, from FILE or standard input, as text or SVG.
export  writes a Kattis problem package into a new or empty FOLDER.

Example: scripts/judge.sh test colonie -- python3 mine.py
Status: 0 AC or done; 1 another verdict, a refused input or a failed write; 2 a wrong call.
";

/// Why a command could not do its work.
enum Stop {
    Failed(String),
    WrongCall(String),
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let (status, message) = match dispatch(&arguments) {
        Ok(status) => return status,
        Err(Stop::Failed(message)) => (1, message),
        Err(Stop::WrongCall(message)) => (2, message),
    };
    warn(&message);
    ExitCode::from(status)
}

fn dispatch(arguments: &[OsString]) -> Result<ExitCode, Stop> {
    let mut own = arguments.iter().take_while(|word| *word != "--");
    if own.any(|word| word == "--help" || word == "-h") {
        return print(HELP).map(|()| ExitCode::SUCCESS);
    }
    let Some((action, rest)) = arguments.split_first() else {
        return Err(wrong_call("expected test, show or export"));
    };
    match action.to_str() {
        Some("test") => test::main(rest),
        Some("show") => show::main(rest).map(|()| ExitCode::SUCCESS),
        Some("export") => export::main(rest).map(|()| ExitCode::SUCCESS),
        _ => Err(wrong_call(&format!(
            "expected test, show or export, found {action:?}"
        ))),
    }
}

fn find_problem(name: Option<&OsString>) -> Result<&'static Problem, Stop> {
    let found = PROBLEMS
        .iter()
        .find(|problem| name.is_some_and(|name| name == problem.name));
    found.copied().ok_or_else(|| {
        let known: Vec<&str> = PROBLEMS.iter().map(|problem| problem.name).collect();
        let fault = name.map_or("no problem given".into(), |name| {
            format!("unknown problem {name:?}")
        });
        Stop::WrongCall(format!("{fault}; known: {}", known.join(", ")))
    })
}

fn is_option(word: &OsStr) -> bool {
    word != "-" && word.as_encoded_bytes().starts_with(b"-")
}

fn unexpected(word: &OsStr) -> Stop {
    wrong_call(&format!("unexpected argument {word:?}"))
}

fn wrong_call(fault: &str) -> Stop {
    Stop::WrongCall(format!("{fault}; try --help"))
}

fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "judge: {message}");
}

/// A reader that has left, such as `head`, is no fault.
fn print(text: &str) -> Result<(), Stop> {
    let mut out = io::stdout();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Stop::Failed(format!(
            "cannot write standard output: {error}"
        ))),
        _ => Ok(()),
    }
}
