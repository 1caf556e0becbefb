//! gcc notices neither a changed library nor most damage to a precompiled header. So the file ends
//! in a seal, which gcc does not read: a hash of all that went into the file, and one of the file.

use crate::compiling::checksum::{Hash, hash};
use crate::files;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::SystemTime;

const SEAL_BYTES: u64 = 16;

/// A kept file that was found whole.
#[derive(Clone, Copy)]
pub(crate) struct Sealed {
    /// The hash of what went into it.
    pub origin: Hash,
    modified: SystemTime,
}

pub(crate) fn seal(path: &Path, origin: Hash) -> io::Result<()> {
    let checksum = hash(File::open(path)?).ok_or(io::ErrorKind::InvalidData)?;
    let mut file = File::options().append(true).open(path)?;
    file.write_all(&[origin, checksum].concat())
}

impl Sealed {
    /// `None` if the file is missing or damaged.
    pub(crate) fn read(path: &Path) -> Option<Sealed> {
        files::require_file(path).ok()?;
        let mut file = File::open(path).ok()?;
        let metadata = file.metadata().ok()?;
        let found = hash((&file).take(metadata.len().checked_sub(SEAL_BYTES)?))?;
        let (mut origin, mut checksum) = (Hash::default(), Hash::default());
        file.read_exact(&mut origin).ok()?;
        file.read_exact(&mut checksum).ok()?;
        (found == checksum).then_some(Sealed {
            origin,
            modified: metadata.modified().ok()?,
        })
    }

    pub(crate) fn is_still_at(&self, path: &Path) -> bool {
        path.metadata().and_then(|file| file.modified()).ok() == Some(self.modified)
    }
}
