//! Keeps a precompiled `bits/stdc++.h` for each gcc and standard, since reading that header is most
//! of the time of a compile. Whatever goes wrong here only means that a file is compiled without it.
//!
//! gcc notices neither a changed library nor most damage to a precompiled header. So the file ends
//! in a trailer of hashes, which gcc does not read, and which each run checks.

use super::attempt::{Attempt, Source};
use super::checksum::{self, Hash, hash};
use super::earlier_ways::EarlierWays;
use super::error::BuildError::{self, Fault, Rejected};
use super::starvation;
use crate::files::{self, Scratch, cannot};
use crate::languages::c_and_cpp::header;
use crate::languages::language::{Build, Language};
use crate::messages::Messages;
use crate::running::interruption::interrupted;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, OnceLock};
use std::thread;
use std::time::SystemTime;

/// No name that `--cases` takes for a problem has a `+`, so no failed case is saved here.
const FOLDER: &str = "stdc++";
/// A file with this ending stands for a header that could not be made, and says why.
const FAILURE_ENDING: &str = "failed";

/// What this run knows of one compiler's headers.
pub(super) struct Headers {
    folder: PathBuf,
    /// A hash of where the compiler is installed. It names the files, so an update replaces them.
    compiler: OnceLock<Option<Hash>>,
    /// By the way's name. Other jobs wait on the lock for the one that checks or makes a header.
    states: BTreeMap<&'static str, Mutex<State>>,
    messages: Messages,
    /// The cause of a failure is usually the same for every standard.
    warning: Once,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unchecked,
    /// The file that was written at this time is whole, and has what would go into it today.
    Current(SystemTime),
    /// There is no such file. `origin` is the hash of what would go into one.
    Missing {
        origin: Hash,
    },
    /// The compiler is not gcc, does not know the standard, or failed to make the header.
    Unavailable,
}

impl Headers {
    pub(super) fn new(language: &Language, build_folder: &Path, messages: Messages) -> Headers {
        let mut states = BTreeMap::new();
        for way in language.ways {
            if cfg!(unix) && way.has_precompiled_header {
                states.insert(way.name, Mutex::new(State::Unchecked));
            }
        }
        Headers {
            folder: build_folder.join(FOLDER),
            compiler: OnceLock::new(),
            states,
            messages,
            warning: Once::new(),
        }
    }

    /// Compiles with the kept header, which is made if need be. `None` means that this says nothing
    /// of the code, or that the way or the code has no use for the header.
    pub(super) fn compile(&self, attempt: Attempt) -> Option<Result<Build, BuildError>> {
        let state = self.states.get(attempt.way.name)?;
        if !header::may_be_included_by(attempt.source.code) {
            return None;
        }
        let header = Header {
            attempt,
            path: self.path(attempt)?,
            state,
            messages: self.messages,
        };
        let mut result = header.compile();
        if result.is_none() && attempt.earlier.all_refuse() {
            if let Err(cause) = header.make_if_needed() {
                self.warn(&cause);
            }
            result = header.compile();
        }
        match &result {
            Some(Err(Rejected(errors))) if !header::is_blameless(&errors.printed) => None,
            _ => result,
        }
    }

    fn path(&self, attempt: Attempt) -> Option<PathBuf> {
        let compiler = self.compiler.get_or_init(|| {
            let printed = ask(
                attempt,
                &header_folder(attempt).ok()?,
                header::PRINT_LOCATION,
            )
            .ok()?;
            let location = files::real(printed.trim_end().as_ref());
            hash(location.as_os_str().as_encoded_bytes())
        });
        let mut name = format!("{:016x}", u64::from_le_bytes((*compiler)?));
        if !attempt.way.is_usual() {
            name += &format!("-{}", attempt.way.name);
        }
        Some(self.folder.join(name).with_extension(header::ENDING))
    }

    fn warn(&self, cause: &str) {
        let name = header::NAME;
        let warning = format!("C++ is slower, with no precompiled {name}: {cause}");
        if !interrupted() {
            self.warning.call_once(|| self.messages.warn(&warning));
        }
    }
}

/// One way's header, and the attempt that would use it.
struct Header<'a> {
    attempt: Attempt<'a>,
    path: PathBuf,
    state: &'a Mutex<State>,
    messages: Messages,
}

