//! Keeps other people's code from all that is the user's. Landlock guards the files, and a seccomp
//! filter refuses the system calls that would get round it.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod cores;
#[cfg(not(target_os = "linux"))]
mod elsewhere;
mod grants;
#[cfg(target_os = "linux")]
mod landlock;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod raw;
#[cfg(target_os = "linux")]
mod seccomp;
mod system_folders;

use super::{environment, system};
use crate::files;
#[cfg(not(target_os = "linux"))]
pub(crate) use elsewhere::Kernel;
pub(crate) use grants::Hidden;
use grants::{Access, Grant};
#[cfg(target_os = "linux")]
pub(crate) use linux::Kernel;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, io};

/// A solution's files may grow to this, or to its limit on output if that is more.
const FILE_BYTES: u64 = 256 << 20;
/// Of a solution, at one time.
pub(super) const MOST_PROCESSES: usize = 64;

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
    kernel: Arc<Kernel>,
    hidden: Arc<Hidden>,
    /// All that a process gets besides its own folder and input.
    grants: Vec<Grant>,
}

impl Confinement {
    /// It lets a process read the system's folders and the caller's libraries. Only a library opens
    /// the folders of the `course`, or the home folder.
    pub(crate) fn new(kernel: Kernel, mut hidden: Hidden, course: &[PathBuf]) -> Confinement {
        // Without its capabilities, root still owns these files.
        #[cfg(unix)]
        if system::is_root() {
            for path in system_folders::closed_to_others("/etc".as_ref()) {
                hidden.add_secret(&path);
            }
        }
        let mut grants = vec![Grant::new("/dev/null", Access::Write)];
        for library in environment::libraries() {
            hidden.grant_the_rest(&library, &mut grants);
        }
        let mut private = BTreeSet::from(system_folders::LEFT_OUT.map(PathBuf::from));
        private.extend(env::var_os("HOME").map(PathBuf::from));
        private.extend(course.to_vec());
        for folder in private {
            if !system_folders::is_needed(&files::real(&folder)) {
                hidden.add_private(&folder);
            }
        }
        let mut of_system = Vec::new();
        for folder in system_folders::ALL {
            hidden.grant_the_rest(folder.as_ref(), &mut of_system);
        }
        // A listing would reach into what is hidden, and only a library needs one.
        of_system.retain(|grant| grant.access != Access::List);
        grants.extend(of_system);
        Confinement {
            kernel: Arc::new(kernel),
            hidden: Arc::new(hidden),
            grants,
        }
    }

    /// All of it that is not hidden.
    pub(crate) fn add_readable(&mut self, path: &Path) {
        self.hidden.grant_the_rest(path, &mut self.grants);
    }

    pub(crate) fn add_listed(&mut self, folder: &Path) {
        self.grants.push(Grant::new(folder, Access::List));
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
            // With one byte more, an output file that is too long shows it.
            file_bytes = FILE_BYTES.max(output_bytes + 1);
        }
        self.kernel.confine(command, &grants, role, file_bytes)
    }
}
