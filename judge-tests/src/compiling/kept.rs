//! A problem's own Rust programs, which are kept between runs.

use super::attempt::{self, Source};
use super::error::BuildError::{self, Fault};
use super::program::Program;
use super::search::{self, Options};
use super::{checksum, toolchain};
use crate::files::{self, Scratch, cannot};
use crate::languages::rust::{self, PROBLEMS_RUST};
use crate::workspace;
use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub(crate) const FOLDER: &str = "programs";
/// Each program has its checksum beside it.
const CHECKSUM_ENDING: &str = "sum";

/// It is kept under a hash of all that went into it, so it is never stale. A damaged one is
/// built again.
pub(crate) fn program(file: &Path, edition: Option<&str>) -> Result<Program, BuildError> {
    program_in(&workspace::build().map_err(Fault)?, file, edition)
}

fn program_in(
    build_folder: &Path,
    file: &Path,
    edition: Option<&str>,
) -> Result<Program, BuildError> {
    files::require_file(file).map_err(Fault)?;
    let code = files::read(file).map_err(Fault)?;
    let programs = build_folder.join(FOLDER);
    fs::create_dir_all(&programs).map_err(|error| Fault(cannot("create", &programs, error)))?;
    // Built aside and renamed, so that another process never starts half a program.
    let aside = Scratch::inside(&programs).map_err(Fault)?;
    let source = Source {
        flags: &rust::problems_flags(edition),
        ..Source::new(&PROBLEMS_RUST, &code, &aside.0)
    };
    let version = attempt::run(source.language, &rust::PRINT_VERSION, &aside.0, source.turn);
    let version = version.map_err(|error| Fault(toolchain::broken(source.language, error)))?;

    let mut hasher = DefaultHasher::new();
    code.hash(&mut hasher);
    source.flags.hash(&mut hasher);
    version.hash(&mut hasher);
    let kept = programs.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
    if !is_whole(&kept) {
        let built = search::first_that_works(source, Options::QUIET)?;
        keep(&built.folder.0.join(format!("main{EXE_SUFFIX}")), &kept).map_err(Fault)?;
    }
    let mut program = Program::command(kept.into(), []);
    program.language = Some(source.language);
    Ok(program)
}

/// The path of a program made with no edition flag, for the tests and the benchmarks.
pub fn executable(file: &Path, build_folder: &Path) -> Result<PathBuf, String> {
    let program = program_in(build_folder, file, None).map_err(|why| why.describe(file))?;
    Ok(program.start().get_program().into())
}

fn checksum(program: &Path) -> Option<Vec<u8>> {
    files::require_file(program).ok()?;
    Some(checksum::hash(File::open(program).ok()?)?.into())
}

fn is_whole(kept: &Path) -> bool {
    let noted = fs::read(kept.with_extension(CHECKSUM_ENDING));
    files::is_program(kept) && noted.is_ok_and(|noted| Some(noted) == checksum(kept))
}

fn keep(program: &Path, kept: &Path) -> Result<(), String> {
    let checksum = checksum(program).unwrap_or_default();
    fs::rename(program, kept).map_err(|error| cannot("write", kept, error))?;
    files::write(&kept.with_extension(CHECKSUM_ENDING), checksum)
}
