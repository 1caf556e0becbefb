//! A problem, as it stands in its folder.

use super::BUILT_IN;
use super::built_in::BuiltIn;
use super::manifest::{self, Settings};
use crate::internal::case::Case;
use crate::internal::cases::generator::Generator;
use crate::internal::cases::stored;
use crate::internal::files;
use crate::internal::judging::compile::{self, Compiled};
use crate::internal::judging::compiler::BuildError;
use crate::internal::judging::languages::is_source;
use crate::internal::judging::program::Program;
use crate::internal::judging::rules::Rules;
use crate::internal::judging::verdict::Verdict;
use crate::internal::judging::ways::Manner;
use crate::internal::workspace::workspace;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub settings: Settings,
    pub built_in: Option<BuiltIn>,
    /// Whether it is only a name for the cases of `--cases`. Its folder is then never read.
    pub is_bare: bool,
}

#[derive(Default)]
pub struct Cases {
    pub samples: Vec<Case>,
    pub secret: Vec<Case>,
    /// The built-in ones, and those of a generator.
    pub generated: Vec<Case>,
    /// How many files look like half of a case, and are in none.
    pub halves_not_run: usize,
}

impl Cases {
    /// In the usual order.
    pub fn all(mut self) -> Vec<Case> {
        self.samples.append(&mut self.secret);
        self.samples.append(&mut self.generated);
        self.samples
    }
}

pub struct WrongSolution {
    pub source: PathBuf,
    /// The verdict that its header names.
    pub promise: Verdict,
}

/// The names of the folders under `problems/`.
pub fn names() -> Result<Vec<String>, String> {
    let mut names = Vec::new();
    for path in files::entries(&workspace().join("problems"))? {
        match path.file_name().and_then(|name| name.to_str()) {
            Some(name) if path.is_dir() => names.push(name.into()),
            _ => {}
        }
    }
    Ok(names)
}

pub fn folder_of(name: &str) -> PathBuf {
    workspace().join("problems").join(name)
}

pub fn built_in_for(name: &str) -> Option<&'static BuiltIn> {
    BUILT_IN.iter().copied().find(|it| it.name == name)
}

impl Problem {
    pub fn read(name: &str, folder: PathBuf) -> Result<Problem, String> {
        Ok(Problem {
            name: name.into(),
            settings: manifest::settings(name, &folder)?,
            folder,
            built_in: built_in_for(name).map(BuiltIn::duplicate),
            is_bare: false,
        })
    }

    pub fn bare(name: &str) -> Problem {
        Problem {
            name: name.into(),
            folder: folder_of(name),
            settings: Settings::default_for(name),
            built_in: None,
            is_bare: true,
        }
    }

    /// The path of one of its optional files, if it has that one.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        let path = self.folder.join(name);
        (!self.is_bare && path.symlink_metadata().is_ok()).then_some(path)
    }

    pub fn solution(&self) -> PathBuf {
        self.folder.join("src/main.rs")
    }

    pub fn rules(&self) -> Result<Rules, String> {
        Ok(Rules {
            files: self.settings.files.clone(),
            time_limit: self.settings.time_limit,
            memory_mebibytes: Some(self.settings.memory_mebibytes),
            checker: self.program("checker.rs")?.map(Arc::new),
            tolerance: None,
        })
    }

    pub fn cases(&self, rules: &Rules, warn: fn(&str)) -> Result<Cases, String> {
        let samples = stored::samples(&self.folder, warn)?;
        let samples = samples.into_iter().map(Case::from).collect();
        let secret = stored::secret(&self.folder, warn)?;
        let mut generated = Vec::new();
        if let Some(built_in) = &self.built_in {
            generated.extend(built_in.named_cases().into_iter().map(Case::from));
        }
        if let Some(generator) = self.generator()? {
            generated.extend(generator.standard_cases(rules)?);
        }
        Ok(Cases {
            samples,
            secret: secret.cases.into_iter().map(Case::from).collect(),
            generated,
            halves_not_run: secret.halves_not_run,
        })
    }

    pub fn generator(&self) -> Result<Option<Generator>, String> {
        let Some(inputs) = self.program("generator.rs")? else {
            return Ok(None);
        };
        let answers = self.program("simulation.rs")?;
        let answers = answers.ok_or("generator.rs needs a simulation.rs beside it")?;
        Ok(Some(Generator { inputs, answers }))
    }

    /// The files that are named as the problem's programs are, but are not Rust and so never run.
    pub fn unused_programs(&self) -> Vec<PathBuf> {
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
        let program = compile::cached(&source, manifest::edition(&self.folder).as_deref());
        program.map(Some).map_err(|why| why.describe(&source))
    }

    pub fn wrong_solutions(&self) -> Result<Vec<WrongSolution>, String> {
        let folder = self.folder.join("wrong");
        let mut solutions = Vec::new();
        if folder.exists() {
            for source in files::entries(&folder)? {
                if files::ending(&source) == "rs" {
                    let promise = promise(&source)?;
                    solutions.push(WrongSolution { source, promise });
                }
            }
        }
        Ok(solutions)
    }
}

fn promise(source: &Path) -> Result<Verdict, String> {
    let code = files::read(source)?;
    for verdict in [
        Verdict::WrongAnswer,
        Verdict::RuntimeError,
        Verdict::TimeLimit,
        Verdict::MemoryLimit,
    ] {
        if String::from_utf8_lossy(&code).contains(&format!("//! Verdict: {verdict}")) {
            return Ok(verdict);
        }
    }
    Err(format!(
        "{source:?} has no `//! Verdict: WA`, RE, TLE or MLE line"
    ))
}

/// Compiles anyone's file. Rust in a problem's folder has that problem's edition.
pub fn compile(source: &Path, manner: Manner) -> Result<Compiled, BuildError> {
    if files::ending(source) == "rs" && source.is_file() {
        for name in names().map_err(BuildError::Fault)? {
            let folder = folder_of(&name);
            if files::real(source).starts_with(files::real(&folder)) {
                let edition = manifest::edition(&folder);
                return compile::cached(source, edition.as_deref()).map(Compiled::from);
            }
        }
    }
    compile::any_file(source, manner)
}
