//! The words after `--`, made fit to run in a fresh folder.

use judge_tests::judging::{Program, Rules, is_program, is_source};
use std::ffi::OsString;
use std::path::{self, Path};

pub fn program(words: &[OsString], rules: &Rules) -> Result<Program, String> {
    let (first, arguments) = words.split_first().ok_or("-- needs a COMMAND after it")?;
    let path = Path::new(first);
    if is_source(path) && path.is_file() && !is_program(path) {
        return Err(format!(
            "cannot start {first:?}: to judge a source file, drop the --"
        ));
    }
    // These names mean the case's files, and never the caller's, which must not be overwritten.
    let is_reserved = |word: &OsString| {
        let name = Path::new(word).strip_prefix(".").unwrap_or(word.as_ref());
        let mut reserved = rules.files.as_flattened().iter();
        reserved.any(|file| name.as_os_str().eq_ignore_ascii_case(file))
    };
    let arguments = arguments.iter().map(|it| anchored(it, is_reserved(it)));
    // A folder named `java` or `go` is not the program.
    Ok(Program::command(anchored(first, path.is_dir()), arguments))
}

/// Links stay unresolved: a Python virtual environment, for one, is found through its link.
fn anchored(word: &OsString, keep: bool) -> OsString {
    match path::absolute(word) {
        Ok(path) if !keep && Path::new(word).exists() => path.into(),
        _ => word.clone(),
    }
}
