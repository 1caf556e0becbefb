//! Makes a program of one source file as a judge does: from a copy, alone in a folder.

use super::compiler::BuildError::{self, Fault, Rejected};
use super::languages::{RUST, Start, languages_of};
use super::program::Program;
use super::{compiler, java, system};
use crate::internal::files::{self, Scratch, cannot};
use crate::internal::workspace;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path};

/// For a Rust file that belongs to no problem.
const EDITION_FLAG: &str = "--edition=2021";
/// Every edit adds a program to the cache, and symbols would be nine tenths of each.
const STRIP_FLAG: &str = "-Cstrip=symbols";
const NO_MAIN: &str = "no class has a main method that this Java can start: write public static void main(String[] args)";

/// Compiles a source file, or takes a program as it is.
pub fn any_file(source: &Path) -> Result<Program, BuildError> {
    files::require_file(source).map_err(Fault)?;
    let languages = languages_of(source);
    if languages.is_empty() {
        if !system::is_program(source) {
            return Err(Fault(format!(
                "{source:?} is no program, and has no known ending"
            )));
        }
        let path = path::absolute(source).map_err(|error| Fault(cannot("read", source, error)))?;
        return Ok(Program::command(path.into(), []));
    }
    let code = files::read(source).map_err(Fault)?;
    let scratch = Scratch::new().map_err(Fault)?;
    let mut flags = Vec::new();
    if files::ending(source) == "rs" {
        flags.push(EDITION_FLAG.into());
    }
    let built = compiler::build(&languages, &code, &flags, &scratch.0)?;

    let mut words: Vec<OsString> = Vec::new();
    match built.language.start {
        Start::Binary => words.push(scratch.0.join("main").into()),
        Start::Script(command) => {
            words.extend(command.split(' ').map(OsString::from));
            words.push(scratch.0.join(built.copy).into());
        }
        Start::Node(command) => {
            let blocking = scratch.0.join("blocking.cjs");
            files::write(&blocking, include_str!("blocking.cjs")).map_err(Fault)?;
            words.extend(command.split(' ').map(OsString::from));
            words.extend([blocking.into(), scratch.0.join(built.copy).into()]);
        }
        Start::Class(command) => {
            // The copy is named for the public class, if there is one.
            let public = files::stem(built.copy.as_ref());
            let preferred = [public, "Main".into(), files::stem(source)];
            let class = java::main_class(&scratch.0, &preferred).map_err(Fault)?;
            let class = class.ok_or(Rejected(NO_MAIN.into()))?;
            words.extend(command.split(' ').map(OsString::from));
            words.extend([scratch.0.clone().into(), class.into()]);
        }
    }
    Ok(Program {
        program: words.remove(0),
        arguments: words,
        language: Some(built.language),
        _build: Some(scratch),
    })
}

/// A Rust program that is kept under a hash of all that went into it, so it is never stale.
pub fn cached(source: &Path, edition: Option<&str>) -> Result<Program, BuildError> {
    files::require_file(source).map_err(Fault)?;
    let code = files::read(source).map_err(Fault)?;
    let mut flags = vec![STRIP_FLAG.to_owned()];
    if let Some(year) = edition {
        flags.push(format!("--edition={year}"));
    }
    let programs = workspace::build().map_err(Fault)?.join("programs");
    fs::create_dir_all(&programs).map_err(|error| Fault(cannot("create", &programs, error)))?;
    // Built aside and renamed, so that another process never starts half a program.
    let aside = Scratch::inside(&programs).map_err(Fault)?;

    let mut hasher = DefaultHasher::new();
    code.hash(&mut hasher);
    flags.hash(&mut hasher);
    compiler::rust_version(&aside.0)?.hash(&mut hasher);
    let kept = programs.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
    if !kept.exists() {
        compiler::build(&[&RUST], &code, &flags, &aside.0)?;
        let built = aside.0.join(format!("main{EXE_SUFFIX}"));
        fs::rename(built, &kept).map_err(|error| Fault(cannot("write", &kept, error)))?;
    }
    let mut program = Program::command(kept.into(), []);
    program.language = Some(&RUST);
    Ok(program)
}
