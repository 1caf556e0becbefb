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

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(names: &str) -> Vec<PathBuf> {
        names.split_whitespace().map(PathBuf::from).collect()
    }

    #[test]
    fn what_a_written_answer_might_bury() {
        for [inputs, other_halves, unused, expected] in [
            ["1.in 2.in", "", "", ""],
            ["1.in", "2.out input3", "", "2.out input3"],
            ["1.in 1.IN a/1.in", "", "", "1.IN"],
            ["A.in", "", "a.exp", "a.exp"],
            [
                "a.in",
                "",
                "A.Exp.txt b/a a.in.gab",
                "A.Exp.txt b/a a.in.gab",
            ],
            ["b/a.X.in", "", "a.x a.x.exp a.exp", "a.x a.x.exp"],
            ["a.in", "", "ab.exp b.a a/b", ""],
        ] {
            let mut unanswered = Vec::new();
            for input in paths(inputs) {
                unanswered.push(StoredCase::unanswered(String::new(), input));
            }
            let halves = [paths(inputs), paths(other_halves)].concat();
            let found = in_the_way(&unanswered, &halves, &paths(unused));
            assert_eq!(found, paths(expected), "{inputs}");
        }
    }
}
