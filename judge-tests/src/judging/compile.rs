//! Builds one source file as a judge does: a copy, alone in a folder.

use super::languages::{Language, RUST, Start, language_of};
use super::process::{self, Ending, Limits};
use super::program::{LOCALE, Program};
use super::{java, system};
use crate::internal::files::{self, Scratch, cannot};
use crate::internal::{text, workspace};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::time::Duration;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    output_mebibytes: 64,
};
/// For a Rust file that belongs to no problem.
const EDITION_FLAG: &str = "--edition=2021";

pub enum BuildError {
    /// CE, with the compiler's words.
    Rejected(String),
    /// No verdict: the file or the compiler is missing, say.
    Fault(String),
}
use BuildError::{Fault, Rejected};

impl BuildError {
    pub fn describe(self, source: &Path) -> String {
        match self {
            Rejected(errors) => format!("{source:?} does not compile:\n{errors}"),
            Fault(fault) => fault,
        }
    }
}

/// Compiles a source file, or takes a program as it is.
pub fn any_file(source: &Path) -> Result<Program, BuildError> {
    files::require_file(source).map_err(Fault)?;
    let Some(language) = language_of(source) else {
        if system::is_program(source) {
            let path =
                path::absolute(source).map_err(|error| Fault(cannot("read", source, error)))?;
            return Ok(Program::command(path.into(), []));
        }
        return Err(Fault(format!(
            "{source:?} is no program, and has no known ending"
        )));
    };
    let code = files::read(source).map_err(Fault)?;
    let scratch = Scratch::new().map_err(Fault)?;
    let mut flags = Vec::new();
    if files::ending(source) == "rs" {
        flags.push(EDITION_FLAG.into());
    }
    let copy = build(language, &code, &flags, &scratch.0)?;

    let mut words: Vec<OsString> = Vec::new();
    match language.start {
        Start::Binary => words.push(scratch.0.join("main").into()),
        Start::Script(interpreter) => {
            words.extend(interpreter.iter().map(OsString::from));
            words.push(scratch.0.join(copy).into());
        }
        Start::Class(machine) => {
            let class = java::main_class(&scratch.0, &copy);
            let class = class.ok_or(Rejected("no class has a main method".into()))?;
            words.extend(machine.iter().map(OsString::from));
            words.extend([scratch.0.clone().into(), class.into()]);
        }
    }
    Ok(Program {
        program: words.remove(0),
        arguments: words,
        language: Some(language),
        _build: Some(scratch),
    })
}

/// A Rust program that is kept under a hash of all that went into it, so it is never stale.
pub fn cached(source: &Path, edition: Option<&str>) -> Result<Program, BuildError> {
    files::require_file(source).map_err(Fault)?;
    let code = files::read(source).map_err(Fault)?;
    let mut flags = Vec::new();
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
    run_compiler(Command::new("rustc").arg("-vV"), &aside.0)?.hash(&mut hasher);
    let kept = programs.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
    if !kept.exists() {
        build(&RUST, &code, &flags, &aside.0)?;
        let built = aside.0.join(format!("main{EXE_SUFFIX}"));
        fs::rename(built, &kept).map_err(|error| Fault(cannot("write", &kept, error)))?;
    }
    let mut program = Program::command(kept.into(), []);
    program.language = Some(&RUST);
    Ok(program)
}

/// Returns the name under which the code was compiled.
fn build(
    language: &Language,
    code: &[u8],
    flags: &[String],
    folder: &Path,
) -> Result<String, BuildError> {
    if text::is_utf16(code) {
        return Err(Rejected("it is UTF-16: save it as UTF-8".into()));
    }
    let recipe = &language.recipe;
    let compile_as = |copy: String| {
        files::write(&folder.join(&copy), text::without_mark(code)).map_err(Fault)?;
        let mut command = Command::new(recipe.compiler[0]);
        command.args(&recipe.compiler[1..]).args(flags);
        run_compiler(command.arg(&copy).args(recipe.libraries), folder)?;
        Ok(copy)
    };
    match compile_as(recipe.copy.into()) {
        Err(Rejected(errors)) => match (language.demanded_name)(&errors) {
            Some(name) => compile_as(name),
            None => Err(Rejected(errors)),
        },
        other => other,
    }
}

/// Returns all that the compiler printed.
fn run_compiler(command: &mut Command, folder: &Path) -> Result<String, BuildError> {
    // A compiler that is stopped leaves its temporary files where they are removed.
    command.env("TMPDIR", folder).envs(LOCALE);
    command.current_dir(folder).stdin(Stdio::null());
    let run = process::run(command, LIMITS, &[]);
    let run = run.map_err(|fault| Fault(fault + "; is it installed?"))?;
    match run.ending {
        Ending::Finished => Ok(run.printed()),
        Ending::Failed(_) => Err(Rejected(run.printed())),
        other => Err(Rejected(other.to_string())),
    }
}
