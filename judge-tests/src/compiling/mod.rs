//! From a source file to a program. A command owns one `Toolchains`, which remembers what the run
//! has learnt of each compiler. `search` tries a language's ways, each as one `attempt`.

mod attempt;
mod checksum;
mod disk_space;
mod earlier_ways;
pub(crate) mod error;
mod header;
pub mod kept;
pub(crate) mod program;
mod search;
mod starvation;
pub(crate) mod toolchain;

use crate::files::{self, cannot};
use crate::languages::language_of;
use crate::running::system;
use attempt::Source;
use error::BuildError::{self, Fault, Rejected};
use program::Program;
use std::env;
use std::path::{self, Path};
use toolchain::Toolchains;

const START_OF_32_BITS: &[u8] = b"\x7fELF\x01";

/// Compiles a source file, or takes a program as it is.
pub(crate) fn program(toolchains: &Toolchains, file: &Path) -> Result<Program, BuildError> {
    files::require_file(file).map_err(Fault)?;
    let Some(language) = language_of(file) else {
        if !files::is_program(file) {
            let fault = format!("{file:?} is no program, and has no known ending");
            return Err(Fault(fault));
        }
        if system::is_barred(file) {
            let fault = format!("{file:?} may not be started: is its folder mounted noexec?");
            return Err(Fault(fault));
        }
        let start = files::first_bytes(file).unwrap_or_default();
        if toolchains.rights.is_confined() && start.starts_with(START_OF_32_BITS) {
            let fault = format!("{file:?} is a 32-bit program, which cannot run confined");
            return Err(Fault(toolchains.rights.with_advice(&fault)));
        }
        let path = path::absolute(file).map_err(|error| Fault(cannot("read", file, error)))?;
        let rights = toolchains.rights.with_own(path.clone());
        let mut program = Program::new(path.into(), Vec::new(), rights);
        if start.starts_with(b"#!") {
            program.code = files::read(file).map_err(Fault)?;
        }
        return Ok(program);
    };
    let (code, parent) = (files::read(file).map_err(Fault)?, env::temp_dir());
    let build = search::first_that_works(toolchains, Source::new(language, &code, &parent))?;
    let program = Program::of_build(toolchains.of(build.way), build, file);
    // A file may compile, and still have nothing to start.
    if let Err(Rejected(_)) = program {
        toolchains.require_compiling(language).map_err(Fault)?;
    }
    let mut program = program?;
    program.code = code;
    Ok(program)
}
