//! What may forbid writing the missing answers.

use super::stored::StoredCase;
use crate::files::{ending, stem};
use std::collections::HashSet;
use std::path::PathBuf;

/// The files that may be an answer under a naming that the judge does not know, and that a written
/// one would bury. `halves` look like half of a case, and `unused` do not. None of them is in a case.
pub(super) fn in_the_way(
    unanswered: &[StoredCase],
    halves: &[PathBuf],
    unused: &[PathBuf],
) -> Vec<PathBuf> {
    let mut stems = HashSet::new();
    let mut answers = HashSet::new();
    let mut answerable = HashSet::new();
    for case in unanswered {
        stems.insert(stem(&case.input).to_lowercase());
        // Of `1.in` and `1.IN`, only the first could have `1.out`.
        if answers.insert(&case.answer) {
            answerable.insert(&case.input);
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
