//! Runs one way's compiler on a copy of some code, alone in a folder.

use super::earlier_ways::EarlierWays;
use super::error::BuildError::{self, Fault, Rejected, Stopped};
use super::error::Errors;
use super::toolchain::Toolchain;
use super::{disk_space, starvation};
use crate::files::{self, Scratch};
use crate::languages::c_and_cpp::header;
use crate::languages::language::{Build, Language, Way};
use crate::languages::reading::own_lines;
use crate::languages::tells_of_denial;
use crate::running::confinement::Role;
use crate::running::process::{self, Ending, Limits, Memory};
use crate::running::rights::what_may_be_used;
use crate::text;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

pub(super) const LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    output_mebibytes: 64,
    memory: Memory::OfTree(2048),
};

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub language: &'static Language,
    pub code: &'a [u8],
    /// They come after those of the way.
    pub flags: &'a [String],
    /// Each attempt gets a new folder in this one.
    pub parent: &'a Path,
}

impl<'a> Source<'a> {
    pub(super) fn new(language: &'static Language, code: &'a [u8], parent: &'a Path) -> Source<'a> {
        Source {
            language,
            code,
            flags: &[],
            parent,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub toolchain: &'a Toolchain,
    pub source: Source<'a>,
    pub way: &'static Way,
    /// The compiler is ended once they have decided the result.
    pub earlier: EarlierWays<'a>,
    /// The precompiled form of the language's own file.
    pub header: Option<&'a Path>,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(
        toolchain: &'a Toolchain,
        source: Source<'a>,
        way: &'static Way,
    ) -> Attempt<'a> {
        Attempt {
            toolchain,
            source,
            way,
            earlier: EarlierWays::NONE,
            header: None,
        }
    }

    pub(super) fn compile(self) -> Result<Build, BuildError> {
        let language = self.source.language;
        let code = (language.prepare)(text::without_mark(self.source.code));
        let code = code.map_err(|reason| BuildError::rejected(&reason))?;
        let result = self.compile_as(self.way.copy, &code);
        if let Err(Rejected(errors)) = &result {
            if let Some(name) = (language.demanded_name)(&errors.printed) {
                let with_that_name = language.ways.iter().find(|it| it.copy == name);
                let way = with_that_name.unwrap_or(self.way);
                return Attempt { way, ..self }.compile_as(&name, &code);
            }
        }
        result
    }

    fn compile_as(self, copy: &str, code: &[u8]) -> Result<Build, BuildError> {
        let Source {
            language, parent, ..
        } = self.source;
        let folder = self.new_folder().map_err(Fault)?;
        files::write(&folder.0.join(copy), code).map_err(Fault)?;
        let mut words: Vec<&str> = self.way.compiler.split(' ').collect();
        words.extend(self.source.flags.iter().map(String::as_str));
        words.push(copy);
        if let Some(file) = (language.linked_file)(code) {
            files::write(&folder.0.join(file.path), file.content).map_err(Fault)?;
            words.push(file.path);
        }
        words.extend(self.way.more_flags);
        let printed = self.run(&words, &folder.0);
        if let Err(Rejected(errors)) = &printed {
            disk_space::require_enough(parent, language, code, &errors.printed).map_err(Fault)?;
        }
        Ok(Build {
            warnings: (language.warnings)(&printed?),
            way: self.way,
            copy: copy.into(),
            folder,
        })
    }

    /// With the files that the language needs beside the code.
    pub(super) fn new_folder(self) -> Result<Scratch, String> {
        let folder = Scratch::inside(self.source.parent)?;
        if let Some(file) = &self.source.language.own_file {
            files::write(&folder.0.join(file.path), file.content)?;
            if let Some(kept) = self.header {
                // Without the link, the compiler reads the header itself.
                let name = format!("{}.{}", file.path, header::ENDING);
                let _ = files::link(kept, &folder.0.join(name));
            }
        }
        Ok(folder)
    }

    /// Returns all that the compiler printed.
    pub(super) fn run(self, words: &[&str], folder: &Path) -> Result<String, BuildError> {
        let language = self.source.language;
        let mut rights = self.toolchain.compilers_rights();
        if let Some(header) = self.header {
            rights = rights.with_own(header.into());
        }
        let mut command = Command::new(self.toolchain.program(words[0].as_ref()));
        command.args(&words[1..]);
        rights
            .apply(&mut command, folder, Role::Compiler)
            .map_err(Fault)?;
        // A compiler that is stopped leaves its temporary files where they are removed.
        command.env("TMPDIR", folder);
        (language.set_variables)(&mut command);
        command.stdin(Stdio::null());
        let is_unwanted = || self.earlier.have_decided() || disk_space::has_too_large_file(folder);
        let run = process::run(&mut command, LIMITS, None, &[], is_unwanted);
        if disk_space::has_too_large_file(folder) {
            let limit = disk_space::FILE_MEBIBYTES;
            return Err(stopped(format!("it wrote a file of over {limit} MiB")));
        }
        let run =
            run.map_err(|fault| Fault(rights.with_advice(&(fault + "; is it installed?"))))?;
        if let Some(cause) = starvation::cause(&run, language, self.source.code) {
            return Err(Fault(format!(
                "the machine ended or starved the compiler: {cause:.200}"
            )));
        }
        let printed = run.printed();
        match run.ending {
            Ending::Finished => Ok(printed),
            Ending::Failed(_) if printed.trim().is_empty() => {
                Err(BuildError::rejected(&run.ending.to_string()))
            }
            Ending::Failed(_) => {
                let first = language.first_error_in(&printed);
                let mut hint = (language.error_hint)(&first).map(String::from);
                let own_words = Vec::from_iter(own_lines(&printed)).join("\n");
                let blames_confinement = rights.is_confined()
                    && tells_of_denial(Some(language), &own_words, self.source.code);
                if blames_confinement {
                    hint = Some(what_may_be_used());
                }
                Err(Rejected(Errors {
                    printed,
                    first,
                    hint,
                    blames_confinement,
                    later_way: None,
                }))
            }
            other => Err(stopped(other.to_string())),
        }
    }
}

fn stopped(cause: String) -> BuildError {
    Stopped(format!("the compiler was stopped: {cause}"))
}
