//! Keeps a precompiled `bits/stdc++.h` for each gcc, since reading that header is most of the time
//! of a compile. Whatever goes wrong here only means that a file is compiled without it.
//!
//! gcc notices neither a changed library nor most damage. So the file ends in a seal, which gcc
//! does not read: a hash of all that went into the file, and one of the file itself.

use super::attempt::{self, Built, Source};
use super::checksum::{Hash, hash};
use super::error::BuildError;
use super::toolchain;
use crate::internal::files::{self, Scratch};
use crate::internal::languages::c_and_cpp::header;
use crate::internal::languages::language::{Language, Way};
use crate::internal::messages::Messages;
use crate::internal::workspace;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::SystemTime;

/// No name that `--cases` takes for a problem has a `+`, so no failed case is saved here.
const FOLDER: &str = "stdc++";
const SEAL_BYTES: u64 = 16;

/// A kept file that was found whole.
struct Header {
    path: PathBuf,
    modified: SystemTime,
    /// The hash of what went into it.
    origin: Hash,
}

/// Compiles with the kept header, which is made if need be. `None` means that this says nothing of
/// the code, or that the way or the code has no use for the header.
pub fn compile_with_header(
    source: Source,
    way: &'static Way,
    messages: Messages,
) -> Option<Result<Built, BuildError>> {
    if !way.has_precompiled_header || !cfg!(unix) {
        return None;
    }
    if !header::may_be_included_by(source.code) {
        return None;
    }
    let workshop = Workshop::new(source, way)?;
    let path = workshop.kept_path()?;
    let found = Header::read(&path);
    // It is nearly always current, so the compile does not wait to hear that.
    let (origin, result) = thread::scope(|scope| {
        let origin = scope.spawn(|| workshop.origin());
        let result = found
            .as_ref()
            .and_then(|header| header.compile(way, source));
        (origin.join().unwrap(), result)
    });
    let origin = origin?;
    let is_current = |header: &Header| header.origin == origin;
    if found.as_ref().is_some_and(is_current) {
        return result;
    }
    if !workshop.is_included_by(source.code)? {
        return None;
    }

    // Other jobs wait for the one that makes it, and none tries again what has failed.
    static HAS_FAILED: Mutex<bool> = Mutex::new(false);
    let mut has_failed = HAS_FAILED.lock().unwrap();
    if !*has_failed && Header::read(&path).filter(is_current).is_none() {
        *has_failed = workshop.make(&path, origin, messages).is_none();
    }
    drop(has_failed);
    Header::read(&path).filter(is_current)?.compile(way, source)
}

impl Header {
    /// `None` if the file is missing or damaged.
    fn read(path: &Path) -> Option<Header> {
        files::require_file(path).ok()?;
        let mut file = File::open(path).ok()?;
        let metadata = file.metadata().ok()?;
        let found = hash((&file).take(metadata.len().checked_sub(SEAL_BYTES)?))?;
        let (mut origin, mut checksum) = (Hash::default(), Hash::default());
        file.read_exact(&mut origin).ok()?;
        file.read_exact(&mut checksum).ok()?;
        (found == checksum).then_some(Header {
            path: path.into(),
            modified: metadata.modified().ok()?,
            origin,
        })
    }

    fn compile(&self, way: &'static Way, source: Source) -> Option<Result<Built, BuildError>> {
        let result = attempt::compile(source, way, Some(&self.path));
        // A failure says something of the code only if a good program compiles with this header.
        if result.is_err() {
            let good = Source {
                code: header::GOOD_PROGRAM.as_bytes(),
                ..source
            };
            attempt::compile(good, way, Some(&self.path)).ok()?;
            toolchain::note_compiling(way);
        }
        // Another judge may have replaced the file since it was checked.
        let modified = self.path.metadata().ok()?.modified().ok()?;
        (modified == self.modified).then_some(result)
    }
}

/// A folder in which the compiler works on the header, with the flags of one way.
struct Workshop {
    language: &'static Language,
    way: &'static Way,
    folder: Scratch,
}

impl Workshop {
    fn new(source: Source, way: &'static Way) -> Option<Workshop> {
        let folder = source.new_folder().ok()?;
        files::write(&folder.0.join(header::SOURCE), header::INCLUDE).ok()?;
        Some(Workshop {
            language: source.language,
            way,
            folder,
        })
    }

    /// What the compiler prints. `more` has a space between its words.
    fn ask(&self, more: &str) -> Option<String> {
        let words = self.way.compiler.split(' ').chain(more.split(' '));
        attempt::run(self.language, &Vec::from_iter(words), &self.folder.0).ok()
    }

    /// It is named for where the compiler is installed, so an update replaces it.
    fn kept_path(&self) -> Option<PathBuf> {
        let compiler = self.ask(header::PRINT_LOCATION)?;
        let compiler = files::real(compiler.trim_end().as_ref());
        let name = u64::from_le_bytes(hash(compiler.as_os_str().as_encoded_bytes())?);
        let folder = workspace::build().ok()?.join(FOLDER);
        Some(folder.join(format!("{name:016x}.{}", header::ENDING)))
    }

    /// Covers the flags, the version, and every line and macro that the header brings in today.
    /// `None` unless the compiler is gcc.
    fn origin(&self) -> Option<Hash> {
        let version = self.ask(header::PRINT_VERSION)?;
        if !header::is_gcc(&version) {
            return None;
        }
        self.ask(header::EXPAND)?;
        let lines = File::open(self.folder.0.join(header::EXPANDED)).ok()?;
        let about = format!("{}\n{version}", self.way.compiler);
        hash(about.as_bytes().chain(lines))
    }

    /// Code may name the header in a comment, or in a branch that is switched off.
    fn is_included_by(&self, code: &[u8]) -> Option<bool> {
        files::write(&self.folder.0.join(self.way.copy), code).ok()?;
        Some(self.ask(header::PRINT_INCLUDES)?.contains(header::NAME))
    }

    fn make(&self, kept: &Path, origin: Hash, messages: Messages) -> Option<()> {
        let folder = kept.parent()?;
        fs::create_dir_all(folder).ok()?;
        let aside = Scratch::inside(folder).ok()?;
        messages.say(&format!(
            "precompiling {}, which takes some seconds now and saves them from here on",
            header::NAME
        ));
        self.ask(header::PRECOMPILE)?;

        let made = self.folder.0.join(header::PRECOMPILED);
        let checksum = hash(File::open(&made).ok()?)?;
        let mut file = File::options().append(true).open(&made).ok()?;
        file.write_all(&[origin, checksum].concat()).ok()?;
        // Copied aside and renamed, so that another judge never sees half of it.
        let copy = aside.0.join("header");
        fs::copy(made, &copy).ok()?;
        fs::rename(copy, kept).ok()
    }
}
