//! Something that can be started.

use super::error::BuildError;
use super::toolchain::{Toolchain, shortened};
use crate::case::Content;
use crate::files::Scratch;
use crate::languages::language::{Build, Language, Start};
use crate::running::fresh_folder::{self, FileNames, FolderRun};
use crate::running::process::{Ending, Limits, Memory, Run};
use crate::running::rights::Rights;
use crate::running::system;
use crate::running::ulimits::Stack;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// Where the limit is on a heap, this much more is allowed for the stack and the runtime itself.
const BESIDE_HEAP_MEBIBYTES: u64 = 512;

pub(crate) struct Program {
    program: OsString,
    arguments: Vec<OsString>,
    /// The code, for a language that runs that.
    script: Option<PathBuf>,
    pub(crate) rights: Rights,
    /// For its first run on a case.
    pub(crate) stack: Stack,
    /// Known if it was compiled here.
    toolchain: Option<Arc<Toolchain>>,
    /// The way of compiling that it needed, if its own judge may lack that.
    pub(crate) unusual_way: Option<&'static str>,
    /// The compiler's and then the judge's. They are shown only when it fails.
    pub(crate) warnings: Vec<String>,
    /// Empty for a command, and for a FILE that is no source and no script.
    pub(crate) code: Vec<u8>,
    /// Holds its files for as long as it is needed.
    _build: Option<Scratch>,
}

impl Program {
    pub(crate) fn new(program: OsString, arguments: Vec<OsString>, rights: Rights) -> Program {
        Program {
            program,
            arguments,
            script: None,
            rights,
            stack: Stack::inherited(),
            toolchain: None,
            unusual_way: None,
            warnings: Vec::new(),
            code: Vec::new(),
            _build: None,
        }
    }

    /// `words` start what the toolchain has compiled, which lies at `path`.
    pub(super) fn compiled(
        toolchain: &Arc<Toolchain>,
        mut words: Vec<OsString>,
        path: PathBuf,
    ) -> Program {
        let program = toolchain.program(&words.remove(0));
        Program {
            toolchain: Some(Arc::clone(toolchain)),
            ..Program::new(program, words, toolchain.rights().with_own(path))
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
        let program = Program::compiled(toolchain, words, build.folder.0.clone());
        if Path::new(&program.program).starts_with(&build.folder.0)
            && system::is_barred(program.program.as_ref())
        {
            return Err(BuildError::Fault(format!(
                "no program can start in {:?}, which may be mounted noexec: set TMPDIR to another folder",
                env::temp_dir()
            )));
        }
        let copy = build.folder.0.join(&build.copy);
        Ok(Program {
            script: toolchain.language.is_script.then_some(copy),
            unusual_way: (!build.way.is_usual()).then_some(build.way.name),
            warnings: build.warnings,
            _build: Some(build.folder),
            ..program
        })
    }

    pub(crate) fn language(&self) -> Option<&'static Language> {
        self.toolchain.as_ref().map(|it| it.language)
    }

    pub(crate) fn start(&self) -> Command {
        self.start_within(None, self.stack)
    }

    /// Runs it on one input, in a fresh folder.
    pub(crate) fn run(
        &self,
        input: &Content,
        names: &FileNames,
        mut limits: Limits,
        stack: Stack,
    ) -> Result<FolderRun, String> {
        let command = self.start_within(limits.memory.mebibytes(), stack);
        let script = self.script.as_deref();
        let run = |limits| fresh_folder::run(command, &self.rights, script, input, names, limits);
        let ran_out_of_heap = self.language().and_then(|it| it.ran_out_of_heap);
        let (Some(ran_out_of_heap), Some(mebibytes)) = (ran_out_of_heap, limits.memory.mebibytes())
        else {
            return run(limits);
        };
        limits.memory = Memory::OfProcess(mebibytes.saturating_add(BESIDE_HEAP_MEBIBYTES));
        let mut done = run(limits)?;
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

    /// An error means that this run may say more of the machine or the confinement than of the
    /// program.
    pub(crate) fn require_fair(&self, run: &Run, memory_mebibytes: u64) -> Result<(), String> {
        let Some(toolchain) = &self.toolchain else {
            return self.require_started(run);
        };
        if let Ending::Finished = run.ending {
            toolchain.note_working();
        }
        toolchain.require_running(memory_mebibytes)
    }

    /// A shell or a loader ends with one of these when it cannot start something.
    fn require_started(&self, run: &Run) -> Result<(), String> {
        let Ending::Failed(status) = run.ending else {
            return Ok(());
        };
        if !self.rights.is_confined() || !matches!(status.code(), Some(126 | 127)) {
            return Ok(());
        }
        let words = shortened(&String::from_utf8_lossy(&run.errors));
        let fault = format!(
            "{:?} could not start something, and {}. {words}",
            self.program, run.ending
        );
        Err(self.rights.with_advice(&fault))
    }

    fn start_within(&self, memory_mebibytes: Option<u64>, stack: Stack) -> Command {
        let mut command = Command::new(&self.program);
        stack.give_to(&mut command);
        if let (Some(language), Some(limit)) = (self.language(), memory_mebibytes) {
            command.args((language.memory_flags)(limit, stack));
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
