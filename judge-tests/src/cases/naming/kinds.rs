//! What a file's name, or its first bytes, say of it.

use crate::accents;
use crate::files::{ending, is_archive, stem};
use crate::languages::is_source;
use std::path::Path;

/// The endings of an answer to `X.in`. The first that exists counts.
pub(crate) const ANSWER_ENDINGS: [&str; 3] = ["out", "ans", "sol"];
const RARER_INPUT_ENDINGS: &str = "inp dat invoer";
const RARER_ANSWER_ENDINGS: &str = "ok uitvoer";
const CASE_WORDS: [&str; 6] = ["in", "input", "out", "output", "ans", "answer"];
const RARER_CASE_WORDS: [&str; 5] = ["entrada", "saida", "intrare", "iesire", "expected"];

const STATEMENT_NAMES: [&str; 2] = ["readme", "statement"];
const STATEMENT_ENDINGS: &str = "md pdf tex html htm doc docx odt rtf png jpg jpeg gif svg";
/// Besides those of the judge's own languages.
const SOURCE_ENDINGS: &str = "h hpp dpr sh bat go kt cs rb hs ctd";
/// The last is the note that Windows leaves beside a download in a Linux folder.
const LEFTOVERS: [&str; 4] = ["~", ".bak", ".orig", ":zone.identifier"];
/// ELF, and then Mach-O for 64 bits, for 32, and for two processors.
const PROGRAM_STARTS: [&[u8]; 4] = [
    b"\x7fELF",
    b"\xcf\xfa\xed\xfe",
    b"\xce\xfa\xed\xfe",
    b"\xca\xfe\xba\xbe\0\0\0\x02",
];

pub(crate) fn bytes_of(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// The words of a name, and what stands between them. All that is not ASCII counts as letters.
pub(crate) fn pieces(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    name.chunk_by(move |left, right| is_letter(left) == is_letter(right))
}

pub(crate) fn is_one_of(piece: &[u8], words: &[&str]) -> bool {
    words
        .iter()
        .any(|word| piece.eq_ignore_ascii_case(word.as_bytes()))
}

pub(crate) fn without_accents(piece: &[u8]) -> String {
    String::from_iter(accents::without(&String::from_utf8_lossy(piece)))
}

fn has_answer_ending(path: &Path) -> bool {
    ANSWER_ENDINGS.contains(&&*ending(path))
}

pub(crate) fn has_ending_among(path: &Path, endings: &str) -> bool {
    let own = ending(path);
    endings.split(' ').any(|listed| listed == own)
}

fn has_source_ending(path: &Path) -> bool {
    is_source(path) || has_ending_among(path, SOURCE_ENDINGS)
}

/// As in `X.in.c` and `X.out.c`.
fn has_label(path: &Path) -> bool {
    ["in", "out"].contains(&&*ending(stem(path).as_ref()))
}

/// As in `I.c` and `O.c`.
fn is_lettered_source(path: &Path) -> bool {
    letter_of(path).is_some() && has_source_ending(path)
}

/// A contest's problems may be lettered from A to O or further. `exists` tells of the other files.
pub(crate) fn is_lettered_solution(path: &Path, exists: impl Fn(&Path) -> bool) -> bool {
    let ending = path.extension().unwrap_or_default();
    let has_beside = |letter: &str| exists(&path.with_file_name(letter).with_extension(ending));
    is_lettered_source(path) && (has_beside("A") || has_beside("a"))
}

/// Whether it is a statement, a source, a leftover or a package's settings, if no case takes it.
pub(crate) fn goes_without_saying(path: &Path) -> bool {
    let name = path.to_string_lossy().to_ascii_lowercase();
    is_one_of(stem(path).as_bytes(), &STATEMENT_NAMES)
        || has_ending_among(path, STATEMENT_ENDINGS)
        || (has_source_ending(path) && !has_label(path))
        || path.ends_with("testdata.yaml")
        || LEFTOVERS.iter().any(|end| name.ends_with(end))
}

/// Delphi and Lazarus keep a program's icon under this ending. `start_of` gives a file's first bytes.
pub(crate) fn is_resource(path: &Path, start_of: impl Fn(&Path) -> Vec<u8>) -> bool {
    ending(path) == "res" && start_of(path).starts_with(&[0])
}

/// As gcc's `a.out` is.
pub(crate) fn is_compiled(start: &[u8]) -> bool {
    PROGRAM_STARTS.iter().any(|it| start.starts_with(it))
}

pub(crate) fn may_be_input(path: &Path) -> bool {
    let is_other = has_answer_ending(path) || is_archive(path) || goes_without_saying(path);
    ending(path) == "in" || is_lettered_source(path) || !is_other
}

/// Whether it ends in `.in`, `.out`, `.ans` or `.sol`.
pub(crate) fn is_surely_half_a_case(path: &Path) -> bool {
    ending(path) == "in" || has_answer_ending(path)
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Half {
    Input,
    Answer,
}

pub(crate) fn half_by_ending(path: &Path) -> Option<Half> {
    if ending(path) == "in" || has_ending_among(path, RARER_INPUT_ENDINGS) {
        Some(Half::Input)
    } else if has_answer_ending(path) || has_ending_among(path, RARER_ANSWER_ENDINGS) {
        Some(Half::Answer)
    } else {
        None
    }
}

/// I and O are ordinary words too, so they count only as a whole stem, as in `I.1`.
pub(crate) fn letter_of(path: &Path) -> Option<Half> {
    match &*stem(path) {
        "I" | "i" => Some(Half::Input),
        "O" | "o" => Some(Half::Answer),
        _ => None,
    }
}

fn has_word_among(path: &Path, words: &[&str]) -> bool {
    pieces(bytes_of(path)).any(|piece| is_one_of(piece, words))
}

fn may_be_data(path: &Path) -> bool {
    !goes_without_saying(path) && !has_source_ending(path)
}

/// Whether it is so like half of a case that it keeps two others with its stem from pairing.
pub(crate) fn may_rival_by_stem(path: &Path) -> bool {
    let has_word = has_word_among(path, &CASE_WORDS) || letter_of(path).is_some();
    let is_numbered = stem(path).ends_with(|last: char| last.is_ascii_digit());
    let like_polygon = (is_numbered && ending(path).is_empty()) || ending(path) == "a";
    let by_ending = half_by_ending(path).is_some();
    is_surely_half_a_case(path) || ((has_word || like_polygon || by_ending) && may_be_data(path))
}

pub(crate) fn looks_like_half_a_case(path: &Path) -> bool {
    let has_word = has_word_among(without_accents(bytes_of(path)).as_ref(), &RARER_CASE_WORDS);
    may_rival_by_stem(path) || (has_word && may_be_data(path))
}
