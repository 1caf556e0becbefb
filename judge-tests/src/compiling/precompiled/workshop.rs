//! A folder in which the compiler works on the header, with the flags of one way.

use super::sealed;
use crate::compiling::attempt::{self, Source};
use crate::compiling::checksum::{Hash, hash};
use crate::compiling::error::BuildError;
use crate::compiling::turn::Turn;
use crate::files::{self, Scratch, cannot};
use crate::languages::c_and_cpp::header;
use crate::languages::language::{Language, Way};
use crate::workspace;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// No name that `--cases` takes for a problem has a `+`, so no failed case is saved here.
const FOLDER: &str = "stdc++";

pub(crate) struct Workshop {
    language: &'static Language,
    way: &'static Way,
    folder: Scratch,
}

impl Workshop {
    pub(crate) fn new(
        language: &'static Language,
        way: &'static Way,
        parent: &Path,
    ) -> Result<Workshop, String> {
        let folder = attempt::new_folder(language, parent)?;
        files::write(&folder.0.join(header::SOURCE), header::INCLUDE)?;
        Ok(Workshop {
            language,
            way,
            folder,
        })
    }

    /// What the compiler prints. `more` has a space between its words.
    fn ask(&self, more: &str) -> Result<String, BuildError> {
        let words: Vec<&str> = self
            .way
            .compiler
            .split(' ')
            .chain(more.split(' '))
            .collect();
        attempt::run(self.language, &words, &self.folder.0, Turn::FIRST)
    }

    /// It is named for where the compiler is installed, so an update replaces it.
    pub(crate) fn kept_path(&self) -> Option<PathBuf> {
        let compiler = self.ask(header::PRINT_LOCATION).ok()?;
        let compiler = files::real(compiler.trim_end().as_ref());
        let number = u64::from_le_bytes(hash(compiler.as_os_str().as_encoded_bytes())?);
        let mut name = format!("{number:016x}");
        if !self.way.is_usual() {
            name += &format!("-{}", self.way.name);
        }
        let folder = workspace::build().ok()?.join(FOLDER);
        Some(folder.join(name).with_extension(header::ENDING))
    }

    /// Covers the flags, the version, and every line and macro that the header brings in today.
    /// `None` unless the compiler is gcc, and knows the standard.
    pub(crate) fn origin(&self) -> Option<Hash> {
        let version = self.ask(header::PRINT_VERSION).ok()?;
        if !header::is_gcc(&version) {
            return None;
        }
        self.ask(header::EXPAND).ok()?;
        let lines = File::open(self.folder.0.join(header::EXPANDED)).ok()?;
        let about = format!("{}\n{version}", self.way.compiler);
        hash(about.as_bytes().chain(lines))
    }

    /// Code may name the header in a comment, or in a branch that is switched off.
    pub(crate) fn is_included_by(&self, code: &[u8]) -> Option<bool> {
        files::write(&self.folder.0.join(self.way.copy), code).ok()?;
        Some(
            self.ask(header::PRINT_INCLUDES)
                .ok()?
                .contains(header::NAME),
        )
    }

    /// Only a header with which a good program compiles is kept. An error is one line.
    pub(crate) fn make(self, kept: &Path, origin: Hash) -> Result<(), String> {
        self.ask(header::PRECOMPILE)
            .map_err(BuildError::into_line)?;
        let made = self.folder.0.join(header::PRECOMPILED);
        sealed::seal(&made, origin).map_err(|error| cannot("write", kept, error))?;
        let good = Source::new(
            self.language,
            header::GOOD_PROGRAM.as_bytes(),
            &self.folder.0,
        );
        attempt::compile(good, self.way, Some(&made)).map_err(BuildError::into_line)?;
        fs::rename(made, kept).map_err(|error| cannot("write", kept, error))
    }
}
