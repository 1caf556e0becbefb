//! Finds the names of a Java solution's classes by asking javac and its output, not by parsing.

use crate::internal::files;
use std::path::Path;

/// The name that javac demands for the file, where it has refused ours.
pub fn demanded_file(errors: &str) -> Option<String> {
    let (_, rest) = errors.split_once("is public, should be declared in a file named ")?;
    let (class, _) = rest.split_once(".java")?;
    (!class.contains(['/', '\\', '\n'])).then(|| format!("{class}.java"))
}

/// The full name of a class with a `main` method: the public one, if that has one.
pub fn main_class(folder: &Path, source: &str) -> Option<String> {
    let has_main = |path: &Path| {
        let code = files::read(path).unwrap_or_default();
        let holds = |text: &[u8]| code.windows(text.len()).any(|window| window == text);
        // A class file spells out each method's name, after its length, and type.
        holds(b"\x01\0\x04main") && holds(b"([Ljava/lang/String;)V")
    };
    let found = files::walk(folder).into_iter().flatten();
    let classes = found.filter(|path| files::ending(path) == "class" && has_main(path));
    let best = classes.min_by_key(|path| files::stem(path) != files::stem(source.as_ref()))?;
    let name = best.strip_prefix(folder).ok()?.with_extension("");
    Some(name.to_str()?.replace(['/', '\\'], "."))
}
