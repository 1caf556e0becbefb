//! The other files that may be an input's answer, as `./a <1.in >1.out` leaves one beside `1.ans`.

use super::kinds::has_ending_among;
use super::{Pair, Pairing};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const INPUT_ENDINGS: &str = "in inp";
const FURTHER_ENDINGS: &str = "out ans sol ok cor res";

/// It runs once all the pairs are made, since a file that serves in a case is no further answer.
pub(super) fn set_aside<'a>(
    pairing: &mut Pairing<'a>,
    paths: &[&'a Path],
    is_resource: impl Fn(&Path) -> bool,
) {
    let mut serving = HashSet::new();
    let mut inputs: HashMap<PathBuf, Vec<&Path>> = HashMap::new();
    for &Pair { input, answer, .. } in &pairing.pairs {
        serving.extend([input, answer]);
        if has_ending_among(input, INPUT_ENDINGS) && input.parent() == answer.parent() {
            let stem = input.with_extension("");
            inputs.entry(stem).or_default().push(input);
        }
    }
    let mut further = HashSet::new();
    for &path in paths {
        let may_answer = has_ending_among(path, FURTHER_ENDINGS) && !serving.contains(path);
        if may_answer && !is_resource(path) {
            for input in inputs.get(&path.with_extension("")).into_iter().flatten() {
                pairing.further_answers.entry(input).or_default().push(path);
                further.insert(path);
            }
        }
    }
    pairing.lone.retain(|path| !further.contains(path));
}
