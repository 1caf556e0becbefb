//! Which file answers which, by the names that contests give their test data.

mod by_exact_name;
pub mod kinds;
#[cfg(test)]
mod tests;
mod without_choice;

use by_exact_name::Index;
use kinds::{is_surely_half_a_case, looks_like_half_a_case};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Namings {
    /// `X.in` with `X.out`, `X.ans` or `X.sol`.
    Plain,
    All,
}

impl Namings {
    pub fn examples(self) -> &'static str {
        match self {
            Namings::Plain => "1.in with 1.out, 1.ans or 1.sol",
            Namings::All => {
                "1.in with 1.out, 1.ans, 1.sol or 1.ok; in/1 with out/1; input1.txt with \
                 output1.txt; task.in.1 with task.out.1; or 01 with 01.a"
            }
        }
    }
}

pub struct Pair<'a> {
    pub input: &'a Path,
    pub answer: &'a Path,
    /// Whether a rule of `without_choice` made it.
    pub is_loose: bool,
}

#[derive(Default)]
pub struct Pairing<'a> {
    pub pairs: Vec<Pair<'a>>,
    /// Groups of files that could be paired in more than one way, and so are not.
    pub unclear: Vec<Vec<&'a Path>>,
    /// The other files that look like half of a case.
    pub lone: Vec<&'a Path>,
}

/// The paths start below the folder of cases, and the pairs keep the order of their inputs.
pub fn pair(paths: &[PathBuf], namings: Namings) -> Pairing<'_> {
    let index = Index::new(paths);
    let mut pairing = Pairing::default();
    let mut partnered = HashSet::new();
    for input in paths {
        let answers = index.answers_to(input, namings);
        if let Some(&answer) = answers.first() {
            pairing.pairs.push(Pair {
                input,
                answer,
                is_loose: false,
            });
            partnered.insert(input.as_path());
            partnered.extend(answers);
        }
    }
    pairing.lone = paths.iter().map(PathBuf::as_path).collect();
    pairing.lone.retain(|path| !partnered.contains(path));
    if namings == Namings::Plain {
        pairing.lone.retain(|path| is_surely_half_a_case(path));
        return pairing;
    }

    without_choice::pair_by_some_words(&mut pairing);
    pairing.lone.retain(|path| looks_like_half_a_case(path));
    without_choice::pair_by_stem(&mut pairing);
    let places: HashMap<&Path, usize> = paths.iter().map(PathBuf::as_path).zip(0..).collect();
    pairing.pairs.sort_by_key(|pair| places[pair.input]);
    pairing
}
