//! The inputs that have no answer, and what may forbid writing one.

use crate::case::{Case, Content};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The input lies at any depth of the folder.
pub(super) fn case(folder: &Path, input: &Path) -> Case {
    Case {
        name: input
            .strip_prefix(folder)
            .unwrap_or(input)
            .display()
            .to_string(),
        input: Content::Stored(input.into()),
        answer: Content::Unwritten(answer_to(input)),
    }
}

fn answer_to(input: &Path) -> PathBuf {
    input.with_extension("out")
}

/// The files that may be an answer under a naming that the judge does not know, and that a written
/// one would bury. `halves` look like half of a case, and `unused` do not. None of them is in a case.
pub(super) fn in_the_way(
    inputs: &[PathBuf],
    halves: &[PathBuf],
    unused: &[PathBuf],
) -> Vec<PathBuf> {
    let name = |path: &Path| {
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    };
    let (mut stems, mut answers, mut answerable) = (HashSet::new(), HashSet::new(), HashSet::new());
    for input in inputs {
        stems.insert(name(&input.with_extension("")));
        // `1.in` and `1.IN` cannot both have `1.out`.
        if answers.insert(answer_to(input)) {
            answerable.insert(input);
        }
    }
    let mut found = halves.to_vec();
    found.retain(|half| !answerable.contains(half));
    for path in unused {
        // Any number of endings may follow the stem, as in `1.exp.txt`.
        let name = name(path) + ".";
        if name
            .match_indices('.')
            .any(|(at, _)| stems.contains(&name[..at]))
        {
            found.push(path.clone());
        }
    }
    found
}
