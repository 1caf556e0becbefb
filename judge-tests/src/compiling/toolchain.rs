//! What a run knows of each language's compiler and runtime. Trying a good program tells a file
//! that is at fault from a toolchain that is.

use super::attempt::{self, Attempt, Source};
use super::error::BuildError::{self, Fault};
use super::header::Headers;
use super::program::Program;
use crate::case::Content;
use crate::languages::LANGUAGES;
use crate::languages::language::{Build, Language, Way};
use crate::messages::Messages;
use crate::running::fresh_folder::FileNames;
use crate::running::process::{Ending, Limits};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// How much is shown of what a broken compiler prints.
const LINE_CHARACTERS: usize = 160;
const CAUSE_CHARACTERS: usize = 800;

/// How a compile may use the machine and the terminal. The result does not depend on them.
#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// Whether several ways may be tried at once. That would slow a solution that is running.
    pub side_by_side: bool,
    /// Whether a first error is said while later ways are still tried.
    pub shows_first_error: bool,
    pub messages: Messages,
}

impl Options {
    pub(crate) const QUIET: Options = Options {
        side_by_side: false,
        shows_first_error: false,
        messages: Messages::NONE,
    };
}

pub(crate) struct Toolchains {
    pub(super) options: Options,
    /// Programs and headers are kept in it.
    pub(super) build_folder: PathBuf,
    /// One for each language.
    all: Vec<Arc<Toolchain>>,
}

impl Toolchains {
    pub(crate) fn new(options: Options, build_folder: &Path) -> Toolchains {
        let mut all = Vec::new();
        for &language in LANGUAGES {
            all.push(Arc::new(Toolchain {
                language,
                headers: Headers::new(language, build_folder, options.messages),
                compiles: OnceLock::new(),
                runs: OnceLock::new(),
            }));
        }
        Toolchains {
            options,
            build_folder: build_folder.into(),
            all,
        }
    }

    pub(super) fn of(&self, way: &Way) -> &Arc<Toolchain> {
        let starts_it = |it: &&Arc<Toolchain>| it.language.ways[0].tool() == way.tool();
        let found = self.all.iter().find(starts_it);
        found.expect("each compiler is some language's first")
    }

    /// A CE says something of the file only if its compilers take a good one.
    pub(super) fn require_compiling(&self, language: &Language) -> Result<(), String> {
        for way in language.ways.iter().filter(|way| way.is_usual()) {
            self.of(way).require_compiling()?;
        }
        Ok(())
    }
}

pub(crate) struct Toolchain {
    pub(crate) language: &'static Language,
    pub(super) headers: Headers,
    /// What came of trying the good program. Each is tried at most once.
    compiles: OnceLock<Result<(), String>>,
    runs: OnceLock<Result<(), String>>,
}

impl Toolchain {
    fn require_compiling(self: &Arc<Self>) -> Result<(), String> {
        let result = self.compiles.get_or_init(|| {
            if self.language.has_separate_runtime {
                self.run_good(None)
            } else {
                self.compile_good().map(drop)
            }
        });
        result.clone()
    }

    /// Likewise, a failure says something of a solution only if a good program can run.
    pub(crate) fn require_running(self: &Arc<Self>, memory_mebibytes: u64) -> Result<(), String> {
        if !self.language.has_separate_runtime {
            return Ok(());
        }
        let result = self
            .runs
            .get_or_init(|| self.run_good(Some(memory_mebibytes)));
        result.clone()
    }

    fn compile_good(&self) -> Result<Build, String> {
        let (way, parent) = (&self.language.ways[0], env::temp_dir());
        let code = way.good_program.unwrap_or_default().as_bytes();
        let attempt = Attempt::new(Source::new(self.language, code, &parent), way);
        attempt.compile().map_err(|error| self.broken(error))
    }

    fn run_good(self: &Arc<Self>, memory_mebibytes: Option<u64>) -> Result<(), String> {
        let program = Program::of_build(self, self.compile_good()?, "good".as_ref());
        let program = program.map_err(|error| self.broken(error))?;
        let limits = Limits {
            memory_mebibytes,
            ..attempt::LIMITS
        };
        let done = program.run(&Content::EMPTY, &FileNames::default(), limits)?;
        let run = done.run;
        if matches!(run.ending, Ending::Finished) && run.output.trim_ascii() == b"1" {
            return Ok(());
        }
        let (name, printed) = (self.language.name, shortened(&run.printed()));
        Err(format!(
            "{name} cannot run a good program here: {}. {printed}",
            run.ending
        ))
    }

    /// One line on a compiler that failed where it should not.
    pub(super) fn broken(&self, error: BuildError) -> String {
        match error {
            Fault(fault) => fault,
            other => {
                let cause = shortened(&other.into_words());
                format!("the {} compiler is broken: {cause}", self.language.name)
            }
        }
    }
}

/// Each line is cut, since a compiler may print the linker's whole command before the cause.
fn shortened(printed: &str) -> String {
    let mut lines = String::new();
    for line in printed.lines() {
        lines += &format!("{line:.LINE_CHARACTERS$}\n");
    }
    let cause = lines.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("{cause:.CAUSE_CHARACTERS$}")
}
