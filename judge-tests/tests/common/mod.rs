//! Helpers for the tests. Each test program declares this module `pub`, since none uses all of it.

pub mod folder;
pub mod hard_limit;
pub mod judge;
pub mod shell;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use judge_tests::case::LoadedCase;
use judge_tests::cases::stored;
use judge_tests::compiling::kept;
use judge_tests::files::{self, Scratch};
use judge_tests::judging::compare::is_right;
use judge_tests::messages::Messages;
use judge_tests::problems::built_in::{BuiltIn, SEED};
use judge_tests::problems::folders::folder_of;
use predicates::prelude::*;
use shell::Shell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::time::Duration;

pub use judge_tests::problems::colonie::PROBLEM as COLONIE;
pub use judge_tests::problems::jogo_tabuleiro::PROBLEM as BOARD;

/// More is asked of these than of a problem that someone adds.
pub const OURS: [&BuiltIn; 2] = [&COLONIE, &BOARD];

/// Only there to end a hang. A judge may start hundreds of processes, and on a busy machine each
/// waits its turn.
pub const PATIENCE: Duration = Duration::from_secs(300);

/// A program and an empty folder to run it in.
pub struct Program {
    pub path: PathBuf,
    folder: Scratch,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Program {
        Program {
            path: path.into(),
            folder: Scratch::new().unwrap(),
        }
    }

    pub fn compiled(source: &Path) -> Program {
        let program = kept::executable(source, &judge::build_folder());
        Program::new(program.unwrap_or_else(|errors| panic!("{errors}")))
    }

    pub fn solver(problem: &BuiltIn) -> Program {
        Program::compiled(&folder_of(problem.name).join("src/main.rs"))
    }

    pub fn judge() -> Program {
        Program::new(&*judge::PATH)
    }

