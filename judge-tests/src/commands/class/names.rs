//! Which files belong to an exercise, by their names.

use std::path::Path;

/// The file's name starts with the exercise's.
pub(crate) fn is_named_for(file: &Path, exercise: &str) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = name.to_lowercase();
    let rest = name.strip_prefix(&exercise.to_lowercase());
    rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// The exercise's name stands anywhere in the path, but for its ending.
pub(crate) fn mentions(path: &Path, exercise: &str) -> bool {
    let path = path.with_extension("").to_string_lossy().to_lowercase();
    let exercise = exercise.to_lowercase();
    for (at, _) in path.char_indices() {
        let (before, rest) = path.split_at(at);
        if let Some(after) = rest.strip_prefix(&exercise) {
            if !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
            {
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn which_files_are_an_exercises() {
        for file in [
            "soma.c",
            "SOMA.pas",
            "soma (1).c",
            "Soma_ana.py",
            "a/soma-2.c",
        ] {
            assert!(is_named_for(file.as_ref(), "soma"), "{file}");
        }
        for file in [
            "soma2.c", "somas.c", "somaé.c", "a-soma.c", "soma/a.c", "som.c",
        ] {
            assert!(!is_named_for(file.as_ref(), "soma"), "{file}");
        }
        assert!(is_named_for("média.c".as_ref(), "MÉDIA"));
    }

    #[test]
    fn which_paths_mention_one() {
        for path in [
            "Ana Silva - soma.py",
            "silva_31_soma-1.py",
            "Soma/src/Main.java",
            "somas soma.c",
        ] {
            assert!(mentions(path.as_ref(), "soma"), "{path}");
        }
        for path in ["soma2.c", "a/1soma.c", "ésoma.c", "somas/a.c", "a.soma"] {
            assert!(!mentions(path.as_ref(), "soma"), "{path}");
        }
    }
}