impl Header<'_> {
    /// `None` unless the kept file was the current one from start to end.
    fn compile(&self) -> Option<Result<Build, BuildError>> {
        let before = modified(&self.path)?;
        let with_header = Attempt {
            header: Some(&self.path),
            ..self.attempt
        };
        // It nearly always is, so the compile does not wait for the check.
        let result = thread::scope(|scope| {
            let _ = thread::Builder::new().spawn_scoped(scope, || drop(self.checked_state()));
            with_header.compile()
        });
        (*self.checked_state() == State::Current(before)).then_some(result)
    }

    fn checked_state(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap();
        let written = modified(&self.path);
        // Another judge may have replaced the file.
        let is_replaced = matches!(*state, State::Current(time) if Some(time) != written);
        if *state == State::Unchecked || is_replaced {
            *state = match (self.origin(), written) {
                (None, _) => State::Unavailable,
                (origin, Some(time)) if origin == checksum::origin_of(&self.path) => {
                    State::Current(time)
                }
                (Some(origin), _) => State::Missing { origin },
            };
        }
        state
    }

    /// Covers the flags, the version, and every line and macro that the header brings in today.
    fn origin(&self) -> Option<Hash> {
        let folder = header_folder(self.attempt).ok()?;
        let version = ask(self.attempt, &folder, header::PRINT_VERSION).ok()?;
        if !header::is_gcc(&version) {
            return None;
        }
        ask(self.attempt, &folder, header::EXPAND).ok()?;
        let lines = File::open(folder.0.join(header::EXPANDED)).ok()?;
        let about = format!("{}\n{version}", self.attempt.way.compiler);
        hash(about.as_bytes().chain(lines))
    }

    /// Code may name the header in a comment, or in a branch that is switched off.
    fn is_included(&self) -> Option<bool> {
        let Attempt { source, way, .. } = self.attempt;
        let folder = header_folder(self.attempt).ok()?;
        files::write(&folder.0.join(way.copy), source.code).ok()?;
        let included = ask(self.attempt, &folder, header::PRINT_INCLUDES).ok()?;
        Some(included.contains(header::NAME))
    }

    fn make_if_needed(&self) -> Result<(), String> {
        let mut state = self.checked_state();
        if let State::Missing { origin } = *state {
            if self.is_included() == Some(true) {
                *state = State::Unavailable;
                *state = State::Current(self.make_unless_it_failed(origin)?);
            }
        }
        Ok(())
    }

    /// A failure is noted beside the header's place, so that no later run spends seconds on it.
    fn make_unless_it_failed(&self, origin: Hash) -> Result<SystemTime, String> {
        let note = self.path.with_extension(FAILURE_ENDING);
        let with_advice = |cause: &str| format!("{cause}; to try again, delete {note:?}");
        if let Some(cause) = fs::read(&note).unwrap_or_default().strip_prefix(&origin) {
            return Err(with_advice(&String::from_utf8_lossy(cause)));
        }
        let parent = self.path.with_file_name("");
        fs::create_dir_all(&parent).map_err(|error| cannot("create", &parent, error))?;
        self.messages.say(&format!(
            "precompiling {} for {}, which takes some seconds now and saves them from here on",
            header::NAME,
            self.attempt.way.name
        ));
        match self.make(&parent, origin) {
            Ok(written) => Ok(written),
            // The machine may do better next time.
            Err(Fault(fault)) => Err(fault),
            Err(Rejected(errors)) if starvation::has_sign(&errors.first) => Err(errors.first),
            Err(error) => {
                let cause = error.into_line();
                files::write(&note, [&origin[..], cause.as_bytes()].concat())?;
                Err(with_advice(&cause))
            }
        }
    }

    /// It is made beside its place and renamed, so that another judge never sees half of it, and
    /// only once a good program has compiled with it. Gives the time at which it was written.
    fn make(&self, parent: &Path, origin: Hash) -> Result<SystemTime, BuildError> {
        let language = self.attempt.source.language;
        let good = Attempt {
            source: Source::new(language, header::GOOD_PROGRAM.as_bytes(), parent),
            ..self.attempt
        };
        let folder = header_folder(good).map_err(Fault)?;
        ask(good, &folder, header::PRECOMPILE)?;
        let made = folder.0.join(header::PRECOMPILED);
        let cannot_keep = |error| BuildError::rejected(&cannot("write", &self.path, error));
        checksum::append_trailer(&made, origin).map_err(cannot_keep)?;
        let with_header = Attempt {
            header: Some(&made),
            ..good
        };
        with_header.compile()?;
        let written = made.metadata().and_then(|file| file.modified());
        fs::rename(&made, &self.path)
            .and(written)
            .map_err(cannot_keep)
    }
}

/// A new folder, with a file that only includes the header.
fn header_folder(attempt: Attempt) -> Result<Scratch, String> {
    let folder = attempt.new_folder()?;
    files::write(&folder.0.join(header::SOURCE), header::INCLUDE)?;
    Ok(folder)
}

/// What the way's compiler prints. `more` has a space between its words.
fn ask(attempt: Attempt, folder: &Scratch, more: &str) -> Result<String, BuildError> {
    let command = format!("{} {more}", attempt.way.compiler);
    // The answer is kept for other files, so it must come even if this one no longer needs it.
    let to_the_end = Attempt {
        earlier: EarlierWays::NONE,
        ..attempt
    };
    to_the_end.run(&Vec::from_iter(command.split(' ')), &folder.0)
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}
