//! File access whose errors name the file.

mod scratch;
mod writing;

pub use scratch::Scratch;
pub(crate) use scratch::without_scratch_paths;
use std::io::{Read, Write};
#[cfg(unix)]
use std::os::unix::prelude::*;
use std::path::{Path, PathBuf};
use std::{fs, io, iter};
pub use writing::write;
pub(crate) use writing::write_new;

pub(crate) fn cannot(verb: &str, path: &Path, error: io::Error) -> String {
    format!("cannot {verb} {path:?}: {error}")
}

/// Opening anything else, such as a named pipe, may block for ever.
pub(crate) fn require_file(path: &Path) -> Result<(), String> {
    match path.metadata() {
        Ok(found) if found.is_file() => Ok(()),
        Ok(_) => Err(format!("{path:?} is not a file")),
        Err(error) => Err(cannot("read", path, error)),
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| cannot("read", path, error))
}

/// Enough to show what kind of file it is.
pub(crate) fn first_bytes(path: &Path) -> Result<Vec<u8>, String> {
    require_file(path)?;
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(8).read_to_end(&mut bytes));
    read.map_err(|error| cannot("read", path, error))?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| cannot("read", path, error))
}

/// For the files in `/proc`, which start with a program's name. That may be any bytes.
pub(crate) fn read_lossy(path: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).into())
}

/// Shows whether so many bytes fit there. Zeros might take no room.
pub(crate) fn write_filler(path: &Path, bytes: u64) -> io::Result<()> {
    let mut file = io::BufWriter::new(fs::File::create(path)?);
    io::copy(&mut io::repeat(1).take(bytes), &mut file)?;
    file.flush()
}

pub fn stem(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into()
}

/// The extension, in lower case.
pub(crate) fn ending(path: &Path) -> String {
    let ending = path.extension().unwrap_or_default();
    ending.to_string_lossy().to_ascii_lowercase()
}

pub(crate) fn is_archive(path: &Path) -> bool {
    ["zip", "gz", "bz2", "xz", "tar", "tgz", "rar", "7z"].contains(&&*ending(path))
}

pub(crate) fn is_program(file: &Path) -> bool {
    #[cfg(unix)]
    return fs::metadata(file).is_ok_and(|file| file.mode() & 0o111 != 0);
    #[cfg(not(unix))]
    return ending(file) == "exe";
}

/// Makes a symbolic link, on Unix alone.
pub(crate) fn link(file: &Path, name: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(file, name);
    #[cfg(not(unix))]
    return Err(io::ErrorKind::Unsupported.into());
}

/// Lets everyone start the file.
pub(crate) fn make_program(file: &Path) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(file, fs::Permissions::from_mode(0o755))?;
    Ok(())
}

/// Gives the owner back every right to a file or a folder. A link is not followed.
pub(crate) fn restore_access(path: &Path) {
    #[cfg(unix)]
    if let Ok(found) = path.symlink_metadata() {
        let rights = if found.is_dir() { 0o700 } else { 0o600 };
        if !found.is_symlink() && found.mode() & rights != rights {
            let _ = fs::set_permissions(path, fs::Permissions::from_mode(found.mode() | rights));
        }
    }
}

/// Sorts by name, with numbers in numeric order.
fn sort(paths: &mut [PathBuf]) {
    paths.sort();
    paths.sort_by_cached_key(|path| numeric_key(path));
}

/// The path with zeros before each number, so that all numbers are equally long.
pub(crate) fn numeric_key(path: &Path) -> Vec<u8> {
    const DIGITS: usize = 20; // those of the largest 64-bit number
    let name = path.as_os_str().as_encoded_bytes();
    let mut key = Vec::new();
    for run in name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.extend(iter::repeat_n(b'0', DIGITS.saturating_sub(run.len())));
        }
        key.extend(run);
    }
    key
}

/// What a folder holds, in order and without the hidden names.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| cannot("read", folder, error))?;
    paths.retain(|path| !stem(path).starts_with('.'));
    sort(&mut paths);
    Ok(paths)
}

/// The path without links.
pub(crate) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.into())
}

/// Whether it is a link to a folder above it, so that a walk would never end.
pub(crate) fn leads_back(path: &Path) -> bool {
    let mut above = path.ancestors().skip(1);
    path.is_symlink() && above.any(|it| real(it).starts_with(real(path)))
}

/// The files at any depth of a folder, with an error for each folder that is unreadable. What
/// `skips` picks is left out, and so is a link that leads back.
pub fn walk(folder: &Path, skips: &mut impl FnMut(&Path) -> bool) -> Vec<Result<PathBuf, String>> {
    let paths = match entries(folder) {
        Ok(paths) => paths,
        Err(fault) => return vec![Err(fault)],
    };
    let mut found = Vec::new();
    for path in paths {
        if skips(&path) || leads_back(&path) {
            continue;
        }
        if path.is_dir() {
            found.extend(walk(&path, skips));
        } else {
            found.push(Ok(path));
        }
    }
    found
}
