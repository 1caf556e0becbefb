//! Where a toolchain lives. It often lies in the home folder, behind a script that a confined
//! process could not run, so it is asked once, unconfined. Each language's file has the questions.

use crate::case::Content;
use crate::files;
use crate::running::environment;
use crate::running::fresh_folder::{self, FileNames};
use crate::running::process::{Ending, Limits, Memory, Run};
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
/// A prefix may be the home folder or `~/.local`, so only these parts of it are the toolchain's.
const PARTS_OF_A_PREFIX: [&str; 6] = ["bin", "include", "lib", "lib32", "lib64", "libexec"];

#[derive(Default)]
pub(crate) struct Location {
    /// What is started in place of a name on the PATH.
    programs: BTreeMap<OsString, PathBuf>,
    pub readable: Vec<PathBuf>,
}

impl Location {
    pub(crate) fn program(&self, name: &OsStr) -> OsString {
        self.programs
            .get(name)
            .map_or(name.into(), |path| path.into())
    }

    /// Runs a program of the PATH in an empty folder, where no student's file takes part. If it
    /// gives no answer, it may still be started as it is.
    pub(super) fn ask(&mut self, name: &str, arguments: &[&str]) -> Option<Run> {
        self.readable.push(on_the_path(name)?);
        let mut command = Command::new(name);
        command.args(arguments);
        let (input, names) = (Content::EMPTY, FileNames::default());
        let run = fresh_folder::run(command, &Rights::Unconfined, &input, &names, LIMITS)
            .ok()?
            .run;
        matches!(run.ending, Ending::Finished).then_some(run)
    }

    /// The same, for an answer that has a path on each line.
    pub(super) fn ask_for_paths(&mut self, name: &str, arguments: &[&str]) -> Vec<PathBuf> {
        let output = self
            .ask(name, arguments)
            .map_or(Vec::new(), |run| run.output);
        let mut paths: Vec<PathBuf> = String::from_utf8_lossy(&output)
            .lines()
            .map(PathBuf::from)
            .collect();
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
