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
use attempt::Source;
use error::BuildError::{self, Fault, Rejected};
use program::Program;
use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{self, Path};
use toolchain::Toolchains;

/// Compiles a source file, or takes a program as it is.
pub(crate) fn program(toolchains: &Toolchains, file: &Path) -> Result<Program, BuildError> {
    files::require_file(file).map_err(Fault)?;
    let Some(language) = language_of(file) else {
        if !files::is_program(file) {
            let fault = format!("{file:?} is no program, and has no known ending");
            return Err(Fault(fault));
        }
        if toolchains.rights.is_confined() && is_32_bit(file) {
            let fault = format!("{file:?} is a 32-bit program, which cannot run confined");
            return Err(Fault(toolchains.rights.with_advice(&fault)));
        }
        let path = path::absolute(file).map_err(|error| Fault(cannot("read", file, error)))?;
        let rights = toolchains.rights.with_own(path.clone());
        return Ok(Program::new(path.into(), Vec::new(), rights));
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

fn is_32_bit(program: &Path) -> bool {
    let mut start = [0; 5];
    let read = File::open(program).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == *b"\x7fELF\x01"
}
