//! What a file's name alone says of it.

use crate::internal::files::{ending, is_archive, stem};
use crate::internal::languages::is_source;
use std::path::Path;

/// The endings of an answer to `X.in`. The first that exists counts.
pub const ANSWER_ENDINGS: [&str; 3] = ["out", "ans", "sol"];
const RARER_INPUT_ENDINGS: &str = "inp dat invoer";
const RARER_ANSWER_ENDINGS: &str = "ok uitvoer";
const CASE_WORDS: [&str; 6] = ["in", "input", "out", "output", "ans", "answer"];
/// These are ordinary words too, so they count only as a whole stem, as in `I.1`.
const CASE_LETTERS: [&str; 2] = ["i", "o"];

const STATEMENT_NAMES: [&str; 2] = ["readme", "statement"];
const STATEMENT_ENDINGS: &str = "md pdf tex html htm doc docx odt rtf png jpg jpeg gif svg";
/// Besides those of the judge's own languages.
const SOURCE_ENDINGS: &str = "h hpp dpr sh bat go kt cs rb hs ctd";
/// The last is the note that Windows leaves beside a download in a Linux folder.
const LEFTOVERS: [&str; 4] = ["~", ".bak", ".orig", ":zone.identifier"];

pub fn bytes_of(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// The words of a name, and what stands between them. All that is not ASCII counts as letters.
pub fn pieces(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    name.chunk_by(move |left, right| is_letter(left) == is_letter(right))
}

pub fn is_one_of(piece: &[u8], words: &[&str]) -> bool {
    words
        .iter()
        .any(|word| piece.eq_ignore_ascii_case(word.as_bytes()))
}

fn has_answer_ending(path: &Path) -> bool {
    ANSWER_ENDINGS.contains(&&*ending(path))
}

fn has_ending_among(path: &Path, endings: &str) -> bool {
    let own = ending(path);
    endings.split(' ').any(|listed| listed == own)
}

fn is_passed_over(path: &Path) -> bool {
    let name = path.to_string_lossy().to_ascii_lowercase();
    is_one_of(stem(path).as_bytes(), &STATEMENT_NAMES)
        || has_ending_among(path, STATEMENT_ENDINGS)
        || is_source(path)
        || has_ending_among(path, SOURCE_ENDINGS)
        || LEFTOVERS.iter().any(|end| name.ends_with(end))
}

pub fn may_be_input(path: &Path) -> bool {
    ending(path) == "in" || !(has_answer_ending(path) || is_archive(path) || is_passed_over(path))
}

/// Whether it ends in `.in`, `.out`, `.ans` or `.sol`.
pub fn is_surely_half_a_case(path: &Path) -> bool {
    ending(path) == "in" || has_answer_ending(path)
}

pub fn ends_like_an_input(path: &Path) -> bool {
    ending(path) == "in" || has_ending_among(path, RARER_INPUT_ENDINGS)
}

pub fn ends_like_an_answer(path: &Path) -> bool {
    has_answer_ending(path) || has_ending_among(path, RARER_ANSWER_ENDINGS)
}

pub fn looks_like_half_a_case(path: &Path) -> bool {
    let has_word = pieces(bytes_of(path)).any(|piece| is_one_of(piece, &CASE_WORDS))
        || is_one_of(stem(path).as_bytes(), &CASE_LETTERS);
    let is_numbered = stem(path).ends_with(|last: char| last.is_ascii_digit());
    let like_polygon = (is_numbered && ending(path).is_empty()) || ending(path) == "a";
    let by_ending = ends_like_an_input(path) || ends_like_an_answer(path);
    is_surely_half_a_case(path)
        || ((has_word || like_polygon || by_ending) && !is_passed_over(path))
}
