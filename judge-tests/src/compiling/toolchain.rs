//! Tells a file that is at fault from a compiler or a runtime that is, by trying a good program.

use super::attempt::{self, Built, Source};
use super::error::BuildError::{self, Fault};
use super::program::Program;
use crate::case::Content;
use crate::languages::language::{Language, Way};
use crate::running::fresh_folder::FileNames;
use crate::running::process::{Ending, Limits};
use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::sync::Mutex;

/// How much is shown of what a broken compiler prints.
const LINE_CHARACTERS: usize = 160;
const CAUSE_CHARACTERS: usize = 800;

/// Whether each compiler's command has taken a good program.
static TRIED: Mutex<BTreeMap<&str, Result<(), String>>> = Mutex::new(BTreeMap::new());

/// Spares `require_compiling` its own try.
pub(crate) fn note_compiling(way: &Way) {
    TRIED.lock().unwrap().insert(way.compiler, Ok(()));
}

/// A CE says something of the file only if the compiler takes a good one. That is tried once.
pub(crate) fn require_compiling(language: &'static Language, parent: &Path) -> Result<(), String> {
    if language.has_separate_runtime {
        return require_running(language, None); // which compiles one first
    }
    let mut tried = TRIED.lock().unwrap();
    for way in language.ways.iter().filter(|way| way.is_usual()) {
        let result = tried.entry(way.compiler);
        result
            .or_insert_with(|| compile_good(language, way, parent).map(drop))
            .clone()?;
    }
    Ok(())
}

/// Likewise, a failure says something of a solution only if the runtime can run a good program.
pub(crate) fn require_running(
    language: &'static Language,
    memory_mebibytes: Option<u64>,
) -> Result<(), String> {
    /// By language and memory limit.
    type Results = BTreeMap<(&'static str, Option<u64>), Result<(), String>>;
    static RUN: Mutex<Results> = Mutex::new(BTreeMap::new());
    if !language.has_separate_runtime {
        return Ok(());
    }
    let mut run = RUN.lock().unwrap();
    let result = run.entry((language.name, memory_mebibytes));
    result
        .or_insert_with(|| run_good(language, memory_mebibytes))
        .clone()
}

fn compile_good(
    language: &'static Language,
    way: &'static Way,
    parent: &Path,
) -> Result<Built, String> {
    let good = Source::new(
        language,
        way.good_program.unwrap_or_default().as_bytes(),
        parent,
    );
    attempt::compile(good, way, None).map_err(|error| broken(language, error))
}

fn run_good(language: &'static Language, memory_mebibytes: Option<u64>) -> Result<(), String> {
    let way = &language.ways[0];
    let built = compile_good(language, way, &env::temp_dir())?;
    let program = Program::built(language, built, way.copy.as_ref());
    let program = program.map_err(|error| broken(language, error))?;
    let limits = Limits {
        memory_mebibytes,
        ..attempt::LIMITS
    };
    let run = program
        .run(&Content::EMPTY, &FileNames::default(), limits)?
        .run;
    if matches!(run.ending, Ending::Finished) && run.output.trim_ascii() == b"1" {
        return Ok(());
    }
    let (name, printed) = (language.name, shortened(&run.printed()));
    Err(format!(
        "{name} cannot run a good program here: {}. {printed}",
        run.ending
    ))
}

/// One line on a compiler that failed where it should not.
pub(crate) fn broken(language: &Language, error: BuildError) -> String {
    match error {
        Fault(fault) => fault,
        other => {
            let cause = shortened(&other.into_words());
            format!("the {} compiler is broken: {cause}", language.name)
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
