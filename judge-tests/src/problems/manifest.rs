//! What a problem's `Cargo.toml` says.

use crate::internal::files;
use std::path::Path;

/// The edition that a folder's manifest names.
pub fn edition(folder: &Path) -> Option<String> {
    let manifest = files::read_text(&folder.join("Cargo.toml")).ok()?;
    manifest.lines().find_map(|line| {
        let (key, value) = line.split_once('=')?;
        let year = value.trim().strip_prefix(['"', '\''])?.get(..4)?;
        (key.trim() == "edition").then(|| year.into())
    })
}
