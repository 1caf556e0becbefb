//! The other files that may be a case's answer. A course may keep the true one in `expected/1.txt`,
//! and a program's last output in `output/1.txt`, which is the one that pairs.

use super::kinds::{bytes_of, goes_without_saying, has_ending_among, pieces, without_accents};
use super::without_choice::TURNS;
use super::{Pair, Pairing};
use std::collections::{HashMap, HashSet};
use std::mem;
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
    for pair in &pairing.pairs {
        serving.extend([pair.input, pair.answer]);
    }
    let mut others = paths.to_vec();
    others.retain(|path| !serving.contains(path));
    others.retain(|path| !has_ending_among(path, INPUT_ENDINGS) && !is_resource(path));
    if others.is_empty() {
        return;
    }

    let mut answer_stems = HashSet::new();
    let mut by_words: HashMap<Vec<String>, Vec<Pair>> = HashMap::new();
    for &pair in &pairing.pairs {
        answer_stems.insert(folder_and_stem(pair.answer));
        let words = identifying_words(pair.answer);
        by_words.entry(words).or_default().push(pair);
    }
    for path in others {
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
    let (words, input_words) = (words_and_numbers(path), words_and_numbers(input));
    let has = |words: &[String], mark: &str| words.iter().any(|word| is_among(word, [mark]));
    let is_new = |mark: &str| has(&words, mark) && !has(&input_words, mark);
    MARKS.split(' ').any(is_new) && !goes_without_saying(path)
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

/// In lower case. A capital after a small letter starts a word.
fn words_and_numbers(path: &Path) -> Vec<String> {
    let is_separator = |found: char| found.is_ascii() && !found.is_ascii_alphanumeric();
    let mut words = Vec::new();
    for piece in pieces(bytes_of(path)) {
        for part in String::from_utf8_lossy(piece).split(is_separator) {
            let mut word = String::new();
            for found in part.chars() {
                if found.is_uppercase() && word.ends_with(char::is_lowercase) {
                    words.push(mem::take(&mut word).to_lowercase());
                }
                word.push(found);
            }
            if !word.is_empty() {
                words.push(word.to_lowercase());
            }
        }
    }
    words
}
