//! Something that can be started.

use super::error::BuildError;
use super::toolchain::Toolchain;
use crate::case::Content;
use crate::files::Scratch;
use crate::languages::language::{Build, Language, Start};
use crate::running::environment;
use crate::running::fresh_folder::{self, FileNames, FolderRun};
use crate::running::process::{Ending, Limits};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

/// Where the limit is on a heap, this much more is allowed for the stack and the runtime itself.
const BESIDE_HEAP_MEBIBYTES: u64 = 512;

pub(crate) struct Program {
    program: OsString,
    arguments: Vec<OsString>,
    /// Known if it was compiled here.
    pub(crate) toolchain: Option<Arc<Toolchain>>,
    /// The way of compiling that it needed, if its own judge may lack that.
    pub(crate) unusual_way: Option<&'static str>,
    /// The compiler's and then the judge's. They are shown only when it fails.
    pub(crate) warnings: Vec<String>,
    /// Holds its files for as long as it is needed.
    _build: Option<Scratch>,
}

impl Program {
    pub(crate) fn command(
        program: OsString,
        arguments: impl IntoIterator<Item = OsString>,
    ) -> Program {
        Program {
            program,
            arguments: arguments.into_iter().collect(),
            toolchain: None,
            unusual_way: None,
            warnings: Vec::new(),
            _build: None,
        }
    }

    /// `words` start what the toolchain has compiled.
    pub(super) fn compiled(toolchain: &Arc<Toolchain>, mut words: Vec<OsString>) -> Program {
        Program {
            toolchain: Some(Arc::clone(toolchain)),
            ..Program::command(words.remove(0), words)
        }
    }

    /// `original` is the user's own file.
    pub(super) fn of_build(
        toolchain: &Arc<Toolchain>,
        mut build: Build,
        original: &Path,
    ) -> Result<Program, BuildError> {
        let start = (toolchain.language.start)(&build, original);
        let words = match start.map_err(BuildError::Fault)? {
            Start::Command(words) => words,
            Start::Choice { command, warning } => {
                build.warnings.push(warning);
                command
            }
            Start::Impossible(reason) => return Err(BuildError::rejected(reason)),
        };
        Ok(Program {
            unusual_way: (!build.way.is_usual()).then_some(build.way.name),
            warnings: build.warnings,
            _build: Some(build.folder),
            ..Program::compiled(toolchain, words)
        })
    }

    pub(crate) fn language(&self) -> Option<&'static Language> {
        self.toolchain.as_ref().map(|it| it.language)
    }

    pub(crate) fn start(&self) -> Command {
        self.start_within(None)
    }

    /// Runs it on one input, in a fresh folder.
    pub(crate) fn run(
        &self,
        input: &Content,
        names: &FileNames,
        mut limits: Limits,
    ) -> Result<FolderRun, String> {
        let command = self.start_within(limits.memory_mebibytes);
        let ran_out_of_heap = self.language().and_then(|it| it.ran_out_of_heap);
        let (Some(ran_out_of_heap), Some(mebibytes)) = (ran_out_of_heap, limits.memory_mebibytes)
        else {
            return fresh_folder::run(command, input, names, limits);
        };
        limits.memory_mebibytes = Some(mebibytes.saturating_add(BESIDE_HEAP_MEBIBYTES));
        let mut done = fresh_folder::run(command, input, names, limits)?;
        let is_over = match done.run.ending {
            Ending::Failed(status) => {
                ran_out_of_heap(status, &String::from_utf8_lossy(&done.run.errors))
            }
            Ending::OverMemory { .. } => true,
            _ => false,
        };
        if is_over {
            done.run.ending = Ending::OverMemory { mebibytes };
        }
        Ok(done)
    }

    fn start_within(&self, memory_mebibytes: Option<u64>) -> Command {
        let mut command = Command::new(&self.program);
        if let Some(language) = self.language() {
            environment::set(&mut command);
            if let Some(limit) = memory_mebibytes {
                command.args((language.memory_flags)(limit));
            }
        }
        command.args(&self.arguments);
        command
    }

    pub(crate) fn quoted(&self) -> String {
        let mut text = format!("{:?}", self.program);
        for argument in &self.arguments {
            text += &format!(" {argument:?}");
        }
        text
    }
}
