//! The commands of `scripts/judge.sh`.

mod answers;
mod arguments;
mod choice;
mod class;
mod confining;
mod excerpt;
mod export;
mod grade;
mod last_lines;
mod mark;
mod own_command;
mod reason;
mod report;
mod saved;
mod show;
mod stop;
mod table;
mod terminal;
mod test;

use crate::files::cannot;
use crate::languages::LANGUAGES;
use crate::running::{interruption, system};
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;
use stop::Stop;

const HELP: &str = "\
usage: judge.sh test PROBLEM [OPTION...] [FILE | -- COMMAND...]
       judge.sh grade PROBLEM [OPTION...] PATH...
       judge.sh show PROBLEM [FILE] [--svg]
       judge.sh export PROBLEM FOLDER

test    judges a source FILE, a COMMAND, or else the problem's own solution, up to its
        first failure. FILE may be in {languages}.
grade   judges many source files, or folders of them, on every case, and prints a table.
  --time-limit SECONDS  replaces the problem's limit on CPU time
  --memory-limit MIB    replaces the problem's limit on memory
  --cases FOLDER        uses that folder's cases instead of the problem's
  --tolerance EPS       lets numbers differ by EPS, absolutely or relatively, as in 1e-6
  --blanks count|ignore says whether the blanks before and between words count; without
                        it, they do if one of the answers has a layout, as a table has
  --unconfined          lets solutions and their compilers run with your rights
  --stress COUNT        test: adds COUNT generated cases
  --seed NUMBER         test: repeats the generated cases of an earlier run
  --large               test: adds sizes past the statement's
  --write-answers       test: saves the output as X.out for each X.in of --cases that has
                        no answer, once the other cases have passed
  --csv                 grade: prints the table as CSV
  --explain             grade: adds the reason for each failure, and rows for loose files
  --only NAME           grade: in folders, judges only files such as NAME.c or Ana - NAME.py;
                        given several times, it takes any of the names
  --jobs N              grade: judges N solutions at once

  Each case runs in a fresh folder, so a word of COMMAND that names an existing
  path is made absolute: in `java -cp . Main` the dot is your folder.
  On Linux a FILE, or a file under a PATH, is confined, and so is its compiler: it
  changes only its own folder, opens no socket, and reads beyond its own files only
  the system's folders, its toolchain and its libraries. A solution may have 64
  processes. A COMMAND has your rights. judge-tests/REFERENCE.md has the exact rules.

show    draws an input with N up to 256, from FILE or standard input, as text or SVG.
export  writes a package for DOMjudge or problemtools into a new or empty FOLDER.

PROBLEM is the name of a folder under problems/, or the path to one. With --cases it
may be any name of letters, digits, - and _, and then has the default settings.
Examples: scripts/judge.sh test colonie mine.cpp
          scripts/judge.sh test colonie -- python3 mine.py
          scripts/judge.sh grade soma --cases tests/ class/ --csv --explain
Status: 0 AC or done; 1 another verdict, a refused input or a failed write;
        2 a wrong call, or something could not be judged.
";

/// Runs the judge on this process's arguments, and gives its exit status.
pub fn run_judge() -> ExitCode {
    system::give_freed_memory_back();
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let result = dispatch(&words);
    let obeyed = interruption::obey_interruption();
    let result = obeyed.map_err(Stop::NoVerdict).and(result);
    result.unwrap_or_else(|stop| {
        terminal::say(stop.message());
        ExitCode::from(stop.status())
    })
}

/// Restores the caller's folder and `LD_LIBRARY_PATH`; cargo's other variables stay. `judge.sh` starts
/// cargo in the checkout, so that the caller's folder cannot steer the build. Cargo's list of libraries
/// would leave other bytes on a solution's stack than a run by hand does.
fn return_to_caller() -> Result<(), Stop> {
    const FOLDER: &str = "JUDGE_CALLER_FOLDER";
    const LIBRARIES: &str = "JUDGE_CALLER_LIBRARIES";
    let Some(folder) = env::var_os(FOLDER) else {
        return Ok(());
    };
    // SAFETY: no other thread has started yet.
    unsafe {
        match env::var_os(LIBRARIES) {
            Some(list) => env::set_var("LD_LIBRARY_PATH", list),
            None => env::remove_var("LD_LIBRARY_PATH"),
        }
        env::remove_var(FOLDER);
        env::remove_var(LIBRARIES);
    }
    let entered = env::set_current_dir(&folder);
    entered.map_err(|error| Stop::NoVerdict(cannot("enter", folder.as_ref(), error)))
}

fn dispatch(words: &[OsString]) -> Result<ExitCode, Stop> {
    return_to_caller()?;
    let mut own = words.iter().take_while(|word| *word != "--");
    if own.any(|word| word == "--help" || word == "-h") {
        let names: Vec<&str> = LANGUAGES.iter().map(|it| it.name).collect();
        terminal::print(&HELP.replace("{languages}", &names.join(", ")))?;
        return Ok(ExitCode::SUCCESS);
    }
    let expected = "expected test, grade, show or export";
    let (command, rest) = words.split_first().ok_or(Stop::usage(expected))?;
    match command.to_str() {
        Some("test") => test::main(rest),
        Some("grade") => grade::main(rest),
        Some("show") => show::main(rest),
        Some("export") => export::main(rest),
        _ => Err(Stop::usage(&format!("{expected}, found {command:?}"))),
    }
}
