//! What of the system every confined process may read.

use crate::files;
use std::env::consts::ARCH;
use std::path::{Path, PathBuf};

/// judge-tests/REFERENCE.md lists them too.
pub(super) const ALL: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/libx32",
    "/etc",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/snap",
    // The JVM sizes itself by these, and Rust finds the end of its stack.
    "/proc",
    "/sys",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];
/// People keep their own work in these.
pub(super) const LEFT_OUT: [&str; 2] = ["/usr/src", "/usr/local/src"];
/// The names of the folders in which a system keeps its programs and libraries.
const PARTS: &str = "bin sbin lib lib32 lib64 libx32 libexec gcc include share local";

/// Whether programs need a folder, so that it cannot be private. The path has no links.
pub(super) fn is_needed(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_part = PARTS.split(' ').any(|part| part == name) || name.starts_with(ARCH);
    let is_listed = ALL.iter().any(|it| files::real(it.as_ref()) == folder);
    is_listed || folder.starts_with("/proc") || (is_part && folder.parent().is_some_and(is_needed))
}

/// What not every user may read in a folder, at any depth.
#[cfg(unix)]
pub(super) fn closed_to_others(folder: &Path) -> Vec<PathBuf> {
    use std::os::unix::fs::MetadataExt;
    let mut closed = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let Ok(found) = entry.metadata() else {
            continue;
        };
        let others_need = if found.is_dir() { 0o005 } else { 0o004 };
        if found.mode() & others_need != others_need {
            closed.push(entry.path());
        } else if found.is_dir() {
            closed.extend(closed_to_others(&entry.path()));
        }
    }
    closed
}
