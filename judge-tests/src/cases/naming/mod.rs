//! Which file answers which, by the names that contests give their test data.

mod by_exact_name;
mod further;
pub(crate) mod kinds;
mod one_use;
#[cfg(test)]
mod tests;
mod without_choice;

use kinds::{Half, goes_without_saying, half_by_ending, is_compiled, is_lettered_solution};
use kinds::{is_surely_half_a_case, looks_like_half_a_case};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Namings {
    /// `X.in` with `X.out`, `X.ans` or `X.sol`.
    Plain,
    All,
}

impl Namings {
    pub(crate) fn examples(self) -> &'static str {
        match self {
            Namings::Plain => "1.in with 1.out, 1.ans or 1.sol",
            Namings::All => {
                "1.in with 1.out, 1.ans, 1.sol or 1.ok; in/1 with out/1; input1.txt with \
                 output1.txt; task.in.1 with task.out.1; or 01 with 01.a"
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub input: &'a Path,
    pub answer: &'a Path,
    /// Whether a rule of `without_choice` made it.
    pub is_loose: bool,
}

#[derive(Default)]
pub(crate) struct Pairing<'a> {
    pub pairs: Vec<Pair<'a>>,
    /// By input, the other files that might have been its answer. They are neither lone nor unused.
    pub further_answers: HashMap<&'a Path, Vec<&'a Path>>,
    /// Groups of files of which one would serve in two cases.
    pub contested: Vec<Vec<&'a Path>>,
    /// Groups of files that a loose rule might pair wrongly, and so does not.
    pub unclear: Vec<Vec<&'a Path>>,
    /// The other files that look like half of a case.
    pub lone: Vec<&'a Path>,
    /// The rest, but for the kinds that are passed over.
    pub unused: Vec<&'a Path>,
}

/// The paths start below the folder of cases, and the pairs keep the order of their inputs.
/// `start_of` gives a file's first bytes.
pub(crate) fn pair(
    paths: &[PathBuf],
    namings: Namings,
    start_of: impl Fn(&Path) -> Vec<u8>,
) -> Pairing<'_> {
    let mut paths: Vec<&Path> = paths.iter().map(PathBuf::as_path).collect();
    let is_resource = |path: &Path| kinds::is_resource(path, &start_of);
    if namings == Namings::Plain {
        let mut pairing = by_exact_name::pair(&paths, namings);
        further::set_aside(&mut pairing, &paths, is_resource);
        pairing.lone.retain(|path| is_surely_half_a_case(path));
        // With no case at all, any file may have been meant for one.
        if pairing.pairs.is_empty() {
            paths.retain(|path| !is_surely_half_a_case(path));
            pairing.unused = paths;
        }
        return pairing;
    }
    let mut programs: HashSet<&Path> = paths.iter().copied().collect();
    programs.retain(|path| is_compiled(&start_of(path)));
    // A compiled program can only be an input. Any other is taken out, and the rest pair again.
    loop {
        let pairing = pair_by_all_rules(paths.clone(), is_resource);
        let inputs = pairing.inputs();
        let count_before = paths.len();
        paths.retain(|path| !programs.contains(path) || inputs.contains(path));
        if paths.len() == count_before {
            return pairing;
        }
    }
}

fn pair_by_all_rules(mut paths: Vec<&Path>, is_resource: impl Fn(&Path) -> bool) -> Pairing<'_> {
    let places: HashMap<&Path, usize> = paths.iter().copied().zip(0..).collect();
    paths.retain(|path| !is_lettered_solution(path, |other| places.contains_key(other)));

    let mut pairing = pair_by_names(&paths);
    without_choice::pair_in_any_spelling(&mut pairing);
    without_choice::pair_by_stem(&mut pairing);
    without_choice::pair_by_last_endings(&mut pairing, &is_resource);
    further::set_aside(&mut pairing, &paths, is_resource);
    pairing.pairs.sort_by_key(|pair| places[pair.input]);
    pairing.lone.retain(|path| looks_like_half_a_case(path));

    let mut said = pairing.settled();
    said.extend(&pairing.lone);
    paths.retain(|path| !said.contains(path) && !goes_without_saying(path));
    pairing.unused = paths;
    pairing
}

/// All the rules in which an answer's path follows from its input's.
fn pair_by_names<'a>(paths: &[&'a Path]) -> Pairing<'a> {
    let mut pairing = by_exact_name::pair(paths, Namings::All);
    without_choice::pair_by_some_words(&mut pairing);
    pairing
}

impl<'a> Pairing<'a> {
    /// The files that are in a pair or in a group, and the further answers.
    fn settled(&self) -> HashSet<&'a Path> {
        let groups = self.unclear.iter().chain(&self.contested);
        let mut settled: HashSet<&Path> = groups.flatten().copied().collect();
        for pair in &self.pairs {
            settled.extend([pair.input, pair.answer]);
        }
        settled.extend(self.further_answers.values().flatten());
        settled
    }

    /// Those of the pairs, and the files that lack a partner and end as an input does.
    fn inputs(&self) -> HashSet<&'a Path> {
        let mut inputs: HashSet<&Path> = self.lone.iter().copied().collect();
        inputs.extend(self.unclear.iter().chain(&self.contested).flatten());
        inputs.retain(|path| half_by_ending(path) == Some(Half::Input));
        inputs.extend(self.pairs.iter().map(|pair| pair.input));
        inputs
    }

    fn drop_settled(&mut self) {
        let settled = self.settled();
        self.lone.retain(|path| !settled.contains(path));
    }
}
