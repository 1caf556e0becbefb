//! Makes a program of anyone's file.

use super::attempt::Source;
use super::error::BuildError::{self, Fault, Rejected, Stopped};
use super::program::Program;
use super::search::{self, Options};
use super::toolchain;
use crate::files::{self, cannot};
use crate::languages::language_of;
use std::env;
use std::path::{self, Path};

const NOT_UTF_8: &str =
    "The file is not saved as UTF-8. If it prints or compares accented letters, save it so.";

/// Compiles a source file, or takes a program as it is.
pub(crate) fn program(file: &Path, options: Options) -> Result<Program, BuildError> {
    files::require_file(file).map_err(Fault)?;
    let Some(language) = language_of(file) else {
        if !files::is_program(file) {
            let fault = format!("{file:?} is no program, and has no known ending");
            return Err(Fault(fault));
        }
        let path = path::absolute(file).map_err(|error| Fault(cannot("read", file, error)))?;
        return Ok(Program::command(path.into(), []));
    };
    let (code, parent) = (files::read(file).map_err(Fault)?, env::temp_dir());
    let source = Source::new(language, &code, &parent);
    let built = search::first_that_works(source, options);
    let program = built.and_then(|built| Program::built(language, built, file));
    if let Err(Rejected(_) | Stopped(_)) = program {
        toolchain::require_running(language, None).map_err(Fault)?;
    }
    let mut program = program?;
    if std::str::from_utf8(&code).is_err() {
        program.warnings.push(NOT_UTF_8.into());
    }
    Ok(program)
}
