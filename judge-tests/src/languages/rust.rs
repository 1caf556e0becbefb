//! Rust, as one file with no crates.

use super::c_and_cpp;
use super::language::{DEFAULTS, Language, Way};
use super::location::{Location, NO_LABEL};
use super::reading::{number_after, on_line, own_lines};

pub(crate) const RUST: Language = Language {
    name: "Rust",
    endings: &["rs"],
    locate,
    ways: &[
        way("edition 2021", "rustc -O --edition=2021 --cfg ONLINE_JUDGE").usual(GOOD_PROGRAM),
        way("edition 2024", "rustc -O --edition=2024 --cfg ONLINE_JUDGE"),
        way("edition 2018", "rustc -O --edition=2018 --cfg ONLINE_JUDGE"),
        way("edition 2015", "rustc -O --edition=2015 --cfg ONLINE_JUDGE"),
    ],
    writing_signs: &["error: linking with "],
    first_error,
    last_error,
    full_stack_signs: &[FULL_STACK],
    missing_file_signs: &["No such file"],
    ..DEFAULTS
};

/// For a file of a problem, which also gets `problems_flags`.
pub(crate) const PROBLEMS_RUST: Language = Language {
    ways: &[way("Rust", "rustc -O").usual(GOOD_PROGRAM)],
    ..RUST
};

pub(crate) const PRINT_VERSION: [&str; 2] = ["rustc", "-vV"];
const FULL_STACK: &str = "has overflowed its stack";
const GOOD_PROGRAM: &str = "fn main() {}\n";

const fn way(name: &'static str, compiler: &'static str) -> Way {
    Way::new(name, "main.rs", compiler)
}

/// `edition` is the manifest's.
pub(crate) fn problems_flags(edition: Option<&str>) -> Vec<String> {
    // Every edit adds a kept program, and symbols would be nine tenths of each.
    let mut flags = vec!["-Cstrip=symbols".to_owned()];
    if let Some(year) = edition {
        flags.push(format!("--edition={year}"));
    }
    flags
}

/// Rustup's proxy lies in `~/.cargo`, which holds credentials, so it is passed by.
fn locate(location: &mut Location) {
    for sysroot in location.ask(&["rustc", "--print", "sysroot"], NO_LABEL) {
        location.start_instead("rustc", &sysroot.join("bin/rustc"));
        location.add_prefix(&sysroot);
    }
    c_and_cpp::locate(location, "cc"); // it links the program
}

fn first_error(printed: &str) -> Option<String> {
    let is_error = |line: &&str| line.starts_with("error:") || line.starts_with("error[");
    let error = own_lines(printed).find(is_error)?;
    let (_, rest) = printed.split_once(error)?;
    Some(on_line(number_after("--> main.rs:", rest), error))
}

fn last_error(errors: &str) -> Option<String> {
    // Its own line has a thread's number, which would make each report another one.
    if errors.contains(FULL_STACK) {
        return Some(format!("it {FULL_STACK}"));
    }
    // A later panic only passes the first one on.
    let (_, report) = errors.split_once(" panicked at ")?;
    let (place, cause) = report.split_once('\n')?;
    Some(on_line(
        number_after("main.rs:", place),
        cause.lines().next()?,
    ))
}
