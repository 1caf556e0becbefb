//! Where a toolchain lives. It often lies in the home folder, behind a script that a confined
//! process could not run, so it is asked once, unconfined. Each language's file has the questions.

use crate::case::Content;
use crate::files;
use crate::running::environment;
use crate::running::fresh_folder::{self, FileNames};
use crate::running::process::{Limits, Memory};
use crate::running::rights::Rights;
use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    output_mebibytes: 1,
    memory: Memory::Unlimited,
};
/// For an answer that has a path on each line.
pub(super) const NO_LABEL: &[&str] = &[""];
/// A prefix may be the home folder or `~/.local`, so only these parts of it are the toolchain's.
const PARTS_OF_A_PREFIX: [&str; 6] = ["bin", "include", "lib", "lib32", "lib64", "libexec"];

#[derive(Default)]
pub(crate) struct Location {
    /// What is started in place of a name on the PATH.
    programs: BTreeMap<OsString, PathBuf>,
    pub readable: Vec<PathBuf>,
    /// Folders in which the compiler, and no solution, sees the names.
    pub listed: Vec<PathBuf>,
}

impl Location {
    pub(crate) fn program(&self, name: &OsStr) -> OsString {
        self.programs
            .get(name)
            .map_or(name.into(), |path| path.into())
    }

    /// Runs a program of the PATH in an empty folder, where no student's file takes part. The answer
    /// is the paths that follow one of the labels, at the start of a line. If there is none, the
    /// program may still be started as it is.
    pub(super) fn ask(&mut self, question: &[&str], labels: &[&str]) -> Vec<PathBuf> {
        self.readable.extend(on_the_path(question[0]));
        let mut command = Command::new(question[0]);
        command.args(&question[1..]);
        let (input, names) = (Content::EMPTY, FileNames::default());
        let done = fresh_folder::run(command, &Rights::Unconfined, None, &input, &names, LIMITS);
        let printed = done.map_or(String::new(), |done| done.run.printed());
        let mut paths = Vec::new();
        for line in printed.lines() {
            let path = labels.iter().find_map(|label| line.strip_prefix(label));
            paths.extend(path.map(PathBuf::from));
        }
        paths.retain(|path| path.is_absolute());
        paths
    }

    pub(super) fn start_instead(&mut self, name: &str, program: &Path) {
        if program.is_file() {
            self.readable.push(program.into());
            self.programs.insert(name.into(), program.into());
        }
    }

    /// A folder such as `/usr/local`.
    pub(super) fn add_prefix(&mut self, prefix: &Path) {
        for path in files::entries(prefix).unwrap_or_default() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // A compiler keeps its C library in a folder such as `x86_64-conda-linux-gnu`.
            if PARTS_OF_A_PREFIX.contains(&&*name) || name.starts_with(&format!("{ARCH}-")) {
                self.readable.push(path);
            }
        }
    }

    /// A program of the PATH that is installed in the `bin` of a prefix.
    pub(super) fn add_installed(&mut self, name: &str) {
        let Some(program) = on_the_path(name) else {
            return;
        };
        let program = files::real(&program);
        let folder = program.with_file_name("");
        if folder.ends_with("bin") {
            self.add_prefix(&folder.with_file_name(""));
        }
        self.readable.push(program);
    }
}

fn on_the_path(name: &str) -> Option<PathBuf> {
    let folders = environment::absolute_entries("PATH");
    let mut candidates = folders.iter().map(|folder| folder.join(name));
    candidates.find(|path| path.is_file() && files::is_program(path))
}
