//! Where things are on disk, and file access whose errors name the file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io, process};

/// The checkout. Cargo's word at run time comes first, since checkouts may share a build folder.
pub fn workspace() -> PathBuf {
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&package).with_file_name("")
}

/// `target/judge`, found from the running program so that it follows `CARGO_TARGET_DIR`.
pub fn build() -> Result<PathBuf, String> {
    let mut folder = env::current_exe().map_err(|error| format!("no build folder: {error}"))?;
    folder.pop();
    if folder.ends_with("deps") {
        folder.pop();
    }
    Ok(folder.with_file_name("judge"))
}

pub fn cannot(verb: &str, path: &Path, error: io::Error) -> String {
    format!("cannot {verb} {path:?}: {error}")
}

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| cannot("read", path, error))
}

pub fn read_text(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| cannot("read", path, error))
}

/// Writes a file, and makes the folders above it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), String> {
    let parent = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = parent.and_then(|()| fs::write(path, content));
    written.map_err(|error| cannot("write", path, error))
}

/// The files with an extension, in order. Finding none is an error: nothing would be checked.
pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| cannot("read", folder, error))?;
    paths.retain(|path| {
        path.extension().is_some_and(|found| found == extension) && !stem(path).starts_with('.')
    });
    paths.sort();
    if paths.is_empty() {
        return Err(format!("no .{extension} file in {folder:?}"));
    }
    Ok(paths)
}

pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// A new, empty folder that is removed when dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch, String> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        loop {
            let count = COUNT.fetch_add(1, Ordering::Relaxed);
            let path = env::temp_dir().join(format!("judge-{}-{count}", process::id()));
            match fs::create_dir(&path) {
                Ok(()) => return Ok(Scratch(path)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(cannot("create", &path, error)),
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
