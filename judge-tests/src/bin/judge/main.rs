//! The program behind `scripts/judge.sh`.

mod call;
mod command;
mod export;
mod grade;
mod options;
mod report;
mod show;
mod table;
mod terminal;
mod test;

use call::{Stop, wrong_call};
use judge_tests::files::cannot;
use judge_tests::judging;
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

const HELP: &str = "\
usage: judge.sh test PROBLEM [OPTION...] [FILE | -- COMMAND...]
       judge.sh grade PROBLEM [OPTION...] PATH...
       judge.sh show PROBLEM [FILE] [--svg]
       judge.sh export PROBLEM FOLDER

test    judges a source FILE, a COMMAND, or else the problem's own solution, up to its
        first failure. FILE may be C, C++, Python, Java, JavaScript, Pascal or Rust.
grade   judges many source files, or folders of them, on every case, and prints a table.
  --time-limit SECONDS  replaces the problem's limit on CPU time
  --cases FOLDER        uses that folder's cases instead of the problem's
  --stress COUNT        test: adds COUNT generated cases
  --seed NUMBER         test: repeats the generated cases of an earlier run
  --large               test: adds sizes past the statement's
  --csv                 grade: prints the table as CSV

  Each case runs in a fresh folder, so a word of COMMAND that names an existing
  path is made absolute: in `java -cp . Main` the dot is your folder.
  This is no sandbox: a solution has your rights, and no memory limit.

show    draws an input with N up to 256, from FILE or standard input, as text or SVG.
export  writes a package for Kattis or DOMjudge into a new or empty FOLDER.

Examples: scripts/judge.sh test colonie mine.cpp
          scripts/judge.sh test colonie -- python3 mine.py
Status: 0 AC or done; 1 another verdict, a refused input or a failed write;
        2 a wrong call, or something could not be judged.
";

fn main() -> ExitCode {
    let result = dispatch(&env::args_os().skip(1).collect::<Vec<_>>());
    judging::obey_interruption();
    let (status, message) = match result {
        Ok(status) => return status,
        Err(Stop::Failed(message)) => (1, message),
        Err(Stop::WrongCall(message)) => (2, message),
    };
    terminal::warn(&message);
    ExitCode::from(status)
}

fn dispatch(arguments: &[OsString]) -> Result<ExitCode, Stop> {
    // The script starts cargo in the checkout, so that the caller's folder cannot steer the build.
    if let Some(folder) = env::var_os("JUDGE_CALLER_FOLDER") {
        env::set_current_dir(&folder).map_err(|error| cannot("enter", folder.as_ref(), error))?;
    }
    let mut own = arguments.iter().take_while(|word| *word != "--");
    if own.any(|word| word == "--help" || word == "-h") {
        return terminal::print(HELP).map(|()| ExitCode::SUCCESS);
    }
    let expected = "expected test, grade, show or export";
    let (action, rest) = arguments.split_first().ok_or(wrong_call(expected))?;
    match action.to_str() {
        Some("test") => test::main(rest),
        Some("grade") => grade::main(rest),
        Some("show") => show::main(rest).map(|()| ExitCode::SUCCESS),
        Some("export") => export::main(rest).map(|()| ExitCode::SUCCESS),
        _ => Err(wrong_call(&format!("{expected}, found {action:?}"))),
    }
}
