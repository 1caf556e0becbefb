//! The Rust files in a problem's folder, whose programs are kept between runs.

use super::attempt::{Attempt, Source};
use super::error::BuildError::{self, Fault};
use super::program::Program;
use super::toolchain::{Options, Toolchains};
use super::{checksum, search};
use crate::files::{self, Scratch, cannot};
use crate::languages::rust::{self, PROBLEMS_RUST};
use crate::running::rights::Rights;
use crate::running::ulimits::Stack;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;
use std::path::{Path, PathBuf};

pub(crate) const FOLDER: &str = "programs";
/// Each program has its checksum beside it.
const CHECKSUM_ENDING: &str = "sum";

pub(crate) fn program(
    toolchains: &Toolchains,
    file: &Path,
    edition: Option<&str>,
) -> Result<Program, BuildError> {
    let path = kept_path(toolchains, file, edition)?;
    let toolchain = toolchains.of(&PROBLEMS_RUST.ways[0]);
    let mut program = Program::compiled(toolchain, vec![path.clone().into()], path);
    // It has one run, so it needs the stack that a contest gives.
    program.stack = Stack::Large;
    program.code = files::read(file).map_err(Fault)?;
    Ok(program)
}

/// The program of a file that needs no edition, for the tests and the benchmarks.
pub fn executable(file: &Path, build_folder: &Path) -> Result<PathBuf, String> {
    let toolchains = Toolchains::new(Options::QUIET, Rights::Own, build_folder);
    kept_path(&toolchains, file, None).map_err(|why| why.describe(file))
}

/// It is named by a hash of all that went into it, so it is never stale. A missing or damaged one
/// is built.
fn kept_path(
    toolchains: &Toolchains,
    file: &Path,
    edition: Option<&str>,
) -> Result<PathBuf, BuildError> {
    files::require_file(file).map_err(Fault)?;
    let code = files::read(file).map_err(Fault)?;
    let programs = toolchains.build_folder.join(FOLDER);
    fs::create_dir_all(&programs).map_err(|error| Fault(cannot("create", &programs, error)))?;
    // Built aside and renamed, so that another process never starts half a program.
    let aside = Scratch::inside(&programs).map_err(Fault)?;
    let source = Source {
        flags: &rust::problems_flags(edition),
        ..Source::new(&PROBLEMS_RUST, &code, &aside.0)
    };
    let way = &PROBLEMS_RUST.ways[0];
    let toolchain = toolchains.of(way);
    let version = Attempt::new(toolchain, source, way).run(&rust::PRINT_VERSION, &aside.0);
    let version = version.map_err(|error| Fault(toolchain.broken(error)))?;

    let mut hasher = DefaultHasher::new();
    code.hash(&mut hasher);
    source.flags.hash(&mut hasher);
    version.hash(&mut hasher);
    // With more rights, the compiler may have put a file or a variable into the program.
    mem::discriminant(&toolchains.rights).hash(&mut hasher);
    let kept = programs.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
    if !is_whole(&kept) {
        let build = search::first_that_works(toolchains, source)?;
        keep(&build.folder.0.join(format!("main{EXE_SUFFIX}")), &kept).map_err(Fault)?;
    }
    Ok(kept)
}

fn is_whole(kept: &Path) -> bool {
    let noted = fs::read(kept.with_extension(CHECKSUM_ENDING)).unwrap_or_default();
    files::is_program(kept) && checksum::of_file(kept).is_some_and(|found| noted == found)
}

fn keep(program: &Path, kept: &Path) -> Result<(), String> {
    let checksum = checksum::of_file(program).unwrap_or_default();
    fs::rename(program, kept).map_err(|error| cannot("write", kept, error))?;
    files::write(&kept.with_extension(CHECKSUM_ENDING), checksum)
}
