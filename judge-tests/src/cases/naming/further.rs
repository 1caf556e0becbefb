//! The other files that may be a case's answer. A course may keep the true one in `expected/1.txt`,
//! and a program's last output in `output/1.txt`, which is the one that pairs.

use super::kinds::{goes_without_saying, has_ending_among, without_accents};
use super::without_choice::TURNS;
use super::{Pair, Pairing};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const INPUT_ENDINGS: &str = "in inp";
const FURTHER_ENDINGS: &str = "out ans sol ok cor res";
/// They name an answer. Others, such as `result`, are as often a program's output.
const MARKS: &str = "ans answer exp expect expected correct gabarito esperado esperada";

/// It runs once all the pairs are made, since a file that serves in a case is no further answer.
pub(super) fn set_aside<'a>(
    pairing: &mut Pairing<'a>,
    paths: &[&'a Path],
    is_resource: impl Fn(&Path) -> bool,
) {
    let mut serving = HashSet::new();
    let mut answer_stems = HashSet::new();
    let mut by_words: HashMap<Vec<String>, Vec<Pair>> = HashMap::new();
    for &pair in &pairing.pairs {
        serving.extend([pair.input, pair.answer]);
        answer_stems.insert(folder_and_stem(pair.answer));
        let words = identifying_words(pair.answer);
        by_words.entry(words).or_default().push(pair);
    }
    for &path in paths {
        if serving.contains(path) || has_ending_among(path, INPUT_ENDINGS) || is_resource(path) {
            continue;
        }
        let Some(mut cases) = by_words.get(&identifying_words(path)).cloned() else {
            continue;
        };
        let has_its_stem = |case: &Pair| case.answer.file_stem() == path.file_stem();
        if answer_stems.contains(&folder_and_stem(path)) {
            cases.retain(|case| folder_and_stem(case.answer) == folder_and_stem(path));
        } else if cases.iter().any(has_its_stem) {
            // Words alone do not tell `expected/n-1.txt` from `expected/n+1.txt`.
            cases.retain(has_its_stem);
        }
        for Pair { input, .. } in cases {
            if is_named_as_answer(path, input) {
                pairing.further_answers.entry(input).or_default().push(path);
            }
        }
    }
    pairing.drop_settled();
}

fn folder_and_stem(path: &Path) -> PathBuf {
    path.with_extension("")
}

fn is_named_as_answer(path: &Path, input: &Path) -> bool {
    if has_ending_among(path, FURTHER_ENDINGS) {
        return true;
    }
    let has_new_mark = |mark: &str| has_word(path, mark) && !has_word(input, mark);
    MARKS.split(' ').any(has_new_mark) && !goes_without_saying(path)
}

fn has_word(path: &Path, listed: &str) -> bool {
    let words = words_and_numbers(path);
    words.iter().any(|word| is_among(word, [listed]))
}

/// What tells of which case a file is, without what tells its part in that case.
fn identifying_words(path: &Path) -> Vec<String> {
    let mut words = words_and_numbers(path);
    if has_ending_among(path, FURTHER_ENDINGS) {
        words.pop();
    }
    let mut dropped = TURNS.concat();
    dropped.retain(|word| !["i", "o"].contains(word)); // they may be a case's letter
    dropped.extend(MARKS.split(' '));
    dropped.push("txt");
    words.retain(|word| !is_among(word, dropped.iter().copied()));
    words
}

/// It may have accents, and an `s` added.
fn is_among<'a>(word: &str, list: impl IntoIterator<Item = &'a str>) -> bool {
    let plain = without_accents(word.as_bytes());
    let singular = plain.strip_suffix('s').unwrap_or(&plain);
    list.into_iter().any(|it| it == plain || it == singular)
}

/// In lower case. All that is not ASCII counts as letters.
fn words_and_numbers(path: &Path) -> Vec<String> {
    let is_letter = |found: char| found.is_ascii_alphabetic() || !found.is_ascii();
    let goes_on = |&left: &char, &right: &char| {
        let starts_word = left.is_lowercase() && right.is_uppercase();
        (is_letter(left) && is_letter(right) && !starts_word)
            || (left.is_ascii_digit() && right.is_ascii_digit())
    };
    let characters: Vec<char> = path.to_string_lossy().chars().collect();
    let mut words = Vec::new();
    for run in characters.chunk_by(goes_on) {
        if is_letter(run[0]) || run[0].is_ascii_digit() {
            words.push(String::from_iter(run).to_lowercase());
        }
    }
    words
}
