//! The loose rules, for files that no exact name has paired. They pair only where there is no choice.

use super::kinds::{bytes_of, ends_like_an_answer, ends_like_an_input, may_be_input, pieces};
use super::{Pair, Pairing};
use crate::internal::files::stem;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

/// A word or an ending in an input's path, and what stands for it in the answer's.
const TURNS: [[&str; 2]; 6] = [
    ["in", "out"],
    ["input", "output"],
    ["inp", "out"],
    ["dat", "ans"],
    ["invoer", "uitvoer"],
    ["i", "o"],
];

/// Pairs an input with the file whose path is the input's with some words turned.
pub fn pair_by_some_words(pairing: &mut Pairing) {
    for group in groups(&pairing.lone, with_all_words_turned) {
        let mut links = Vec::new();
        for &input in &group {
            for &answer in &group {
                if may_be_input(input) && turns_into(input, answer) {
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

/// Pairs an input and an answer in different folders, whose stem no other lone file has.
pub fn pair_by_stem(pairing: &mut Pairing) {
    let is_unclear: HashSet<String> = pairing
        .unclear
        .iter()
        .flatten()
        .map(|it| stem(it))
        .collect();
    for group in groups(&pairing.lone, stem) {
        let input = group.iter().find(|path| ends_like_an_input(path));
        let answer = group.iter().find(|path| ends_like_an_answer(path));
        let (Some(&input), Some(&answer)) = (input, answer) else {
            continue;
        };
        if group.len() > 2 {
            pairing.unclear.push(group);
        } else if input.parent() != answer.parent() && !is_unclear.contains(&stem(input)) {
            pairing.add_loose(input, answer);
        }
    }
    pairing.drop_settled();
}

impl<'a> Pairing<'a> {
    fn add_loose(&mut self, input: &'a Path, answer: &'a Path) {
        self.pairs.push(Pair {
            input,
            answer,
            is_loose: true,
        });
    }

    /// Leaves as lone only what is neither paired nor unclear.
    fn drop_settled(&mut self) {
        let mut settled: HashSet<&Path> = self.unclear.iter().flatten().copied().collect();
        for pair in &self.pairs {
            settled.extend([pair.input, pair.answer]);
        }
        self.lone.retain(|path| !settled.contains(path));
    }
}

fn groups<'a, Key: Ord>(paths: &[&'a Path], key: fn(&Path) -> Key) -> Vec<Vec<&'a Path>> {
    let mut groups: BTreeMap<Key, Vec<&Path>> = BTreeMap::new();
    for &path in paths {
        groups.entry(key(path)).or_default().push(path);
    }
    groups.into_values().collect()
}

fn turned(piece: &[u8]) -> Option<&'static [u8]> {
    for [input, answer] in TURNS {
        if piece.eq_ignore_ascii_case(input.as_bytes()) {
            return Some(answer.as_bytes());
        }
    }
    None
}

/// An input and its answer have this in common, so no other two files need be compared.
fn with_all_words_turned(path: &Path) -> Vec<u8> {
    let mut name = Vec::new();
    for piece in pieces(bytes_of(path)) {
        name.extend(turned(piece).unwrap_or(piece).to_ascii_lowercase());
    }
    name
}

/// For two paths of one group, which therefore have equally many pieces.
fn turns_into(input: &Path, answer: &Path) -> bool {
    for (own, other) in pieces(bytes_of(input)).zip(pieces(bytes_of(answer))) {
        let is_turned = turned(own).is_some_and(|word| other.eq_ignore_ascii_case(word));
        if own != other && !is_turned {
            return false;
        }
    }
    input != answer
}
