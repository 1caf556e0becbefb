//! Keeps a precompiled `bits/stdc++.h` for each gcc and standard, since reading that header is most
//! of the time of a compile. Whatever goes wrong here only means that a file is compiled without it.

mod sealed;
mod workshop;

use super::attempt::{self, Built, Source};
use super::checksum::Hash;
use super::error::BuildError::{self, Rejected};
use super::toolchain;
use crate::files::{self, cannot};
use crate::languages::c_and_cpp::header;
use crate::languages::language::Way;
use crate::messages::Messages;
use crate::running::interruption::interrupted;
use sealed::Sealed;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once, OnceLock};
use std::{fs, thread};
use workshop::Workshop;

/// A file with this ending stands for a header that could not be made, and says why.
const FAILURE_ENDING: &str = "failed";

/// What this run knows of one way's header, so that nothing is checked twice.
#[derive(Default)]
struct Known {
    path: OnceLock<Option<PathBuf>>,
    /// What would go into the header today.
    origin: OnceLock<Option<Hash>>,
    /// The kept file, when it was last found whole.
    whole: Mutex<Option<Sealed>>,
    /// Other jobs wait on this for the one that makes the header.
    is_given_up: Mutex<bool>,
}

/// Compiles with the kept header, which is made if need be. `None` means that this says nothing of
/// the code, or that the way or the code has no use for the header.
pub(crate) fn compile_with_header(
    source: Source,
    way: &'static Way,
    messages: Messages,
) -> Option<Result<Built, BuildError>> {
    static KNOWN: Mutex<BTreeMap<&str, Arc<Known>>> = Mutex::new(BTreeMap::new());
    if !cfg!(unix) || !way.has_precompiled_header || !header::may_be_included_by(source.code) {
        return None;
    }
    let known = Arc::clone(KNOWN.lock().unwrap().entry(way.name).or_default());
    let workshop = Workshop::new(source.language, way, source.parent).ok()?;
    let path = known.path.get_or_init(|| workshop.kept_path()).as_ref()?;

    // The header is nearly always current, so the compile does not wait to hear that.
    let mut result = None;
    let mut found = None;
    thread::scope(|scope| {
        scope.spawn(|| known.origin.get_or_init(|| workshop.origin()));
        found = known.whole_file(path);
        result = found.and_then(|file| compile_with(source, way, path, file));
    });
    let origin = (*known.origin.get()?)?;
    let is_current = |file: &Sealed| file.origin == origin;
    if found.as_ref().is_some_and(is_current) {
        if let Some(Err(Rejected(_))) = result {
            // This very compiler took a good program when the header was made.
            toolchain::note_compiling(way);
        }
        return result;
    }
    if !source.turn.proves_needed() || !workshop.is_included_by(source.code)? {
        return None;
    }

    let mut is_given_up = known.is_given_up.lock().unwrap();
    if !*is_given_up && known.whole_file(path).filter(is_current).is_none() {
        if let Err(cause) = make(source, way, path, origin, messages) {
            *is_given_up = true;
            say_why(&cause, messages);
        }
    }
    drop(is_given_up);
    compile_with(
        source,
        way,
        path,
        known.whole_file(path).filter(is_current)?,
    )
}

impl Known {
    fn whole_file(&self, path: &Path) -> Option<Sealed> {
        let mut whole = self.whole.lock().unwrap();
        if !whole.is_some_and(|file| file.is_still_at(path)) {
            *whole = Sealed::read(path);
        }
        *whole
    }
}

fn compile_with(
    source: Source,
    way: &'static Way,
    path: &Path,
    file: Sealed,
) -> Option<Result<Built, BuildError>> {
    let result = attempt::compile(source, way, Some(path));
    // Another judge may have replaced the file since it was checked.
    if !file.is_still_at(path) {
        return None;
    }
    match &result {
        Err(Rejected(errors)) if !header::is_blameless(&errors.printed) => None,
        _ => Some(result),
    }
}

/// A failure is noted beside the header's place, so that no later run spends seconds on it again.
fn make(
    source: Source,
    way: &'static Way,
    path: &Path,
    origin: Hash,
    messages: Messages,
) -> Result<(), String> {
    let note = path.with_extension(FAILURE_ENDING);
    let with_advice = |cause: &str| format!("{cause}; to try again, delete {note:?}");
    if let Some(cause) = fs::read(&note).unwrap_or_default().strip_prefix(&origin) {
        return Err(with_advice(&String::from_utf8_lossy(cause)));
    }
    // It is made beside its place and renamed, so that another judge never sees half of it.
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder).map_err(|error| cannot("create", &folder, error))?;
    let workshop = Workshop::new(source.language, way, &folder)?;
    messages.say(&format!(
        "precompiling {} for {}, which takes some seconds now and saves them from here on",
        header::NAME,
        way.name
    ));
    match workshop.make(path, origin) {
        Err(cause) if !interrupted() => {
            files::write(&note, [&origin[..], cause.as_bytes()].concat())?;
            Err(with_advice(&cause))
        }
        other => other,
    }
}

/// The cause is usually the same for every standard.
fn say_why(cause: &str, messages: Messages) {
    static SAID: Once = Once::new();
    if !interrupted() {
        let name = header::NAME;
        SAID.call_once(|| {
            messages.warn(&format!(
                "C++ is slower, with no precompiled {name}: {cause}"
            ))
        });
    }
}
