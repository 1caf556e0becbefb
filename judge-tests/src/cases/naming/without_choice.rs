//! The loose rules, for files that no exact name has paired. They pair only where there is no choice.

use super::kinds::{Half, bytes_of, half_by_ending, is_one_of, letter_of, may_be_input};
use super::kinds::{may_rival_by_stem, pieces, without_accents};
use super::{Pair, Pairing, pair_by_names};
use crate::files::{ending, stem};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

/// A word or an ending in an input's path, and what stands for it in the answer's.
pub(super) const TURNS: [[&str; 2]; 8] = [
    ["in", "out"],
    ["input", "output"],
    ["inp", "out"],
    ["dat", "ans"],
    ["invoer", "uitvoer"],
    ["entrada", "saida"],
    ["intrare", "iesire"],
    ["i", "o"],
];
/// It may stand for any of those, where their own turn finds nothing.
const EXPECTED: &str = "expected";
/// An input's ending and its answer's, which count only where no other rule has taken either file.
const LAST_ENDINGS: [[&str; 2]; 2] = [["inp", "cor"], ["in", "res"]];

/// What an input's word may become in the answer's path.
type Turning = fn(&[u8]) -> Option<&'static [u8]>;

/// Pairs an input with the file whose path is the input's with some words turned.
pub(crate) fn pair_by_some_words(pairing: &mut Pairing) {
    pair_by_turning(pairing, turned);
    pair_by_turning(pairing, turned_into_expected);
}

fn pair_by_turning(pairing: &mut Pairing, turn: Turning) {
    for group in groups(&pairing.lone, |path| with_all_words_turned(path, turn)) {
        let mut links = Vec::new();
        for &input in &group {
            for &answer in &group {
                if may_be_input(input) && turns_into(input, answer, turn) {
                    links.push([input, answer]);
                }
            }
        }
        let link_count = |path: &Path| links.iter().filter(|link| link.contains(&path)).count();
        let mut unclear = group;
        unclear.retain(|path| link_count(path) > 0);
        for &[input, answer] in &links {
            if link_count(input) == 1 && link_count(answer) == 1 {
                pairing.add_loose(input, answer);
                unclear.retain(|path| *path != input && *path != answer);
            }
        }
        if !unclear.is_empty() {
            pairing.unclear.push(unclear);
        }
    }
    pairing.drop_settled();
}

/// Pairs the lone files that the rules by name would pair if their paths were in lower case, and then
/// those whose words would also have to lose their accents.
pub(crate) fn pair_in_any_spelling(pairing: &mut Pairing) {
    pair_respelt(pairing, str::to_lowercase);
    pair_respelt(pairing, |path| with_plain_words(&path.to_lowercase()));
}

/// Any other word keeps its accents, since they may be all that tells two cases apart.
fn with_plain_words(path: &str) -> String {
    let mut respelt = String::new();
    for piece in pieces(path.as_bytes()) {
        let plain = without_accents(piece);
        if TURNS.as_flattened().contains(&&*plain) {
            respelt += &plain;
        } else {
            respelt += &String::from_utf8_lossy(piece);
        }
    }
    respelt
}

fn pair_respelt(pairing: &mut Pairing, respell: fn(&str) -> String) {
    let mut spellings: BTreeMap<PathBuf, Vec<&Path>> = BTreeMap::new();
    for &path in &pairing.lone {
        let respelt = respell(&path.to_string_lossy());
        spellings.entry(respelt.into()).or_default().push(path);
    }
    let names: Vec<&Path> = spellings.keys().map(PathBuf::as_path).collect();
    for pair in pair_by_names(&names).pairs {
        pairing.add_if_clear(&spellings[pair.input], &spellings[pair.answer]);
    }
    pairing.drop_settled();
}

/// Pairs an input and an answer in different folders, whose stem no other lone file has.
pub(crate) fn pair_by_stem(pairing: &mut Pairing) {
    let homes = Homes::of(&pairing.pairs);
    pair_by_key(pairing, &homes, shared_part);
    pair_by_key(pairing, &homes, |path| shared_part(path).to_lowercase());
}

/// The stem, or what follows the letter in `I.1` and `O.1`.
fn shared_part(path: &Path) -> String {
    if letter_of(path).is_some() && half_by_ending(path).is_none() {
        return format!(".{}", ending(path));
    }
    stem(path)
}

