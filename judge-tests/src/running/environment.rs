//! The variables with which a file is compiled and run, whoever calls the judge.

use std::env;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// Lists of libraries. They are kept, and a confined process may read what they name.
const LIBRARY_LISTS: &[&str] = &[
    "CLASSPATH",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "C_INCLUDE_PATH",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "NODE_PATH",
    "PYTHONPATH",
];

/// The others that are kept. All but the first find a program or a library.
const KEPT: &[&str] = &[
    "PYTHONINTMAXSTRDIGITS", // judges differ on this limit
    "HOME",
    "PATH",
    "COMPILER_PATH",
    "CONDA_BUILD_SYSROOT",
    "GCC_EXEC_PREFIX",
    "JAVA_HOME",
    "PPC_CONFIG_PATH",
    "PYTHONHOME",
    "PYTHONUSERBASE",
    // macOS
    "DEVELOPER_DIR",
    "SDKROOT",
    // Windows
    "APPDATA",
    "LIB",
    "PATHEXT",
    "SystemRoot",
    "USERPROFILE",
];
const KEPT_PREFIXES: &[&str] = &["ASDF_", "DYLD_", "NIX_", "PYENV_", "RUSTUP_"];

/// They would change what rustc takes, or how a program in Rust behaves.
const RUSTS_PREFIXES: &[&str] = &["RUST_", "RUSTC_"];

/// `folder` is the process's own, and takes its temporary files.
pub(super) fn set_short_list(command: &mut Command, folder: &Path) {
    command.env_clear();
    for name in [LIBRARY_LISTS, KEPT].concat() {
        if let Some(value) = env::var_os(name) {
            command.env(name, value);
        }
    }
    command.envs(env::vars_os().filter(|(name, _)| has_prefix(name, KEPT_PREFIXES)));
    command.env("TMPDIR", folder);
    if cfg!(windows) {
        command.env("TMP", folder);
    }
    // Some systems put ccache first on the PATH, and it writes to the home folder.
    command.env("CCACHE_DISABLE", "1");
    set_fixed(command);
}

/// A problem's own programs are the user's, and so keep the user's variables.
pub(super) fn set_for_own_program(command: &mut Command) {
    for (name, _) in env::vars_os() {
        if has_prefix(&name, RUSTS_PREFIXES) {
            command.env_remove(name);
        }
    }
    set_fixed(command);
}

fn set_fixed(command: &mut Command) {
    // Otherwise a program may read and print decimal commas, or be unable to spell.
    command.env("LC_ALL", "C.UTF-8");
    command.env("TZ", "UTC");
    // Otherwise the order of a set of strings changes from run to run.
    command.env("PYTHONHASHSEED", "0");
}

fn has_prefix(name: &OsStr, prefixes: &[&str]) -> bool {
    let name = name.to_string_lossy();
    prefixes.iter().any(|prefix| name.starts_with(prefix))
}

/// What the lists of libraries name.
pub(crate) fn libraries() -> Vec<PathBuf> {
    let mut libraries = class_path();
    for name in LIBRARY_LISTS {
        libraries.extend(absolute_entries(name));
    }
    libraries
}

/// The caller's `CLASSPATH`, as seen from any folder. Its dot would show a solution other people's
/// classes, and is left out.
pub(crate) fn class_path() -> Vec<PathBuf> {
    let mut libraries = Vec::new();
    for entry in env::split_paths(&env::var_os("CLASSPATH").unwrap_or_default()) {
        if entry != Path::new(".") {
            libraries.extend(path::absolute(entry));
        }
    }
    libraries
}

/// Any other entry, such as `.` or an empty one, lies in the process's own folder.
pub(crate) fn absolute_entries(list: &str) -> Vec<PathBuf> {
    let list = env::var_os(list).unwrap_or_default();
    env::split_paths(&list)
        .filter(|entry| entry.is_absolute())
        .collect()
}
