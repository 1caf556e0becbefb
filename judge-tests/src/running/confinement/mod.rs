//! Keeps other people's code from all that is the user's. Landlock guards the files, and a seccomp
//! filter refuses the system calls that would get round it.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(not(target_os = "linux"))]
mod elsewhere;
mod grants;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod seccomp;

use super::environment;
use crate::files;
#[cfg(not(target_os = "linux"))]
pub(crate) use elsewhere::Kernel;
pub(crate) use grants::Hidden;
use grants::{Access, Grant};
#[cfg(target_os = "linux")]
pub(crate) use linux::Kernel;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, io};

const SYSTEMS_FOLDERS: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/libx32",
    "/etc",
    "/opt",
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
/// A solution's files may grow to this, or to its limit on output if that is more.
const FILE_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy)]
pub(crate) enum Role<'a> {
    Compiler,
    Solution {
        /// The copy that is its standard input, which `/dev/stdin` opens again.
        input: &'a Path,
        output_bytes: u64,
    },
}

#[derive(Clone)]
pub(crate) struct Confinement {
    kernel: Kernel,
    hidden: Arc<Hidden>,
    /// All that a process gets besides its own folder and input.
    grants: Vec<Grant>,
}

impl Confinement {
    /// It lets a process read the system's folders and the caller's libraries.
    pub(crate) fn new(kernel: Kernel, mut hidden: Hidden) -> Confinement {
        let mut grants = vec![Grant::new("/dev/null", Access::Write)];
        for library in environment::libraries() {
            hidden.grant_the_rest(&files::real(&library), &mut grants);
        }
        // A user may name the home folder as a library. Nothing else opens it.
        if let Some(home) = env::var_os("HOME") {
            hidden.add_private(home.as_ref());
        }
        let mut confinement = Confinement {
            kernel,
            hidden: Arc::new(hidden),
            grants,
        };
        for folder in SYSTEMS_FOLDERS {
            confinement.add_readable(folder.as_ref());
        }
        confinement
    }

    /// All of it that is not hidden.
    pub(crate) fn add_readable(&mut self, path: &Path) {
        self.hidden
            .grant_the_rest(&files::real(path), &mut self.grants);
    }

    pub(super) fn add_own(&mut self, path: PathBuf) {
        self.grants.push(Grant::new(path, Access::Read));
    }

    pub(super) fn apply(&self, command: &mut Command, folder: &Path, role: Role) -> io::Result<()> {
        let mut grants = self.grants.clone();
        grants.push(Grant::new(folder, Access::Write));
        let mut file_bytes = u64::MAX;
        if let Role::Solution {
            input,
            output_bytes,
        } = role
        {
            grants.push(Grant::new(input, Access::Write));
            file_bytes = FILE_BYTES.max(output_bytes);
        }
        self.kernel.confine(command, &grants, role, file_bytes)
    }
}
