//! Hashes that show whether a kept file is still what it was.

use crate::files;
use crate::text::BLOCK_BYTES;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::Path;

pub(super) type Hash = [u8; 8];

pub(super) fn hash(bytes: impl Read) -> Option<Hash> {
    hash_by_blocks(bytes, |block, hasher| hasher.write(block))
}

/// Enough to notice damage, and several times quicker than `hash` on the 100 MB of a header. Only
/// Fletcher's two sums of each block are hashed.
fn checksum(bytes: impl Read) -> Option<Hash> {
    hash_by_blocks(bytes, |block, hasher| {
        let (mut sum, mut sum_of_sums) = (0u64, 0u64);
        let mut words = block.chunks_exact(size_of::<u32>());
        for word in &mut words {
            sum = sum.wrapping_add(u32::from_le_bytes([word[0], word[1], word[2], word[3]]).into());
            sum_of_sums = sum_of_sums.wrapping_add(sum);
        }
        hasher.write_u64(sum);
        hasher.write_u64(sum_of_sums);
        hasher.write(words.remainder());
    })
}

/// A block at a time, since the judge's own peak of memory would hide that of a solution's child.
fn hash_by_blocks(mut bytes: impl Read, add: fn(&[u8], &mut DefaultHasher)) -> Option<Hash> {
    let mut hasher = DefaultHasher::new();
    let mut block = Vec::with_capacity(BLOCK_BYTES);
    loop {
        block.clear();
        if (&mut bytes)
            .take(BLOCK_BYTES as u64)
            .read_to_end(&mut block)
            .ok()?
            == 0
        {
            return Some(hasher.finish().to_le_bytes());
        }
        add(&block, &mut hasher);
    }
}

pub(super) fn of_file(path: &Path) -> Option<Hash> {
    files::require_file(path).ok()?;
    checksum(File::open(path).ok()?)
}

/// Ends the file with a trailer: `origin`, which is the hash of all that went into it, and the
/// file's own checksum.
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
    let found = checksum((&file).take(length))?;
    let (mut origin, mut noted) = (Hash::default(), Hash::default());
    file.read_exact(&mut origin).ok()?;
    file.read_exact(&mut noted).ok()?;
    (found == noted).then_some(origin)
}
