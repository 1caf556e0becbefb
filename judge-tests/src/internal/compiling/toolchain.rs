//! Tells a file that is at fault from a compiler that is, by trying a good program.

use super::attempt::{self, Source};
use super::error::BuildError::{self, Fault};
use crate::internal::languages::language::{Language, Way};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

/// How much is shown of what a broken compiler prints.
const LINE_CHARACTERS: usize = 160;
const CAUSE_CHARACTERS: usize = 800;

/// Whether each compiler's command has taken a good program.
static TRIED: Mutex<BTreeMap<&str, Result<(), String>>> = Mutex::new(BTreeMap::new());

/// Spares `require_compiling` its own try.
pub fn note_compiling(way: &Way) {
    TRIED.lock().unwrap().insert(way.compiler, Ok(()));
}

/// A CE says something of the file only if the compiler takes a good one. That is tried once.
pub fn require_compiling(language: &'static Language, parent: &Path) -> Result<(), String> {
    let mut tried = TRIED.lock().unwrap();
    for way in language.ways {
        let Some(code) = way.good_program else {
            continue;
        };
        let good = Source {
            language,
            code: code.as_bytes(),
            flags: &[],
            parent,
        };
        let result = tried.entry(way.compiler).or_insert_with(|| {
            let built = attempt::compile(good, way, None);
            built.map(drop).map_err(|error| broken(language, error))
        });
        result.clone()?;
    }
    Ok(())
}

/// One line on a compiler that failed where it should not.
pub fn broken(language: &Language, error: BuildError) -> String {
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
