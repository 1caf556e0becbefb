//! The rules that work out an answer's name from its input's. Of several answers, they take the best.

use super::kinds::{ANSWER_ENDINGS, bytes_of, is_one_of, may_be_input, pieces};
use super::{Namings, Pair, Pairing, one_use};
use crate::files::ending;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 2] = ["in", "input"];
const OUTPUT_WORDS: [&str; 2] = ["out", "output"];

/// Every file that no rule has taken is lone, but for the answers that a better one has beaten.
pub(crate) fn pair<'a>(paths: &[&'a Path], namings: Namings) -> Pairing<'a> {
    let index = Index::new(paths);
    let mut pairing = Pairing::default();
    let mut beaten = HashSet::new();
    for &input in paths {
        if let [answer, worse @ ..] = &index.answers_to(input, namings)[..] {
            pairing.pairs.push(Pair {
                input,
                answer,
                is_loose: false,
            });
            beaten.extend(worse.iter().copied());
        }
    }
    if namings == Namings::All {
        one_use::enforce(&mut pairing, paths);
    }
    let settled = pairing.settled();
    pairing.lone = paths.to_vec();
    pairing
        .lone
        .retain(|path| !settled.contains(path) && !beaten.contains(path));
    pairing
}

/// Finds a file by a name whose ending, or whose words `out` and `output`, are in either case.
struct Index<'a> {
    by_stem: HashMap<PathBuf, Vec<&'a Path>>,
    by_folded_name: HashMap<Vec<u8>, Vec<&'a Path>>,
}

impl<'a> Index<'a> {
    fn new(paths: &[&'a Path]) -> Index<'a> {
        let mut index = Index {
            by_stem: HashMap::new(),
            by_folded_name: HashMap::new(),
        };
        // Backwards, so that X.out comes before X.OUT.
        for path in paths.iter().rev() {
            let stem = path.with_extension("");
            index.by_stem.entry(stem).or_default().push(path);
            let name = folded(bytes_of(path));
            index.by_folded_name.entry(name).or_default().push(path);
        }
        index
    }

    /// Every answer that a rule finds, the best first.
    fn answers_to(&self, input: &Path, namings: Namings) -> Vec<&'a Path> {
        let mut answers = Vec::new();
        let ends_in_in = ending(input) == "in";
        let stem = input.with_extension("");
        if ends_in_in {
            for wanted in ANSWER_ENDINGS {
                answers.extend(self.with_ending(&stem, wanted));
            }
        }
        if namings == Namings::All && may_be_input(input) {
            answers.extend(self.by_words(input));
            answers.extend(self.with_ending(input, "a"));
            if ends_in_in {
                answers.extend(self.with_ending(&stem, "ok"));
            }
        }
        answers
    }

    fn with_ending(&self, stem: &Path, wanted: &str) -> Vec<&'a Path> {
        let mut paths = self.by_stem.get(stem).cloned().unwrap_or_default();
        paths.retain(|path| ending(path) == wanted);
        paths
    }

    /// The input's path with each word `in` or `input` turned into `out` or `output`.
    fn by_words(&self, input: &Path) -> Option<&'a Path> {
        let mut name = Vec::new();
        for piece in pieces(bytes_of(input)) {
            if is_one_of(piece, &INPUT_WORDS) {
                let (start, rest) = piece.split_at("in".len());
                name.extend(match start {
                    b"IN" => b"OUT",
                    b"In" => b"Out",
                    _ => b"out",
                });
                name.extend(rest);
            } else {
                name.extend(piece);
            }
        }
        if name == bytes_of(input) {
            return None;
        }
        let found = self.by_folded_name.get(&folded(&name))?;
        let in_same_case = found.iter().find(|path| bytes_of(path) == name);
        in_same_case.or(found.first()).copied()
    }
}

/// The name with its words `out` and `output` in lower case.
fn folded(name: &[u8]) -> Vec<u8> {
    let mut folded = Vec::new();
    for piece in pieces(name) {
        if is_one_of(piece, &OUTPUT_WORDS) {
            folded.extend(piece.to_ascii_lowercase());
        } else {
            folded.extend(piece);
        }
    }
    folded
}
