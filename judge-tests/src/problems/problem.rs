//! A problem, as it stands in its folder.

use super::BUILT_IN;
use super::built_in::BuiltIn;
use super::folders::folder_of;
use super::manifest::{self, Settings};
use crate::case::Case;
use crate::cases::generator::Generator;
use crate::cases::stored;
use crate::compiling::error::BuildError;
use crate::compiling::kept;
use crate::compiling::program::Program;
use crate::compiling::toolchain::{Options, Toolchains};
use crate::judging::layout::{Blanks, Exercise};
use crate::judging::rules::Rules;
use crate::languages::is_source;
use crate::messages::Messages;
use crate::running::rights::Rights;
use crate::{files, workspace};
use std::path::{Path, PathBuf};

pub(crate) struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub settings: Settings,
    pub built_in: Option<&'static BuiltIn>,
    /// Whether it is only a name for the cases of `--cases`. Its folder is then never read.
    pub is_bare: bool,
}

#[derive(Default)]
pub(crate) struct Cases {
    pub samples: Vec<Case>,
    pub secret: Vec<Case>,
    /// The built-in ones, and those of a generator.
    pub generated: Vec<Case>,
    /// Those that `--write-answers` is to answer.
    pub unanswered: Vec<Case>,
    /// How many files look like half of a case, and are in none.
    pub halves_not_run: usize,
}

impl Cases {
    /// Those with an answer, in the usual order.
    pub(crate) fn exercise(&self) -> Exercise {
        Exercise::new([&self.samples[..], &self.secret, &self.generated].concat())
    }
}

impl Problem {
    pub(crate) fn read(name: &str) -> Result<Problem, String> {
        let folder = folder_of(name);
        Ok(Problem {
            name: name.into(),
            settings: manifest::settings(name, &folder)?,
            folder,
            built_in: BUILT_IN.iter().copied().find(|it| it.name == name),
            is_bare: false,
        })
    }

    pub(crate) fn bare(name: &str) -> Problem {
        Problem {
            name: name.into(),
            folder: folder_of(name),
            settings: Settings::for_bare(name),
            built_in: None,
            is_bare: true,
        }
    }

    /// The path of one of its optional files, if it has that one.
    pub(crate) fn file(&self, name: &str) -> Option<PathBuf> {
        let path = self.folder.join(name);
        (!self.is_bare && path.symlink_metadata().is_ok()).then_some(path)
    }

    pub(crate) fn solution(&self) -> PathBuf {
        self.folder.join("src/main.rs")
    }

    pub(crate) fn rules(&self) -> Result<Rules, String> {
        Ok(Rules {
            files: self.settings.files.clone(),
            time_limit: self.settings.time_limit,
            memory_mebibytes: self.settings.memory_mebibytes,
            checker: self.program("checker.rs")?,
            tolerance: None,
            blanks: Blanks::ByLayout,
            exercise: Exercise::default(),
        })
    }

    /// They become the exercise of the rules.
    pub(crate) fn cases(&self, rules: &mut Rules, messages: Messages) -> Result<Cases, String> {
        let samples = stored::samples(&self.folder, messages)?;
        let samples = samples.into_iter().map(Case::from).collect();
        let secret = stored::secret(&self.folder, messages)?;
        let mut generated = Vec::new();
        if let Some(built_in) = &self.built_in {
            generated.extend(built_in.named_cases().into_iter().map(Case::from));
        }
        if let Some(generator) = self.generator()? {
            generated.extend(generator.standard_cases(rules)?);
        }
        let cases = Cases {
            samples,
            secret: secret.cases.into_iter().map(Case::from).collect(),
            generated,
            unanswered: Vec::new(),
            halves_not_run: secret.halves_not_run,
        };
        rules.set_exercise(cases.exercise())?;
        Ok(cases)
    }

    pub(crate) fn generator(&self) -> Result<Option<Generator>, String> {
        let Some(inputs) = self.program("generator.rs")? else {
            return Ok(None);
        };
        let answers = self.program("simulation.rs")?;
        let answers = answers.ok_or("generator.rs needs a simulation.rs beside it")?;
        Ok(Some(Generator { inputs, answers }))
    }

    /// The files that are named as the problem's programs are, but are not Rust and so never run.
    pub(crate) fn unused_programs(&self) -> Vec<PathBuf> {
        if self.is_bare {
            return Vec::new();
        }
        let mut paths = files::entries(&self.folder).unwrap_or_default();
        paths.retain(|path| ["checker", "generator", "simulation"].contains(&&*files::stem(path)));
        paths.extend(files::entries(&self.folder.join("wrong")).unwrap_or_default());
        paths.retain(|path| is_source(path) && files::ending(path) != "rs");
        paths
    }

    /// One of the problem's programs, if it has that one.
    fn program(&self, file: &str) -> Result<Option<Program>, String> {
        let Some(source) = self.file(file) else {
            return Ok(None);
        };
        self.compile(&source)
            .map(Some)
            .map_err(|why| why.describe(&source))
    }

    /// A failure here ends the command, so nothing that is learnt of the compiler is needed again.
    pub(crate) fn compile(&self, source: &Path) -> Result<Program, BuildError> {
        let build_folder = workspace::build().map_err(BuildError::Fault)?;
        let toolchains = Toolchains::new(Options::QUIET, Rights::Own, &build_folder);
        kept::program(
            &toolchains,
            source,
            manifest::edition(&self.folder).as_deref(),
        )
    }
}