fn pair_by_key(pairing: &mut Pairing, homes: &Homes, key: fn(&Path) -> String) {
    let is_unclear: HashSet<String> = pairing.unclear.iter().flatten().map(|it| key(it)).collect();
    let mut halves = pairing.lone.clone();
    halves.retain(|path| may_rival_by_stem(path));
    for group in groups(&halves, key) {
        let find = |half: Half| {
            let mut paths = group.iter().copied();
            paths.find(|path| half_by_ending(path).or(letter_of(path)) == Some(half))
        };
        let (Some(input), Some(answer)) = (find(Half::Input), find(Half::Answer)) else {
            continue;
        };
        if group.len() > 2 || (homes.is_own(input, answer) && homes.is_own(answer, input)) {
            pairing.unclear.push(group);
        } else if input.parent() != answer.parent() && !is_unclear.contains(&key(input)) {
            pairing.add_loose(input, answer);
        }
    }
    pairing.drop_settled();
}

/// Pairs an input with the file beside it that differs only in its ending, or also in letter case.
pub(crate) fn pair_by_last_endings(pairing: &mut Pairing, is_resource: impl Fn(&Path) -> bool) {
    for respell in [str::to_owned, str::to_lowercase] {
        let key = |path: &Path| respell(&path.with_extension("").to_string_lossy());
        for group in groups(&pairing.lone, key) {
            for endings in LAST_ENDINGS {
                let [inputs, answers] = endings.map(|wanted| {
                    let mut paths = group.clone();
                    paths.retain(|path| ending(path) == wanted && !is_resource(path));
                    paths
                });
                pairing.add_if_clear(&inputs, &answers);
            }
        }
        pairing.drop_settled();
    }
}

/// For each whole case, the deepest folder that holds both its files.
struct Homes(HashSet<PathBuf>);

impl Homes {
    fn of(pairs: &[Pair]) -> Homes {
        Homes(
            pairs
                .iter()
                .map(|it| common_folder(it.input, it.answer).into())
                .collect(),
        )
    }

    /// Whether a file's side holds whole cases, from where its path parts from the other's.
    fn is_own(&self, file: &Path, other: &Path) -> bool {
        let common = common_folder(file, other);
        let mut folders = file.ancestors().skip(1);
        match folders.find(|folder| folder.parent() == Some(common)) {
            Some(side) => self.0.iter().any(|home| home.starts_with(side)),
            None => file.parent() != other.parent() && self.0.contains(common),
        }
    }
}

fn common_folder<'a>(file: &'a Path, other: &Path) -> &'a Path {
    let mut folders = file.ancestors().skip(1);
    folders
        .find(|folder| other.starts_with(folder))
        .unwrap_or("".as_ref())
}

impl<'a> Pairing<'a> {
    fn add_loose(&mut self, input: &'a Path, answer: &'a Path) {
        self.pairs.push(Pair {
            input,
            answer,
            is_loose: true,
        });
    }

    fn add_if_clear(&mut self, inputs: &[&'a Path], answers: &[&'a Path]) {
        match (inputs, answers) {
            ([], _) | (_, []) => {}
            (&[input], &[answer]) => self.add_loose(input, answer),
            _ => self.unclear.push([inputs, answers].concat()),
        }
    }
}

fn groups<'a, Key: Ord>(paths: &[&'a Path], key: impl Fn(&Path) -> Key) -> Vec<Vec<&'a Path>> {
    let mut groups: BTreeMap<Key, Vec<&Path>> = BTreeMap::new();
    for &path in paths {
        groups.entry(key(path)).or_default().push(path);
    }
    groups.into_values().collect()
}

fn turned(piece: &[u8]) -> Option<&'static [u8]> {
    for [input, answer] in TURNS {
        if is_one_of(piece, &[input]) {
            return Some(answer.as_bytes());
        }
    }
    None
}

fn turned_into_expected(piece: &[u8]) -> Option<&'static [u8]> {
    turned(piece).map(|_| EXPECTED.as_bytes())
}

/// An input and its answer have this in common, so no other two files need be compared.
fn with_all_words_turned(path: &Path, turn: Turning) -> Vec<u8> {
    let mut name = Vec::new();
    for piece in pieces(bytes_of(path)) {
        name.extend(turn(piece).unwrap_or(piece).to_ascii_lowercase());
    }
    name
}

/// For two paths of one group, which therefore have equally many pieces.
fn turns_into(input: &Path, answer: &Path, turn: Turning) -> bool {
    for (own, other) in pieces(bytes_of(input)).zip(pieces(bytes_of(answer))) {
        let is_turned = turn(own).is_some_and(|word| other.eq_ignore_ascii_case(word));
        if own != other && !is_turned {
            return false;
        }
    }
    input != answer
}
