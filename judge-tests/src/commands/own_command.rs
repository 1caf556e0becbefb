//! The words after `--`, made fit to run in a fresh folder.

use super::stop::Stop;
use crate::compiling::program::Program;
use crate::files::is_program;
use crate::languages::is_source;
use crate::running::fresh_folder::FileNames;
use crate::running::process::cannot_start;
use crate::running::rights::Rights;
use std::ffi::OsString;
use std::path::{self, Path};
use std::{env, io};

pub(crate) fn program(words: &[OsString], names: &FileNames) -> Result<Program, Stop> {
    let Some((first, arguments)) = words.split_first() else {
        return Err(Stop::NoVerdict("-- needs a COMMAND after it".into()));
    };
    let path = Path::new(first);
    if is_source(path) && path.is_file() && !is_program(path) {
        let fault = format!("cannot start {first:?}: to judge a source file, drop the --");
        return Err(Stop::NoVerdict(fault));
    }
    if is_missing(path) {
        return Err(Stop::NoVerdict(cannot_start(
            path,
            io::Error::other("there is no such program"),
        )));
    }
    // These names mean the case's files, and never the caller's, which must not be overwritten.
    let is_reserved = |word: &OsString| {
        let name = Path::new(word).strip_prefix(".").unwrap_or(word.as_ref());
        names
            .all()
            .any(|file| name.as_os_str().eq_ignore_ascii_case(file))
    };
    let arguments = arguments.iter().map(|it| anchored(it, is_reserved(it)));
    // A folder named `java` or `go` is not the program.
    let program = anchored(first, path.is_dir());
    Ok(Program::new(program, arguments.collect(), Rights::Command))
}

/// Starting it would tell, but only after all the cases are made.
fn is_missing(program: &Path) -> bool {
    match env::var_os("PATH") {
        Some(folders) if cfg!(unix) && !program.exists() => {
            !env::split_paths(&folders).any(|folder| folder.join(program).exists())
        }
        _ => false,
    }
}

/// Links stay unresolved: a Python virtual environment, for one, is found through its link.
fn anchored(word: &OsString, keep: bool) -> OsString {
    match path::absolute(word) {
        Ok(path) if !keep && Path::new(word).exists() => path.into(),
        _ => word.clone(),
    }
}
