//! Free Pascal, in its default mode.

use super::language::{DEFAULTS, Language, Way};
use super::location::{Location, NO_LABEL};
use super::reading::{number_after, on_line, own_lines};
use crate::files;

pub(crate) const PASCAL: Language = Language {
    name: "Pascal",
    endings: &["pas"],
    locate,
    ways: &[
        Way::new("Pascal", "main.pas", "fpc -O2 -gl -l- -v0e -dONLINE_JUDGE")
            .usual("begin writeln(1) end.\n"),
    ],
    writing_signs: &[
        "Error while linking",
        "Can't call the linker",
        "can't be executed",
        "Disk Full",
    ],
    first_error,
    last_error,
    full_stack_signs: &["Runtime error 202 "],
    bad_address_signs: &["Runtime error 216 ", "EAccessViolation"],
    missing_file_signs: &["Runtime error 2 "],
    opening_words: &["assign", "assignfile"],
    denial_signs: &[
        "Runtime error 5 ",
        "Access denied",
        "EInOutError: Access denied", // for code that has those words as a message of its own
        "Cannot open include file \"/",
    ],
    ..DEFAULTS
};

fn locate(location: &mut Location) {
    // The first names the real compiler. The second fails, once it has said what it would read.
    for compiler in location.ask(&["fpc", "-PB"], NO_LABEL) {
        let folder = files::real(&compiler).with_file_name("");
        location.readable.extend([folder, compiler]);
    }
    let labels = ["Reading options from file ", "Using unit path: "];
    // It takes a folder of units or libraries to exist only if it sees it in the folder above.
    location.listed.push("/usr".into());
    for path in location.ask(&["fpc", "-vt", "absent.pas"], &labels) {
        if path.is_dir() {
            location.listed.push(path.with_file_name(""));
        }
        location.readable.push(path);
    }
    location.add_installed("fpc");
    location.add_installed("ld");
}

/// The runtime prints an error's number alone.
fn meaning(code: u32) -> Option<&'static str> {
    Some(match code {
        2 => "there is no such file",
        3 => "there is no such folder",
        4 => "too many files are open",
        5 => "a file may not be used so, or is a folder",
        6 => "a file is no longer open",
        100 => "a read past the end of a file",
        101 => "a file cannot be written, or is full",
        102 => "a file was not assigned a name",
        103 => "a file is not open",
        104 => "a file is not open for reading",
        105 => "a file is not open for writing",
        106 => "the input has no valid number there",
        107 => "a value is none of its enumeration's",
        200 => "division by zero",
        201 => "a value is out of its range",
        202 => "the stack is full",
        203 => "the heap is full",
        204 => "memory was freed twice, or through a bad pointer",
        205 => "a real number is too large",
        206 => "a real number is too close to zero",
        207 => {
            "an invalid operation on real numbers, such as 0 / 0, sqrt(-1) or rounding a huge one"
        }
        208 => "division by zero, or the logarithm of zero",
        210 => "an object's constructor was not called",
        211 => "an abstract method was called",
        214 | 216 => "a bad address",
        215 => "a whole number is too large",
        217 => "an exception was not caught",
        219 => "an object is not of that class",
        227 => "an assertion failed",
        _ => return None,
    })
}

fn last_error(errors: &str) -> Option<String> {
    let mut frames = errors.lines().filter(|it| it.ends_with(" of main.pas"));
    let line = frames.find_map(|frame| number_after(" line ", frame));
    // The unit SysUtils turns the numbers into exceptions.
    if let Some((_, report)) = errors.split_once("An unhandled exception occurred at $") {
        return Some(on_line(line, report.lines().nth(1)?));
    }
    let report = own_lines(errors).rfind(|it| it.contains(" at $"))?;
    let code = number_after("Runtime error ", report)?;
    let error = match meaning(code) {
        Some(meaning) => format!("Runtime error {code}: {meaning}"),
        None => format!("Runtime error {code}"),
    };
    Some(on_line(line, &error))
}

fn first_error(printed: &str) -> Option<String> {
    let is_error = |line: &&str| line.contains(") Error: ") || line.contains(") Fatal: ");
    own_lines(printed).find(is_error).map(String::from)
}
