//! The folders under `problems/`, and the files that belong to one.

use super::manifest;
use crate::compiling::error::BuildError;
use crate::compiling::program::Program;
use crate::compiling::toolchain::Toolchains;
use crate::compiling::{self, kept};
use crate::files;
use crate::workspace::workspace;
use std::path::{Path, PathBuf};

/// The names of the folders under `problems/`.
pub fn names() -> Result<Vec<String>, String> {
    let mut names = Vec::new();
    for path in files::entries(&workspace().join("problems"))? {
        match path.file_name().and_then(|name| name.to_str()) {
            Some(name) if path.is_dir() => names.push(name.into()),
            _ => {}
        }
    }
    Ok(names)
}

pub fn folder_of(name: &str) -> PathBuf {
    workspace().join("problems").join(name)
}

/// Compiles anyone's file. Rust in a problem's folder has that problem's edition.
pub(crate) fn compile(toolchains: &Toolchains, source: &Path) -> Result<Program, BuildError> {
    if files::ending(source) == "rs" && source.is_file() {
        for name in names().map_err(BuildError::Fault)? {
            let folder = folder_of(&name);
            if files::real(source).starts_with(files::real(&folder)) {
                return kept::program(toolchains, source, manifest::edition(&folder).as_deref());
            }
        }
    }
    compiling::program(toolchains, source)
}
