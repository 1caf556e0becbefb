//! The inputs that have no answer, and what may forbid writing one.

use crate::case::{Case, Content};
use crate::files::{ending, stem};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The input lies at any depth of the folder.
pub(super) fn case(folder: &Path, input: &Path) -> Case {
    let below = input.strip_prefix(folder).unwrap_or(input);
    Case {
        name: below.display().to_string(),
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
    let stems: HashSet<String> = inputs.iter().map(|it| stem(it).to_lowercase()).collect();
    // Of `1.in` and `1.IN`, only the first could have `1.out`.
    let mut answers = HashSet::new();
    let mut answerable = HashSet::new();
    for input in inputs {
        if answers.insert(answer_to(input)) {
            answerable.insert(input);
        }
    }
    let mut found = halves.to_vec();
    found.retain(|half| !answerable.contains(half));
    for path in unused {
        // Any number of endings may follow the stem, as in `1.exp.txt`.
        let name = format!("{}.{}.", stem(path).to_lowercase(), ending(path));
        let mut dots = name.match_indices('.');
        if dots.any(|(at, _)| stems.contains(&name[..at])) {
            found.push(path.clone());
        }
    }
    found
}
