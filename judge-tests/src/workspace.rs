//! Where the checkout and its build folder are.

use std::env;
use std::path::{Path, PathBuf};

/// The checkout. Cargo's word at run time comes first, since checkouts may share a build folder.
pub fn workspace() -> PathBuf {
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&package).with_file_name("")
}

/// `target/judge`, found from the running program so that it follows `CARGO_TARGET_DIR`.
pub(crate) fn build() -> Result<PathBuf, String> {
    let mut folder = env::current_exe().map_err(|error| format!("no build folder: {error}"))?;
    folder.pop();
    Ok(folder.with_file_name("judge"))
}
