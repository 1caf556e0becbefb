//! An input and its answer.

use crate::files::{self, Scratch, cannot};
use crate::text::{self, BLOCK_BYTES};
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A case that is wholly in memory.
pub struct LoadedCase {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// A case whose files are read only when they are needed, so any number of them take no memory.
#[derive(Clone)]
pub(crate) struct Case {
    pub name: String,
    pub input: Content,
    pub answer: Content,
    /// Other files that might have been chosen as its answer.
    pub further_answers: Vec<PathBuf>,
}

impl Case {
    pub(crate) fn new(name: String, input: Content, answer: Content) -> Case {
        Case {
            name,
            input,
            answer,
            further_answers: Vec::new(),
        }
    }

    pub(crate) fn has_answer(&self) -> bool {
        !matches!(self.answer, Content::Unwritten(_))
    }
}

impl From<LoadedCase> for Case {
    fn from(case: LoadedCase) -> Case {
        Case::new(
            case.name,
            Content::Bytes(case.input),
            Content::Bytes(case.answer),
        )
    }
}

#[derive(Clone)]
pub(crate) enum Content {
    Bytes(Vec<u8>),
    /// A user's file, which is given tidied.
    Stored(PathBuf),
    /// A temporary file, which is given as it is.
    Waiting {
        path: PathBuf,
        _folder: Arc<Scratch>,
    },
    /// An answer that `--write-answers` is to save there. It reads as empty.
    Unwritten(PathBuf),
}

impl Content {
    pub(crate) const EMPTY: Content = Content::Bytes(Vec::new());

    /// Puts the bytes aside in a file of that name.
    pub(crate) fn waiting(
        bytes: &[u8],
        folder: &Arc<Scratch>,
        name: &str,
    ) -> Result<Content, String> {
        let path = folder.0.join(name);
        files::write(&path, bytes)?;
        Ok(Content::Waiting {
            path,
            _folder: Arc::clone(folder),
        })
    }

    pub(crate) fn read(&self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        self.pass_to(&mut bytes)?;
        Ok(bytes)
    }

    /// The number of bytes that a program gets.
    pub(crate) fn size(&self) -> Result<u64, String> {
        self.pass_to(&mut io::sink())
    }

    /// For a writer that cannot fail.
    pub(crate) fn pass_to(&self, writer: &mut impl Write) -> Result<u64, String> {
        let path = self.path().unwrap_or("a case".as_ref());
        self.copy_to(writer)
            .map_err(|error| cannot("read", path, error))
    }

    /// Whether it is a user's file that is not UTF-8.
    pub(crate) fn is_stored_in_another_encoding(&self) -> bool {
        let Content::Stored(path) = self else {
            return false;
        };
        matches!(File::open(path).and_then(text::is_utf8), Ok(false))
    }

    /// The path of a user's file whose last line has no line end.
    pub(crate) fn with_open_last_line(&self) -> Option<&Path> {
        let Content::Stored(path) = self else {
            return None;
        };
        // Tidying keeps every LF, so most files need not be read through.
        let mut file = File::open(path).ok()?;
        file.seek(SeekFrom::End(-1)).ok()?;
        if io::read_to_string(file).is_ok_and(|last| last == "\n") {
            return None;
        }
        text::lacks_last_line_end(&self.read().ok()?).then_some(path)
    }

    /// Writes a new file, a block at a time.
    pub(crate) fn save(&self, path: &Path) -> Result<(), String> {
        let file = File::create(path).map_err(|error| cannot("write", path, error))?;
        let mut writer = BufWriter::with_capacity(BLOCK_BYTES, file);
        let saved = self.copy_to(&mut writer).and_then(|_| writer.flush());
        saved.map_err(|error| match self.path() {
            Some(source) => format!("cannot copy {source:?} to {path:?}: {error}"),
            None => cannot("write", path, error),
        })
    }

    fn copy_to(&self, writer: &mut impl Write) -> io::Result<u64> {
        match self {
            Content::Bytes(bytes) => io::copy(&mut &bytes[..], writer),
            Content::Unwritten(_) => Ok(0),
            Content::Waiting { path, .. } => io::copy(&mut File::open(path)?, writer),
            Content::Stored(path) => {
                let reader = BufReader::with_capacity(BLOCK_BYTES, File::open(path)?);
                text::copy_tidied(reader, writer)
            }
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Content::Bytes(_) => None,
            Content::Stored(path) | Content::Waiting { path, .. } => Some(path),
            Content::Unwritten(path) => Some(path),
        }
    }
}
