//! Free Pascal, in its default mode.

use super::language::{DEFAULTS, Language, Way};
use super::reading::own_lines;

pub const PASCAL: Language = Language {
    name: "Pascal",
    endings: &["pas"],
    ways: &[
        Way::new("Pascal", "main.pas", "fpc -O2 -l- -v0e -dONLINE_JUDGE")
            .usual("begin writeln(1) end.\n"),
    ],
    writing_signs: &[
        "Error while linking",
        "Can't call the linker",
        "can't be executed",
        "Disk Full",
    ],
    first_error,
    // It may also take a full stack for a bad address, in one of two ways.
    full_stack_signs: &[
        "Runtime error 202 ",
        "Runtime error 216 ",
        "EAccessViolation",
    ],
    missing_file_signs: &["Runtime error 2 "],
    ..DEFAULTS
};

fn first_error(printed: &str) -> Option<String> {
    let is_error = |line: &&str| line.contains(") Error: ") || line.contains(") Fatal: ");
    own_lines(printed).find(is_error).map(String::from)
}