    pub fn folder(&self) -> &Path {
        &self.folder.0
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        files::write(&self.folder().join(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        files::read_text(&self.folder().join(name)).unwrap()
    }

    pub fn command(&self) -> Command {
        let mut command = Command::from_std(self.in_folder(&self.path));
        command.timeout(PATIENCE);
        command
    }

    fn in_folder(&self, program: &Path) -> process::Command {
        let mut command = process::Command::new(program);
        command.current_dir(self.folder());
        command.env_remove("LD_LIBRARY_PATH"); // cargo's long one slows thousands of starts
        command.env_remove("RUST_BACKTRACE"); // a panic that lacks the memory for one hangs
        command
    }

    /// A shell script in which `$0` is the program.
    pub fn shell(&self, script: &str) -> Shell {
        Shell::new(self.script_command(script), PATIENCE)
    }

    /// The same, for a test that must set more. It still needs a `Shell` or a `Group`.
    pub fn script_command(&self, script: &str) -> process::Command {
        let mut command = self.in_folder("sh".as_ref());
        command.args(["-c", script]).arg(&self.path);
        command
    }

    pub fn feed(&self, input: impl AsRef<[u8]>) -> Assert {
        let input = input.as_ref();
        // A full pipe would block the time-out, and a file's reads end at known places.
        if input.len() > 60_000 && cfg!(unix) {
            self.write("input", input);
            let assert = self.shell("exec \"$0\" <input").assert();
            return assert.append_context("input starts", input[..200].escape_ascii().to_string());
        }
        self.command().write_stdin(input).assert()
    }

    pub fn check(&self, case: &LoadedCase) {
        self.feed(&case.input)
            .append_context("case", format!("{}, seed {SEED}", case.name))
            .code(0)
            .stdout(text(&case.answer))
            .stderr("");
    }

    pub fn check_samples(&self, problem: &BuiltIn) {
        for sample in samples(problem) {
            let assert = self.feed(&sample.input).append_context("case", sample.name);
            let expected = text(&sample.answer);
            let judged =
                predicate::function(|output: &[u8]| is_right(&sample.answer, output, None));
            assert
                .append_context("expected", expected)
                .code(0)
                .stdout(judged)
                .stderr("");
        }
    }
}

pub fn samples(problem: &BuiltIn) -> Vec<LoadedCase> {
    let mut samples = Vec::new();
    for stored in stored::samples(&folder_of(problem.name), Messages::NONE).unwrap() {
        samples.push(LoadedCase {
            name: stored.name,
            input: files::read(&stored.input).unwrap(),
            answer: files::read(&stored.answer).unwrap(),
        });
    }
    samples
}

/// The files with an ending in one of a problem's folders. Finding none would check nothing.
pub fn files_in(problem: &BuiltIn, folder: &str, ending: &str) -> Vec<PathBuf> {
    let mut paths = files::entries(&folder_of(problem.name).join(folder)).unwrap();
    paths.retain(|path| path.extension().is_some_and(|found| found == ending));
    assert!(!paths.is_empty(), "no .{ending} file in {folder}");
    paths
}

/// A family's case of one size.
pub fn member(problem: &BuiltIn, size: usize, family: &str) -> LoadedCase {
    let mut cases = problem.cases_of_size(size);
    cases.find(|case| case.name.starts_with(family)).unwrap()
}

/// Says why a test checks nothing here. Unlike `eprint!`, this shows from a test that passes.
pub fn skip(cause: &str) {
    let line = format!("skipped: {cause}\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

/// This exact status, no output, and one line on standard error that holds `cause`.
#[track_caller]
pub fn refused(assert: Assert, status: i32, cause: &str) {
    let one_line =
        predicate::function(|errors: &str| errors.lines().count() == 1 && errors.ends_with('\n'));
    assert
        .code(status)
        .stdout("")
        .stderr(one_line.and(predicate::str::contains(cause)));
}

/// The text with a byte-order mark, in the order that `bytes` gives.
pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

/// Ways in which people save a clean input.
pub fn untidy_forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let (size, cells) = clean.split_once('\n').unwrap();
    let symbols = || cells.chars().filter(char::is_ascii_digit);
    let separated = |blanks: &[&str]| {
        let pairs = blanks.iter().cycle().zip(symbols());
        let cells: String = pairs
            .map(|(blank, cell)| format!("{blank}{cell}"))
            .collect();
        format!("{size}{cells}").into_bytes()
    };
    let mut wrapped = [""; 70];
    wrapped[0] = "\n";
    let crlf = clean.replace('\n', "\r\n");
    let little_endian = utf16(&crlf, u16::to_le_bytes);
    vec![
        ("CRLF", crlf.clone().into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("no final newline", clean.trim_end().into()),
        ("one line", clean.replace('\n', " ").into()),
        (
            "blanks around N",
            format!("\n \t{size} \t\n\n{cells}\n \n").into(),
        ),
        ("leading zeros", format!("{}{clean}", "0".repeat(30)).into()),
        ("no spaces", clean.replace(' ', "").into()),
        ("spaced out", separated(&[" "])),
        ("wrapped", separated(&wrapped)),
        (
            "mixed blanks",
            separated(&["\r\n", "\t", "  ", "\r", "", "\n\n"]),
        ),
        (
            "no-break spaces",
            separated(&["\u{a0}", "\u{202f}", "\u{2007}"]),
        ),
        (
            "Latin-1",
            clean
                .bytes()
                .map(|byte| if byte < b'0' { 0xa0 } else { byte })
                .collect(),
        ),
        ("UTF-8 mark", format!("\u{feff}{crlf}").into()),
        ("Ctrl-Z", format!("{crlf}\x1a").into()),
        (
            "Ctrl-Z after the last cell",
            format!("{}\x1a\r\n", clean.trim_end()).into(),
        ),
        ("UTF-16 LE", little_endian.clone()),
        (
            "UTF-16 LE, one-byte Ctrl-Z",
            [little_endian, vec![0x1a]].concat(),
        ),
        (
            "UTF-16 BE",
            utf16(&format!("{clean}\u{a0}\x1a"), u16::to_be_bytes),
        ),
    ]
}
