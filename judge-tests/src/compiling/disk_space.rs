//! Tells a compile that failed for lack of disk space from one that the code made fail, and keeps
//! one from filling the disk.

use crate::files::{self, Scratch};
use crate::languages::language::Language;
use crate::languages::reading::machines_sign;
use std::path::Path;

/// What the system calls a full disk, a full quota, and a file over `ulimit -f`.
const SYSTEMS_WORDS: [&str; 5] = [
    "No space left on device",
    "quota exceeded",
    "File too large",
    "File size limit exceeded",
    "SIGXFSZ",
];
/// Several times the largest ordinary program.
const AMPLE_BYTES: u64 = 32 << 20;
/// A linker would need more memory for a larger file than it may use.
pub(super) const FILE_MEBIBYTES: u64 = 2048;

/// An array with a first value, as in `a[100000][100000] = {-1}`, is written out whole.
pub(super) fn has_too_large_file(folder: &Path) -> bool {
    let found = files::walk(folder, &mut |path| path.is_symlink());
    for file in found.iter().flatten() {
        let bytes = file.metadata().map_or(0, |it| it.len());
        if bytes > FILE_MEBIBYTES << 20 {
            return true;
        }
    }
    false
}

/// An error names the lack. `printed` is all that the failed compiler printed.
pub(super) fn require_enough(
    folder: &Path,
    language: &Language,
    code: &[u8],
    printed: &str,
) -> Result<(), String> {
    let lack = |cause: &str| format!("no room to compile in {folder:?}: {cause}");
    if let Some(words) = machines_sign(&SYSTEMS_WORDS, printed, code) {
        return Err(lack(words));
    }
    // The code may hold those words too, and some linkers only crash.
    let mut signs = SYSTEMS_WORDS.iter().chain(language.writing_signs);
    if signs.any(|sign| printed.contains(sign)) {
        write_ample_file(folder).map_err(|cause| lack(&cause))?;
    }
    Ok(())
}

fn write_ample_file(parent: &Path) -> Result<(), String> {
    let folder = Scratch::inside(parent)?;
    files::write_filler(&folder.0.join("ample"), AMPLE_BYTES).map_err(|error| error.to_string())
}
