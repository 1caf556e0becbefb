//! The names that a package may use.

use std::collections::HashSet;

/// Leaves room for a number and an ending within the 255 bytes of a file's name.
const MOST_CHARACTERS: usize = 200;

/// The name with `_` for whatever the format forbids. rustc also forbids a dot in a file's stem.
pub(crate) fn allowed(name: &str) -> String {
    let mut allowed = String::new();
    for found in name.chars().take(MOST_CHARACTERS) {
        if found.is_ascii_alphanumeric() || (found == '-' && !allowed.is_empty()) {
            allowed.push(found);
        } else {
            allowed.push('_');
        }
    }
    allowed
}

/// The paths in use, in lower case since some file systems ignore the difference.
#[derive(Default)]
pub(crate) struct Taken(HashSet<String>);

impl Taken {
    /// The path, with a number after it if it is in use.
    pub(crate) fn unique(&mut self, path: &str) -> String {
        let mut unique = path.to_owned();
        let mut number = 1;
        while !self.0.insert(unique.to_ascii_lowercase()) {
            number += 1;
            unique = format!("{path}-{number}");
        }
        unique
    }
}

/// Kattis knows a problem by this, so it must never change: the 128-bit FNV-1a hash of the name,
/// marked as a UUID of version 8.
pub(crate) fn uuid(name: &str) -> String {
    const OFFSET_BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = 0x0000_0000_0100_0000_0000_0000_0000_013b;
    let mut hash = OFFSET_BASIS;
    for byte in name.bytes() {
        hash = (hash ^ u128::from(byte)).wrapping_mul(PRIME);
    }
    let mut bytes = hash.to_be_bytes();
    bytes[6] = bytes[6] & 0x0f | 0x80; // the version
    bytes[8] = bytes[8] & 0x3f | 0x80; // the variant
    let mut uuid = format!("{:032x}", u128::from_be_bytes(bytes));
    for dash in [8, 13, 18, 23] {
        uuid.insert(dash, '-');
    }
    uuid
}
