//! Runs a language's compiler on a copy of some code, and tells a CE from a broken compiler.

use super::languages::{Language, RUST, Way};
use super::process::{self, Ending, Limits};
use super::{environment, system};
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

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub code: &'a [u8],
    /// They come after those of the recipe.
    pub flags: &'a [String],
    /// Each try gets a new folder in this one.
    pub parent: &'a Path,
}

pub struct Built {
    pub way: Way,
    /// The name under which the code was compiled.
    pub copy: String,
    pub folder: Scratch,
}

/// A new folder with the files that the language needs beside the code.
pub fn folder_for(language: &Language, parent: &Path) -> Result<Scratch, String> {
    let folder = Scratch::inside(parent)?;
    if let Some(file) = &language.own_file {
        files::write(&folder.0.join(file.path), file.content)?;
    }
    Ok(folder)
}

/// Compiles in one way. `precompiled` is that form of the language's own file.
pub fn follow(way: Way, source: Source, precompiled: Option<&Path>) -> Result<Built, BuildError> {
    let language = way.language;
    let code = (language.prepare)(text::without_mark(source.code)).map_err(Rejected)?;
    let compile_as = |way: Way, copy: String| {
        let folder = folder_for(language, source.parent).map_err(Fault)?;
        if let (Some(kept), Some(file)) = (precompiled, &language.own_file) {
            // Without the link, gcc reads the header itself.
            let _ = system::link(kept, &folder.0.join(format!("{}.gch", file.path)));
        }
        files::write(&folder.0.join(&copy), &code).map_err(Fault)?;
        let mut words: Vec<&str> = way.recipe.compiler.split(' ').collect();
        words.extend(source.flags.iter().map(String::as_str));
        words.push(&copy);
        words.extend(way.recipe.linking);
        run(&words, &folder.0)?;
        Ok(Built { way, copy, folder })
    };
    match compile_as(way, way.recipe.copy.into()) {
        Err(Rejected(errors)) => match (language.demanded_name)(&errors) {
            Some(name) => {
                let with_that_name = language.recipes.iter().find(|it| it.copy == name);
                let recipe = with_that_name.unwrap_or(way.recipe);
                compile_as(Way { language, recipe }, name)
            }
            None => Err(Rejected(errors)),
        },
        other => other,
    }
}

/// Whether each language's compiler has taken a good program.
static TRIED: Mutex<BTreeMap<&str, Result<(), String>>> = Mutex::new(BTreeMap::new());

/// Spares `require_working` its own try.
pub fn note_working(language: &Language) {
    TRIED.lock().unwrap().insert(language.name, Ok(()));
}

/// A CE says something of the file only if the compiler takes a good one. That is tried once.
pub fn require_working(language: &'static Language, parent: &Path) -> Result<(), BuildError> {
    let mut tried = TRIED.lock().unwrap();
    let result = tried.entry(language.name).or_insert_with(|| {
        let recipe = &language.recipes[0];
        let good = Source {
            code: language.known_good.as_bytes(),
            flags: &[],
            parent,
        };
        match follow(Way { language, recipe }, good, None) {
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
pub fn run(words: &[&str], folder: &Path) -> Result<String, BuildError> {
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
