//! What a run knows of each language's compiler and runtime: where they live, whether they work,
//! and their headers. A good program tells a file that is at fault from a toolchain that is, or
//! from one that the confinement hinders.

use super::attempt::{self, Attempt, Source};
use super::error::BuildError::{self, Fault};
use super::header::Headers;
use super::program::Program;
use crate::case::Content;
use crate::files::Scratch;
use crate::languages::LANGUAGES;
use crate::languages::language::{Build, Language, Way};
use crate::languages::location::Location;
use crate::messages::Messages;
use crate::running::fresh_folder::FileNames;
use crate::running::process::{Ending, Limits, Memory};
use crate::running::rights::Rights;
use crate::text::single_spaced;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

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
    /// Of a file that needs no toolchain.
    pub(super) rights: Rights,
    /// One for each language.
    all: Vec<Arc<Toolchain>>,
}

impl Toolchains {
    pub(crate) fn new(options: Options, rights: Rights, build_folder: &Path) -> Toolchains {
        let mut all = Vec::new();
        for &language in LANGUAGES {
            all.push(Arc::new(Toolchain {
                language,
                plain_rights: rights.clone(),
                located: OnceLock::new(),
                headers: Headers::new(language, build_folder, options.messages),
                proof: Mutex::new(Proof::Nothing),
            }));
        }
        Toolchains {
            options,
            rights,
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

pub(super) struct Toolchain {
    pub(super) language: &'static Language,
    /// Those that do not yet cover the toolchain's own files.
    plain_rights: Rights,
    located: OnceLock<Located>,
    pub(super) headers: Headers,
    /// Other jobs wait on the lock for the one that tries the good program.
    proof: Mutex<Proof>,
}

/// What the toolchain has been seen to do. A failure is not kept, since the machine may recover.
#[derive(PartialEq)]
enum Proof {
    Nothing,
    Compiles,
    Runs,
}

struct Located {
    location: Location,
    rights: Rights,
}

impl Toolchain {
    /// Without confinement nothing is asked, and what the PATH has is started.
    fn located(&self) -> &Located {
        self.located.get_or_init(|| {
            let (mut location, mut rights) = (Location::default(), self.plain_rights.clone());
            if let Rights::Confined(confinement) = &mut rights {
                (self.language.locate)(&mut location);
                for path in &location.readable {
                    confinement.add_readable(path);
                }
            }
            Located { location, rights }
        })
    }

    pub(super) fn rights(&self) -> &Rights {
        &self.located().rights
    }

    pub(super) fn compilers_rights(&self) -> Rights {
        let mut rights = self.rights().clone();
        if let Rights::Confined(confinement) = &mut rights {
            for folder in &self.located().location.listed {
                confinement.add_listed(folder);
            }
        }
        rights
    }

    /// What is started for a program that a language's file names.
    pub(super) fn program(&self, name: &OsStr) -> OsString {
        self.located().location.program(name)
    }

    /// A solution that has ended with status 0 is as good as the good program.
    pub(super) fn note_working(&self) {
        *self.proof.lock().unwrap() = Proof::Runs;
    }

    fn require_compiling(self: &Arc<Self>) -> Result<(), String> {
        let mut proof = self.proof.lock().unwrap();
        if *proof == Proof::Nothing {
            if self.language.has_separate_runtime {
                self.run_good(Memory::Unlimited)?;
            } else {
                self.compile_good()?;
            }
            *proof = Proof::Compiles;
        }
        Ok(())
    }

    /// Likewise, a failure says something of a solution only if a good program can run.
    pub(super) fn require_running(self: &Arc<Self>, memory_mebibytes: u64) -> Result<(), String> {
        let mut proof = self.proof.lock().unwrap();
        if *proof == Proof::Runs {
            return Ok(());
        }
        // A runtime that is told the limit may not start with it. Under any other, MLE is earned.
        let memory = if self.language.ran_out_of_heap.is_some() {
            Memory::OfProcess(memory_mebibytes)
        } else {
            Memory::Unlimited
        };
        self.run_good(memory)?;
        *proof = Proof::Runs;
        Ok(())
    }

    fn compile_good(&self) -> Result<Build, String> {
        let (way, parent) = (&self.language.ways[0], env::temp_dir());
        let code = way.good_program.unwrap_or_default().as_bytes();
        let attempt = Attempt::new(self, Source::new(self.language, code, &parent), way);
        attempt.compile().map_err(|error| self.broken(error))
    }

    fn run_good(self: &Arc<Self>, memory: Memory) -> Result<(), String> {
        let program = Program::of_build(self, self.compile_good()?, "good".as_ref());
        let program = program.map_err(|error| self.broken(error))?;
        let limits = Limits {
            memory,
            ..attempt::LIMITS
        };
        let done = program.run(
            &Content::EMPTY,
            &FileNames::default(),
            limits,
            program.stack,
        )?;
        if let Ending::Finished = done.run.ending {
            return Ok(());
        }
        let (name, ending) = (self.language.name, &done.run.ending);
        let printed = shortened(&done.run.printed());
        let fault = format!("{name} cannot run a good program here: {ending}. {printed}");
        Err(self.rights().with_advice(&fault))
    }

    /// One line on a compiler that failed where it should not.
    pub(super) fn broken(&self, error: BuildError) -> String {
        // Without that folder, it could not even be asked where it lives.
        if let Err(no_temporary_folder) = Scratch::new() {
            return no_temporary_folder;
        }
        match error {
            Fault(fault) => fault,
            other => {
                let cause = shortened(&other.into_words());
                let fault = format!("the {} compiler is broken: {cause}", self.language.name);
                self.rights().with_advice(&fault)
            }
        }
    }
}

/// Each line is cut, since a compiler may print the linker's whole command before the cause.
pub(super) fn shortened(printed: &str) -> String {
    let mut lines = String::new();
    for line in printed.lines() {
        lines += &format!("{line:.LINE_CHARACTERS$}\n");
    }
    format!("{:.CAUSE_CHARACTERS$}", single_spaced(&lines))
}
