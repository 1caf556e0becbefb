//! A problem's own Rust programs, which are kept between runs.

use super::attempt::{self, Source};
use super::error::BuildError::{self, Fault};
use super::program::Program;
use super::search::{self, Options};
use super::toolchain;
use crate::internal::files::{self, Scratch, cannot};
use crate::internal::languages::rust::{self, PROBLEMS_RUST};
use crate::internal::workspace;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

pub const FOLDER: &str = "programs";

/// It is kept under a hash of all that went into it, so it is never stale.
pub fn program(file: &Path, edition: Option<&str>) -> Result<Program, BuildError> {
    files::require_file(file).map_err(Fault)?;
    let code = files::read(file).map_err(Fault)?;
    let programs = workspace::build().map_err(Fault)?.join(FOLDER);
    fs::create_dir_all(&programs).map_err(|error| Fault(cannot("create", &programs, error)))?;
    // Built aside and renamed, so that another process never starts half a program.
    let aside = Scratch::inside(&programs).map_err(Fault)?;
    let source = Source {
        language: &PROBLEMS_RUST,
        code: &code,
        flags: &rust::problems_flags(edition),
        parent: &aside.0,
    };
    let version = attempt::run(source.language, &rust::PRINT_VERSION, &aside.0);
    let version = version.map_err(|error| Fault(toolchain::broken(source.language, error)))?;

    let mut hasher = DefaultHasher::new();
    code.hash(&mut hasher);
    source.flags.hash(&mut hasher);
    version.hash(&mut hasher);
    let kept = programs.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
    if !kept.exists() {
        let built = search::first_that_works(source, Options::QUIET)?;
        let program = built.folder.0.join(format!("main{EXE_SUFFIX}"));
        fs::rename(program, &kept).map_err(|error| Fault(cannot("write", &kept, error)))?;
    }
    let mut program = Program::command(kept.into(), []);
    program.language = Some(source.language);
    Ok(program)
}
