//! The other files that may be an input's answer, as `./a <1.in >1.out` leaves one beside `1.ans`.

use super::{Pair, Pairing};
use crate::files::ending;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const INPUT_ENDINGS: [&str; 2] = ["in", "inp"];
const ANSWER_ENDINGS: [&str; 6] = ["out", "ans", "sol", "ok", "cor", "res"];

/// For when all the pairs are made, since a file that serves in a case is none.
pub(super) fn set_aside<'a>(
    pairing: &mut Pairing<'a>,
    paths: &[&'a Path],
    is_resource: impl Fn(&Path) -> bool,
) {
    let mut serving = HashSet::new();
    let mut inputs: HashMap<PathBuf, Vec<&Path>> = HashMap::new();
    for &Pair { input, answer, .. } in &pairing.pairs {
        serving.extend([input, answer]);
        if INPUT_ENDINGS.contains(&&*ending(input)) && input.parent() == answer.parent() {
            let stem = input.with_extension("");
            inputs.entry(stem).or_default().push(input);
        }
    }
    let mut further = HashSet::new();
    for &path in paths {
        let may_answer = ANSWER_ENDINGS.contains(&&*ending(path)) && !serving.contains(path);
        if may_answer && !is_resource(path) {
            for input in inputs.get(&path.with_extension("")).into_iter().flatten() {
                pairing.further_answers.entry(input).or_default().push(path);
                further.insert(path);
            }
        }
    }
    pairing.lone.retain(|path| !further.contains(path));
}
