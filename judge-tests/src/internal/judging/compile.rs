//! Makes a program of one source file as a judge does: from a copy, alone in a folder.

use super::compiler::BuildError::{self, Fault, Rejected};
use super::compiler::{Built, Source};
use super::languages::{RUST, Start, languages_of};
use super::program::Program;
use super::ways::{self, Manner};
use super::{compiler, java, system};
use crate::internal::files::{self, Scratch, cannot};
use crate::internal::workspace;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path};
use std::{env, fs};

pub const CACHE_FOLDER: &str = "programs";
/// Every edit adds a program to the cache, and symbols would be nine tenths of each.
const STRIP_FLAG: &str = "-Cstrip=symbols";
const NO_MAIN: &str = "no class has a main method that this Java can start: write public static void main(String[] args)";

pub struct Compiled {
    pub program: Program,
    /// The name of the way that it needed, unless that was the first.
    pub later_way: Option<&'static str>,
}

impl From<Program> for Compiled {
    fn from(program: Program) -> Compiled {
        Compiled {
            program,
            later_way: None,
        }
    }
}

/// Compiles a source file, or takes a program as it is.
pub fn any_file(file: &Path, manner: Manner) -> Result<Compiled, BuildError> {
    files::require_file(file).map_err(Fault)?;
    let languages = languages_of(file);
    if languages.is_empty() {
        if !system::is_program(file) {
            return Err(Fault(format!(
                "{file:?} is no program, and has no known ending"
            )));
        }
        let path = path::absolute(file).map_err(|error| Fault(cannot("read", file, error)))?;
        return Ok(Program::command(path.into(), []).into());
    }
    let source = Source {
        code: &files::read(file).map_err(Fault)?,
        flags: &[],
        parent: &env::temp_dir(),
    };
    let built = ways::build(&languages, source, manner)?;

    let way = built.way.recipe.name;
    let mut words = starting_words(&built, file)?;
    Ok(Compiled {
        later_way: (way != languages[0].recipes[0].name).then_some(way),
        program: Program {
            program: words.remove(0),
            arguments: words,
            language: Some(built.way.language),
            _build: Some(built.folder),
        },
    })
}

fn starting_words(built: &Built, file: &Path) -> Result<Vec<OsString>, BuildError> {
    let (language, folder) = (built.way.language, &built.folder.0);
    let mut words: Vec<OsString> = Vec::new();
    match language.start {
        Start::Binary => words.push(folder.join("main").into()),
        Start::Script(command) => {
            words.extend(command.split(' ').map(OsString::from));
            if let Some(own) = &language.own_file {
                words.push(folder.join(own.path).into());
            }
            words.push(folder.join(&built.copy).into());
        }
        Start::Class(command) => {
            // The copy is named for the public class, if there is one.
            let public = files::stem(built.copy.as_ref());
            let preferred = [public, "Main".into(), files::stem(file)];
            let class = java::main_class(folder, &preferred).map_err(Fault)?;
            let class = class.ok_or(Rejected(NO_MAIN.into()))?;
            words.extend(command.split(' ').map(OsString::from));
            words.extend([folder.into(), class.into()]);
        }
    }
    Ok(words)
}

/// A Rust program that is kept under a hash of all that went into it, so it is never stale.
pub fn cached(source: &Path, edition: Option<&str>) -> Result<Program, BuildError> {
    files::require_file(source).map_err(Fault)?;
    let code = files::read(source).map_err(Fault)?;
    let mut flags = vec![STRIP_FLAG.to_owned()];
    if let Some(year) = edition {
        flags.push(format!("--edition={year}"));
    }
    let programs = workspace::build().map_err(Fault)?.join(CACHE_FOLDER);
    fs::create_dir_all(&programs).map_err(|error| Fault(cannot("create", &programs, error)))?;
    // Built aside and renamed, so that another process never starts half a program.
    let aside = Scratch::inside(&programs).map_err(Fault)?;

    let mut hasher = DefaultHasher::new();
    code.hash(&mut hasher);
    flags.hash(&mut hasher);
    compiler::rust_version(&aside.0)?.hash(&mut hasher);
    let kept = programs.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
    if !kept.exists() {
        let source = Source {
            code: &code,
            flags: &flags,
            parent: &aside.0,
        };
        let built = ways::build(&[&RUST], source, Manner::QUIET)?;
        let program = built.folder.0.join(format!("main{EXE_SUFFIX}"));
        fs::rename(program, &kept).map_err(|error| Fault(cannot("write", &kept, error)))?;
    }
    let mut program = Program::command(kept.into(), []);
    program.language = Some(&RUST);
    Ok(program)
}
