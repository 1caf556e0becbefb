//! What only Java needs. The names of classes come from javac and its output, not from parsing.

use crate::internal::files;
use std::path::{Path, PathBuf};

/// The name that javac demands for the file, where it has refused ours.
pub fn demanded_file(errors: &str) -> Option<String> {
    let (_, rest) = errors.split_once("is public, should be declared in a file named ")?;
    let (class, _) = rest.split_once(".java")?;
    (!class.contains(['/', '\\', '\n'])).then(|| format!("{class}.java"))
}

/// Java sizes its heap by the machine, and collects garbage only when that is full. These flags
/// make it collect well within a memory limit, and still let a heap that is in use grow.
pub fn heap_flags(limit_mebibytes: u64) -> Vec<String> {
    let room = limit_mebibytes.clamp(32, 1024);
    vec![format!("-Xms{}m", room / 2), format!("-Xmn{}m", room / 8)]
}

/// The full name of a class with a `main` method: the first of `preferred` that has one, or any.
pub fn main_class(folder: &Path, preferred: &[String]) -> Option<String> {
    let has_main = |path: &Path| {
        let code = files::read(path).unwrap_or_default();
        let holds = |text: &[u8]| code.windows(text.len()).any(|window| window == text);
        // A class file spells out each method's name, after its length, and type.
        holds(b"\x01\0\x04main") && holds(b"([Ljava/lang/String;)V")
    };
    let found = files::walk(folder).into_iter().flatten();
    let classes = found.filter(|path| files::ending(path) == "class" && has_main(path));
    let rank = |path: &PathBuf| {
        let position = preferred.iter().position(|name| *name == files::stem(path));
        position.unwrap_or(preferred.len())
    };
    let best = classes.min_by_key(rank)?;
    let name = best.strip_prefix(folder).ok()?.with_extension("");
    Some(name.to_str()?.replace(['/', '\\'], "."))
}
