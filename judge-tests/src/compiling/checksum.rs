//! Hashes that show whether a kept file is still what it was.

use crate::files;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

pub(super) type Hash = [u8; 8];

/// A block at a time, since the judge's own peak of memory would hide that of a solution's child.
pub(super) fn hash(bytes: impl Read) -> Option<Hash> {
    let mut reader = BufReader::with_capacity(128 << 10, bytes);
    let mut hasher = DefaultHasher::new();
    loop {
        let block = reader.fill_buf().ok()?;
        if block.is_empty() {
            return Some(hasher.finish().to_le_bytes());
        }
        hasher.write(block);
        let length = block.len();
        reader.consume(length);
    }
}

pub(super) fn of_file(path: &Path) -> Option<Hash> {
    files::require_file(path).ok()?;
    hash(File::open(path).ok()?)
}

/// Ends the file with a trailer: `origin`, which is the hash of all that went into it, and the
/// file's own hash.
pub(super) fn append_trailer(path: &Path, origin: Hash) -> io::Result<()> {
    let checksum = of_file(path).ok_or(io::ErrorKind::InvalidData)?;
    let mut file = File::options().append(true).open(path)?;
    file.write_all(&[origin, checksum].concat())
}

/// The origin in a file's trailer, unless the file is missing or damaged.
pub(super) fn origin_of(path: &Path) -> Option<Hash> {
    files::require_file(path).ok()?;
    let mut file = File::open(path).ok()?;
    let trailer_bytes = 2 * size_of::<Hash>() as u64;
    let length = file.metadata().ok()?.len().checked_sub(trailer_bytes)?;
    let found = hash((&file).take(length))?;
    let (mut origin, mut checksum) = (Hash::default(), Hash::default());
    file.read_exact(&mut origin).ok()?;
    file.read_exact(&mut checksum).ok()?;
    (found == checksum).then_some(origin)
}
