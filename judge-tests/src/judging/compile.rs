//! Builds one source file as a judge does: a copy, alone in a folder.

use super::languages::{Language, language_of};
use super::process::{self, Limits};
use super::verdict::Verdict;
use super::{java, system};
use crate::files::{self, Scratch, cannot};
use crate::{text, workspace};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, iter};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    mebibytes: 64,
};
/// Otherwise Java reads and prints decimal commas in some countries, and cannot spell in others.
const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// Something that can be started.
pub struct Program {
    pub(super) words: Vec<OsString>,
    /// Known if it was compiled here.
    pub(super) language: Option<&'static Language>,
    _build: Option<Scratch>,
}

pub enum NoProgram {
    /// CE, with the compiler's words.
    Rejected(String),
    /// No verdict: the file or the compiler is missing, say.
    Fault(String),
}

impl From<String> for NoProgram {
    fn from(fault: String) -> NoProgram {
        NoProgram::Fault(fault)
    }
}

impl NoProgram {
    pub(crate) fn describe(self, source: &Path) -> String {
        match self {
            NoProgram::Rejected(errors) => format!("{source:?} does not compile:\n{errors}"),
            NoProgram::Fault(fault) => fault,
        }
    }
}

impl Program {
    pub fn command(program: OsString, arguments: impl IntoIterator<Item = OsString>) -> Program {
        Program {
            words: iter::once(program).chain(arguments).collect(),
            language: None,
            _build: None,
        }
    }

    /// Compiles a source file, or takes a program as it is. Only Rust has an `edition`.
    pub(crate) fn from_file(source: &Path, edition: Option<&str>) -> Result<Program, NoProgram> {
        let path = source.metadata().and_then(|_| path::absolute(source));
        let path = path.map_err(|error| cannot("read", source, error))?;
        let language = match language_of(source) {
            _ if !source.is_file() => return Err(format!("{source:?} is not a file").into()),
            Some(language) => language,
            None if system::is_program(source) => return Ok(Program::command(path.into(), [])),
            None => return Err(format!("{source:?} is no program, and has no known ending").into()),
        };
        let scratch = Scratch::new()?;
        let copy = build(language, &files::read(source)?, edition, &scratch.0)?;
        let mut words = Vec::new();
        for word in language.run.split(' ') {
            words.push(match word.strip_prefix("BUILD/") {
                Some(file) => scratch.0.join(file.replace("SOURCE", &copy)).into(),
                None if word == "CLASS" => java::main_class(&scratch.0, &copy)
                    .ok_or(NoProgram::Rejected("no class has a main method".into()))?
                    .into(),
                None => word.into(),
            });
        }
        Ok(Program {
            words,
            language: Some(language),
            _build: Some(scratch),
        })
    }

    /// A Rust program that is kept under a hash of all that went into it, so it is never stale.
    pub(crate) fn cached(source: &Path, edition: Option<&str>) -> Result<Program, NoProgram> {
        let (code, programs) = (files::read(source)?, workspace::build()?.join("programs"));
        fs::create_dir_all(&programs).map_err(|error| cannot("create", &programs, error))?;
        // Built aside and renamed, so that another process never starts half a program.
        let (aside, mut hasher) = (Scratch::inside(&programs)?, DefaultHasher::new());
        (&code, edition, run_compiler(&["rustc", "-vV"], &aside.0)?).hash(&mut hasher);
        let kept = programs.join(format!("{:016x}{EXE_SUFFIX}", hasher.finish()));
        let rust = language_of("main.rs".as_ref()).expect("Rust is in the table");
        if !kept.exists() {
            build(rust, &code, edition, &aside.0)?;
            let built = aside.0.join(format!("main{EXE_SUFFIX}"));
            fs::rename(built, &kept).map_err(|error| cannot("write", &kept, error))?;
        }
        let mut program = Program::command(kept.into(), []);
        program.language = Some(rust);
        Ok(program)
    }

    pub(crate) fn start(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command.envs(self.language.map(|_| LOCALE));
        command
    }
}

/// Returns the name under which the code was compiled.
fn build(
    language: &Language,
    code: &[u8],
    edition: Option<&str>,
    folder: &Path,
) -> Result<String, NoProgram> {
    if text::is_utf16(code) {
        return Err(NoProgram::Rejected("it is UTF-16: save it as UTF-8".into()));
    }
    let edition = edition.map(|year| format!("--edition={year}"));
    let compile_as = |copy: String| {
        files::write(&folder.join(&copy), text::without_mark(code))?;
        let words = language.compile.split(' ').filter_map(|word| match word {
            "SOURCE" => Some(copy.as_str()),
            "EDITION" => edition.as_deref(),
            _ => Some(word),
        });
        run_compiler(&words.collect::<Vec<_>>(), folder)?;
        Ok(copy)
    };
    match compile_as(language.source.into()) {
        Err(NoProgram::Rejected(errors)) => match language.second_name(&errors) {
            Some(name) => compile_as(name),
            None => Err(NoProgram::Rejected(errors)),
        },
        other => other,
    }
}

/// Returns all that the compiler printed.
fn run_compiler(words: &[&str], folder: &Path) -> Result<String, NoProgram> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(folder);
    // A compiler that is stopped leaves its temporary files where they are removed.
    command.env("TMPDIR", folder).envs([LOCALE]);
    let run = process::run(command.stdin(Stdio::null()), LIMITS, &[]);
    let run = run.map_err(|fault| fault + "; is it installed?")?;
    let printed = [run.outcome.output, run.outcome.errors].concat();
    let printed = String::from_utf8_lossy(&printed).into_owned();
    match run.outcome.verdict {
        Verdict::AC => Ok(printed),
        Verdict::RE => Err(NoProgram::Rejected(printed)),
        _ => Err(NoProgram::Rejected(run.outcome.reason)),
    }
}
