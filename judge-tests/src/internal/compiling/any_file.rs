//! Makes a program of anyone's file.

use super::attempt::Source;
use super::error::BuildError::{self, Fault};
use super::program::Program;
use super::search::{self, Options};
use crate::internal::files::{self, cannot};
use crate::internal::languages::language::{Build, Start};
use crate::internal::languages::language_of;
use std::env;
use std::path::{self, Path};

/// Compiles a source file, or takes a program as it is.
pub fn program(file: &Path, options: Options) -> Result<Program, BuildError> {
    files::require_file(file).map_err(Fault)?;
    let Some(language) = language_of(file) else {
        if !files::is_program(file) {
            let fault = format!("{file:?} is no program, and has no known ending");
            return Err(Fault(fault));
        }
        let path = path::absolute(file).map_err(|error| Fault(cannot("read", file, error)))?;
        return Ok(Program::command(path.into(), []));
    };
    let source = Source {
        language,
        code: &files::read(file).map_err(Fault)?,
        flags: &[],
        parent: &env::temp_dir(),
    };
    let built = search::first_that_works(source, options)?;
    let build = Build {
        folder: &built.folder.0,
        copy: &built.copy,
        original: file,
    };
    let mut words = match (language.start)(build).map_err(Fault)? {
        Start::Command(words) => words,
        Start::Impossible(reason) => return Err(BuildError::rejected(reason)),
    };
    let way = built.way.name;
    Ok(Program {
        program: words.remove(0),
        arguments: words,
        language: Some(language),
        unusual_way: (way != language.ways[0].name).then_some(way),
        _build: Some(built.folder),
    })
}
