//! Which files belong to an exercise, by their names.

use crate::accents;
use std::path::Path;

/// Those of one student's source files that belong to any of the exercises. A path counts from
/// below `top`.
pub(super) fn chosen<'a>(sources: &[&'a Path], top: &Path, exercises: &[String]) -> Vec<&'a Path> {
    let mention = |exercise: &str, words| {
        let mut files = sources.to_vec();
        files.retain(|file| mentions(file.strip_prefix(top).unwrap_or(file), exercise, words));
        files
    };
    let mut chosen = Vec::new();
    for exercise in exercises {
        let mut named = sources.to_vec();
        named.retain(|file| is_named_for(file, exercise));
        chosen.extend(if named.is_empty() {
            mention(exercise, Words::Plain)
        } else {
            named
        });
    }
    if chosen.is_empty() {
        for exercise in exercises {
            chosen.extend(mention(exercise, Words::CamelCase));
        }
    }
    chosen
}

/// Where a word may start or end.
#[derive(Clone, Copy, PartialEq)]
enum Words {
    /// Beside anything but a letter or a digit.
    Plain,
    /// Also between a small letter and a capital.
    CamelCase,
}

/// The file's name starts with the exercise's.
fn is_named_for(file: &Path, exercise: &str) -> bool {
    let name = accents::without(&file.file_name().unwrap_or_default().to_string_lossy());
    stands_at(&name, 0, &accents::without(exercise), Words::Plain)
}

/// The exercise's name stands anywhere in the path, but for its ending.
fn mentions(path: &Path, exercise: &str, words: Words) -> bool {
    let path = accents::without(&path.with_extension("").to_string_lossy());
    let exercise = accents::without(exercise);
    (0..path.len()).any(|start| stands_at(&path, start, &exercise, words))
}

fn stands_at(text: &[char], start: usize, name: &[char], words: Words) -> bool {
    let lower = |letters: &[char]| String::from_iter(letters).to_lowercase();
    let end = start + name.len();
    if end > text.len() || lower(&text[start..end]) != lower(name) {
        return false;
    }
    let is_hump = |at: usize| {
        words == Words::CamelCase && text[at - 1].is_lowercase() && text[at].is_uppercase()
    };
    let starts_word = start == 0 || !text[start - 1].is_alphanumeric() || is_hump(start);
    let ends_word = end == text.len() || !text[end].is_alphanumeric() || is_hump(end);
    starts_word && ends_word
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
    }

    #[test]
    fn accents_do_not_count() {
        let forms = [
            "media",
            "média",
            "MÉDIA",
            "me\u{301}dia",
            "mệdıa",
            "me\u{323}\u{302}dia",
        ];
        for file in forms {
            for exercise in forms {
                assert!(
                    is_named_for(format!("{file}.c").as_ref(), exercise),
                    "{file}, {exercise}"
                );
            }
        }
        assert!(is_named_for("Șir.c".as_ref(), "sir"));
        assert!(!is_named_for("soma\u{301}s.c".as_ref(), "soma"));
        assert!(!is_named_for("мой.c".as_ref(), "мои"));
    }

    #[test]
    fn a_looser_rule_serves_only_where_a_stricter_one_finds_nothing() {
        for [files, exercises, expected] in [
            ["soma.c a-soma.c aSoma.c", "soma", "soma.c"],
            ["a-soma.c aSoma.c", "soma", "a-soma.c"],
            [
                "CalculaSoma.c somaFinal.c ASoma.c aSomas.c SOMAFinal.c",
                "soma",
                "CalculaSoma.c somaFinal.c",
            ],
            ["soma.c a-ex1.c aEx1.c", "soma ex1", "soma.c a-ex1.c"],
            ["aSoma.c ex1.c", "soma ex1", "ex1.c"],
        ] {
            let files: Vec<&Path> = files.split(' ').map(Path::new).collect();
            let exercises: Vec<String> = exercises.split(' ').map(String::from).collect();
            let expected: Vec<&Path> = expected.split(' ').map(Path::new).collect();
            assert_eq!(chosen(&files, "".as_ref(), &exercises), expected);
        }
    }

    #[test]
    fn which_paths_mention_one() {
        for path in [
            "Ana Silva - soma.py",
            "silva_31_soma-1.py",
            "Soma/src/Main.java",
            "somas soma.c",
        ] {
            assert!(mentions(path.as_ref(), "soma", Words::Plain), "{path}");
        }
        for path in ["soma2.c", "a/1soma.c", "ésoma.c", "somas/a.c", "a.soma"] {
            assert!(!mentions(path.as_ref(), "soma", Words::Plain), "{path}");
        }
    }
}
