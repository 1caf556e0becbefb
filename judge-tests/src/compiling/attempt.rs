//! Runs one way's compiler on a copy of some code, alone in a folder.

use super::error::BuildError::{self, Fault, Rejected, Stopped};
use super::error::Errors;
use super::room;
use super::turn::Turn;
use crate::files::{self, Scratch};
use crate::languages::c_and_cpp::header;
use crate::languages::language::{Language, Way};
use crate::running::environment;
use crate::running::process::{self, Ending, Limits};
use crate::text;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

pub(crate) const LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    output_mebibytes: 64,
    memory_mebibytes: None,
};

#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub language: &'static Language,
    pub code: &'a [u8],
    /// They come after those of the way.
    pub flags: &'a [String],
    /// Each attempt gets a new folder in this one.
    pub parent: &'a Path,
    pub turn: Turn<'a>,
}

pub(crate) struct Built {
    pub way: &'static Way,
    /// The name under which the code was compiled.
    pub copy: String,
    pub folder: Scratch,
    pub warnings: Vec<String>,
}

impl<'a> Source<'a> {
    pub(crate) fn new(language: &'static Language, code: &'a [u8], parent: &'a Path) -> Source<'a> {
        Source {
            language,
            code,
            flags: &[],
            parent,
            turn: Turn::FIRST,
        }
    }
}

/// With the files that the language needs beside the code.
pub(crate) fn new_folder(language: &Language, parent: &Path) -> Result<Scratch, String> {
    let folder = Scratch::inside(parent)?;
    if let Some(file) = &language.own_file {
        files::write(&folder.0.join(file.path), file.content)?;
    }
    Ok(folder)
}

/// `precompiled` is that form of the language's own file.
pub(crate) fn compile(
    source: Source,
    way: &'static Way,
    precompiled: Option<&Path>,
) -> Result<Built, BuildError> {
    let language = source.language;
    let code = (language.prepare)(text::without_mark(source.code));
    let code = code.map_err(|reason| BuildError::rejected(&reason))?;
    let compile_as = |way: &'static Way, copy: String| {
        let folder = new_folder(language, source.parent).map_err(Fault)?;
        if let (Some(kept), Some(file)) = (precompiled, &language.own_file) {
            // Without the link, the compiler reads the header itself.
            let name = format!("{}.{}", file.path, header::ENDING);
            let _ = files::link(kept, &folder.0.join(name));
        }
        files::write(&folder.0.join(&copy), &code).map_err(Fault)?;
        let mut words: Vec<&str> = way.compiler.split(' ').collect();
        words.extend(source.flags.iter().map(String::as_str));
        words.push(&copy);
        words.extend(way.more_flags);
        let printed = run(language, &words, &folder.0, source.turn);
        if let Err(Rejected(errors)) = &printed {
            room::require_enough(source.parent, language, source.code, &errors.printed)
                .map_err(Fault)?;
        }
        let warnings = (language.warnings)(&printed?);
        Ok(Built {
            way,
            copy,
            folder,
            warnings,
        })
    };
    match compile_as(way, way.copy.into()) {
        Err(Rejected(errors)) => match (language.demanded_name)(&errors.printed) {
            Some(name) => {
                let with_that_name = language.ways.iter().find(|it| it.copy == name);
                compile_as(with_that_name.unwrap_or(way), name)
            }
            None => Err(Rejected(errors)),
        },
        other => other,
    }
}

/// Returns all that the compiler printed.
pub(crate) fn run(
    language: &Language,
    words: &[&str],
    folder: &Path,
    turn: Turn,
) -> Result<String, BuildError> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(folder);
    // A compiler that is stopped leaves its temporary files where they are removed.
    command.env("TMPDIR", folder);
    environment::set(&mut command);
    (language.set_variables)(&mut command);
    let run = process::run(command.stdin(Stdio::null()), LIMITS, &[], || {
        turn.is_unwanted()
    });
    let run = run.map_err(|fault| Fault(fault + "; is it installed?"))?;
    let printed = run.printed();
    match run.ending {
        Ending::Finished => Ok(printed),
        Ending::Failed(_) if printed.trim().is_empty() => {
            Err(BuildError::rejected(&run.ending.to_string()))
        }
        Ending::Failed(_) => {
            let first = language.first_error_in(&printed);
            let hint = (language.error_hint)(&first);
            Err(Rejected(Errors {
                printed,
                first,
                hint,
                later_way: None,
            }))
        }
        other => Err(Stopped(format!("the compiler was stopped: {other}"))),
    }
}
