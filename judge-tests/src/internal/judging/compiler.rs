//! Runs a language's compiler on a copy of some code, and tells a CE from a broken compiler.

use super::environment;
use super::languages::{Language, RUST, Recipe};
use super::process::{self, Ending, Limits};
use crate::internal::files::{self, Scratch};
use crate::internal::text;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    output_mebibytes: 64,
    memory_mebibytes: None,
};
/// How much is shown of what a broken compiler prints.
const LINE_CHARACTERS: usize = 160;
const CAUSE_CHARACTERS: usize = 800;

pub enum BuildError {
    /// CE, with the compiler's words.
    Rejected(String),
    /// CE, with the limit that the compiler broke.
    Stopped(String),
    /// No verdict: the file is missing or the compiler is broken, say.
    Fault(String),
}
use BuildError::{Fault, Rejected, Stopped};

impl BuildError {
    pub fn describe(self, source: &Path) -> String {
        match self {
            Rejected(errors) | Stopped(errors) => format!("{source:?} does not compile:\n{errors}"),
            Fault(fault) => fault,
        }
    }
}

pub struct Built {
    pub language: &'static Language,
    /// The name under which the code was compiled.
    pub copy: String,
}

/// Tries each recipe of each language. If all fail, the error is that of the first.
pub fn build(
    languages: &[&'static Language],
    code: &[u8],
    flags: &[String],
    folder: &Path,
) -> Result<Built, BuildError> {
    if text::is_utf16(code) {
        return Err(Rejected("it is UTF-16: save it as UTF-8".into()));
    }
    let mut first_error = None;
    for &language in languages {
        let code = (language.prepare)(text::without_mark(code)).map_err(Rejected)?;
        for recipe in language.recipes {
            match follow(language, recipe, &code, flags, folder) {
                Ok(copy) => return Ok(Built { language, copy }),
                Err(Rejected(errors)) => first_error = first_error.or(Some(errors)),
                // Another recipe would only take as long again.
                Err(Stopped(reason)) => {
                    require_working(language, folder)?;
                    return Err(Stopped(reason));
                }
                Err(fault) => return Err(fault),
            }
        }
    }
    for language in languages {
        require_working(language, folder)?;
    }
    Err(Rejected(first_error.unwrap_or_default()))
}

/// Returns the name under which the code was compiled.
fn follow(
    language: &Language,
    recipe: &Recipe,
    code: &[u8],
    flags: &[String],
    folder: &Path,
) -> Result<String, BuildError> {
    let compile_as = |copy: String| {
        files::write(&folder.join(&copy), code).map_err(Fault)?;
        let mut words: Vec<&str> = recipe.compiler.split(' ').collect();
        words.extend(flags.iter().map(String::as_str));
        words.push(&copy);
        words.extend(recipe.libraries);
        run(&words, folder)?;
        Ok(copy)
    };
    match compile_as(recipe.copy.into()) {
        Err(Rejected(errors)) => match (language.demanded_name)(&errors) {
            Some(name) => compile_as(name),
            None => Err(Rejected(errors)),
        },
        other => other,
    }
}

/// A CE says something of the file only if the compiler takes a good one. That is tried once.
fn require_working(language: &Language, folder: &Path) -> Result<(), BuildError> {
    static TRIED: Mutex<BTreeMap<&str, Result<(), String>>> = Mutex::new(BTreeMap::new());
    let mut tried = TRIED.lock().unwrap();
    let result = tried.entry(language.name).or_insert_with(|| {
        let inside = Scratch::inside(folder)?;
        let code = language.known_good.as_bytes();
        match follow(language, &language.recipes[0], code, &[], &inside.0) {
            Ok(_) => Ok(()),
            Err(error) => Err(broken(language, error)),
        }
    });
    result.clone().map_err(Fault)
}

/// All that rustc says of its version.
pub fn rust_version(folder: &Path) -> Result<String, BuildError> {
    run(&["rustc", "-vV"], folder).map_err(|error| Fault(broken(&RUST, error)))
}

/// One line on a compiler that failed where it should not.
fn broken(language: &Language, error: BuildError) -> String {
    match error {
        Rejected(errors) | Stopped(errors) => {
            // Each line is cut, since rustc prints the linker's whole command before the cause.
            let mut lines = String::new();
            for line in errors.lines() {
                lines += &format!("{line:.LINE_CHARACTERS$}\n");
            }
            let cause = lines.split_whitespace().collect::<Vec<_>>().join(" ");
            let name = language.name;
            format!("the {name} compiler is broken: {cause:.CAUSE_CHARACTERS$}")
        }
        Fault(fault) => fault,
    }
}

/// Returns all that the compiler printed.
fn run(words: &[&str], folder: &Path) -> Result<String, BuildError> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(folder);
    // A compiler that is stopped leaves its temporary files where they are removed.
    command.env("TMPDIR", folder);
    environment::set(&mut command);
    let run = process::run(command.stdin(Stdio::null()), LIMITS, &[]);
    let run = run.map_err(|fault| Fault(fault + "; is it installed?"))?;
    let printed = run.printed();
    match run.ending {
        Ending::Finished => Ok(printed),
        Ending::Failed(_) if printed.trim().is_empty() => Err(Rejected(run.ending.to_string())),
        Ending::Failed(_) => Err(Rejected(printed)),
        other => Err(Stopped(format!("the compiler was stopped: {other}"))),
    }
}
