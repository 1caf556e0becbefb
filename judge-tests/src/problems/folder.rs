//! A problem as it stands under `problems/`.

use super::PROBLEMS;
use super::model::Problem;
use crate::case::Case;
use crate::cases::generator::Generator;
use crate::cases::stored;
use crate::files;
use crate::judging::verdict::Verdict;
use crate::judging::{NoProgram, Program, Rules};
use crate::workspace::workspace;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Folder {
    pub name: String,
    pub path: PathBuf,
    pub module: Option<&'static Problem>,
}

impl Folder {
    pub fn all() -> Result<Vec<Folder>, String> {
        let paths = files::entries(&workspace().join("problems"))?;
        let folders = paths.iter().filter(|path| path.is_dir());
        let names = folders.filter_map(|path| path.file_name()?.to_str());
        Ok(names.map(Folder::named).collect())
    }

    pub(crate) fn named(name: &str) -> Folder {
        Folder {
            name: name.into(),
            path: workspace().join("problems").join(name),
            module: PROBLEMS.iter().copied().find(|module| module.name == name),
        }
    }

    /// The edition that its manifest names.
    fn edition(&self) -> Option<String> {
        let manifest = files::read_text(&self.path.join("Cargo.toml")).ok()?;
        manifest.lines().find_map(|line| {
            let (key, value) = line.split_once('=')?;
            let year = value.trim().strip_prefix(['"', '\''])?.get(..4)?;
            (key.trim() == "edition").then(|| year.into())
        })
    }

    /// One of the problem's programs, if it has that one.
    fn program(&self, file: &str) -> Result<Option<Program>, String> {
        let source = self.path.join(file);
        if source.symlink_metadata().is_err() {
            return Ok(None);
        }
        let program = Program::cached(&source, self.edition().as_deref());
        program.map(Some).map_err(|why| why.describe(&source))
    }

    /// `time_limit` replaces the problem's own.
    pub fn rules(&self, time_limit: Option<Duration>) -> Result<Rules, String> {
        let lower = ["in", "out"].map(|end| format!("{}.{end}", self.name).to_ascii_lowercase());
        let by_name = vec![lower.each_ref().map(|it| it.to_ascii_uppercase()), lower];
        let own_limit = self.module.map(|module| module.time_limit);
        Ok(Rules {
            files: self.module.map_or(by_name, Problem::file_names),
            time_limit: time_limit.or(own_limit).unwrap_or(Duration::from_secs(1)),
            checker: self.program("checker.rs")?,
        })
    }

    pub fn samples(&self, warn: fn(&str)) -> Result<Vec<Case>, String> {
        stored::samples(&self.path.join("samples"), warn)
    }

    pub fn generator(&self) -> Result<Option<Generator>, String> {
        let Some(inputs) = self.program("generator.rs")? else {
            return Ok(None);
        };
        let answers = self.program("simulation.rs")?;
        let answers = answers.ok_or("generator.rs needs a simulation.rs beside it")?;
        Ok(Some(Generator { inputs, answers }))
    }

    /// The files in `wrong/`, each with the verdict that its header promises.
    pub fn wrong_solutions(&self) -> Result<Vec<(PathBuf, Verdict)>, String> {
        let folder = self.path.join("wrong");
        if !folder.exists() {
            return Ok(Vec::new());
        }
        let with_verdict = |path: PathBuf| {
            let source = String::from_utf8_lossy(&files::read(&path)?).into_owned();
            let verdict = [Verdict::WA, Verdict::RE, Verdict::TLE]
                .into_iter()
                .find(|verdict| source.contains(&format!("//! Verdict: {verdict:?}")))
                .ok_or(format!("{path:?} has no `//! Verdict: WA`, RE or TLE line"))?;
            Ok((path, verdict))
        };
        let paths = files::entries(&folder)?.into_iter();
        let sources = paths.filter(|path| files::ending(path) == "rs");
        sources.map(with_verdict).collect()
    }
}

/// Compiles anyone's file. Rust in a problem's folder has that problem's edition.
pub fn compile(source: &Path) -> Result<Program, NoProgram> {
    if files::ending(source) == "rs" && source.is_file() {
        for folder in Folder::all()? {
            if files::real(source).starts_with(files::real(&folder.path)) {
                return Program::cached(source, folder.edition().as_deref());
            }
        }
    }
    Program::from_file(source, Some("2021"))
}
