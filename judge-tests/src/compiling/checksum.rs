//! A hash that shows whether a kept file is still what it was.

use std::hash::{DefaultHasher, Hasher};
use std::io::{BufRead, BufReader, Read};

pub(crate) type Hash = [u8; 8];

/// A block at a time, since the judge's own peak of memory would hide that of a solution's child.
pub(crate) fn hash(bytes: impl Read) -> Option<Hash> {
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
