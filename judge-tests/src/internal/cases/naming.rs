//! Which file answers which, by the names that contests give their test data.

use crate::internal::files::{ending, stem};
use crate::internal::judging::languages::is_source;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// The endings of an answer to `X.in`. The first that exists counts.
const ANSWER_ENDINGS: [&str; 3] = ["out", "ans", "sol"];
const INPUT_WORDS: [&str; 2] = ["in", "input"];
const OUTPUT_WORDS: [&str; 2] = ["out", "output"];
/// No rule pairs these, but they show that a file was meant for an answer.
const ANSWER_WORDS: [&str; 2] = ["ans", "answer"];

const STATEMENT_NAMES: [&str; 2] = ["readme", "statement"];
const STATEMENT_ENDINGS: &str = "md pdf tex html htm doc docx odt rtf png jpg jpeg gif svg";
/// Besides those of the judge's own languages.
const SOURCE_ENDINGS: &str = "h hpp dpr sh bat go kt cs rb hs ctd";
/// The last is the note that Windows leaves beside a download in a Linux folder.
const LEFTOVERS: [&str; 4] = ["~", ".bak", ".orig", ":zone.identifier"];
const ARCHIVE_ENDINGS: &str = "zip gz bz2 xz tar tgz rar 7z";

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
}

/// A file for which no rule finds a partner.
pub enum Lone<'a> {
    /// It ends in `.in`.
    Input(&'a Path),
    /// It ends in `.out`, `.ans` or `.sol`.
    Answer(&'a Path),
    /// It only looks like half of a case.
    Doubtful(&'a Path),
}

pub struct Pairing<'a> {
    pub pairs: Vec<Pair<'a>>,
    pub lone: Vec<Lone<'a>>,
}

/// The paths start below the folder of cases, and the pairs keep the order of their inputs.
pub fn pair(paths: &[PathBuf], namings: Namings) -> Pairing<'_> {
    let index = Index::new(paths);
    let mut pairs = Vec::new();
    let mut partnered = HashSet::new();
    for input in paths {
        let answers = index.answers_to(input, namings);
        if let Some(&answer) = answers.first() {
            pairs.push(Pair { input, answer });
            partnered.insert(input.as_path());
            partnered.extend(answers);
        }
    }
    let mut lone = Vec::new();
    for path in paths {
        if partnered.contains(path.as_path()) {
            continue;
        }
        if ending(path) == "in" {
            lone.push(Lone::Input(path));
        } else if has_answer_ending(path) {
            lone.push(Lone::Answer(path));
        } else if namings == Namings::All && looks_like_half_a_case(path) {
            lone.push(Lone::Doubtful(path));
        }
    }
    Pairing { pairs, lone }
}

/// Finds a file by a name whose ending, or whose words `out` and `output`, are in either case.
struct Index<'a> {
    by_stem: HashMap<PathBuf, Vec<&'a Path>>,
    by_folded_name: HashMap<Vec<u8>, Vec<&'a Path>>,
}

impl<'a> Index<'a> {
    fn new(paths: &'a [PathBuf]) -> Index<'a> {
        let mut index = Index {
            by_stem: HashMap::new(),
            by_folded_name: HashMap::new(),
        };
        // Backwards, so that X.out comes before X.OUT.
        for path in paths.iter().rev() {
            let stem = path.with_extension("");
            index.by_stem.entry(stem).or_default().push(path);
            let name = folded(bytes_of(path));
            index.by_folded_name.entry(name).or_default().push(path);
        }
        index
    }

    /// Every answer that a rule finds, the best first.
    fn answers_to(&self, input: &Path, namings: Namings) -> Vec<&'a Path> {
        let mut answers = Vec::new();
        let ends_in_in = ending(input) == "in";
        let stem = input.with_extension("");
        if ends_in_in {
            for wanted in ANSWER_ENDINGS {
                answers.extend(self.with_ending(&stem, wanted));
            }
        }
        if namings == Namings::All && (ends_in_in || may_be_input(input)) {
            answers.extend(self.by_words(input));
            answers.extend(self.with_ending(input, "a"));
            if ends_in_in {
                answers.extend(self.with_ending(&stem, "ok"));
            }
        }
        answers
    }

    fn with_ending(&self, stem: &Path, wanted: &str) -> Vec<&'a Path> {
        let mut paths = self.by_stem.get(stem).cloned().unwrap_or_default();
        paths.retain(|path| ending(path) == wanted);
        paths
    }

    /// The input's path with each word `in` or `input` turned into `out` or `output`.
    fn by_words(&self, input: &Path) -> Option<&'a Path> {
        let mut name = Vec::new();
        for piece in pieces(bytes_of(input)) {
            if is_one_of(piece, &INPUT_WORDS) {
                let (start, rest) = piece.split_at("in".len());
                name.extend(match start {
                    b"IN" => b"OUT",
                    b"In" => b"Out",
                    _ => b"out",
                });
                name.extend(rest);
            } else {
                name.extend(piece);
            }
        }
        if name == bytes_of(input) {
            return None;
        }
        let found = self.by_folded_name.get(&folded(&name))?;
        let in_same_case = found.iter().find(|path| bytes_of(path) == name);
        in_same_case.or(found.first()).copied()
    }
}

fn bytes_of(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

/// The words of a name, and what stands between them. All that is not ASCII counts as letters.
fn pieces(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
    name.chunk_by(move |left, right| is_letter(left) == is_letter(right))
}

fn is_one_of(piece: &[u8], words: &[&str]) -> bool {
    words
        .iter()
        .any(|word| piece.eq_ignore_ascii_case(word.as_bytes()))
}

/// The name with its words `out` and `output` in lower case.
fn folded(name: &[u8]) -> Vec<u8> {
    let mut folded = Vec::new();
    for piece in pieces(name) {
        if is_one_of(piece, &OUTPUT_WORDS) {
            folded.extend(piece.to_ascii_lowercase());
        } else {
            folded.extend(piece);
        }
    }
    folded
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

fn may_be_input(path: &Path) -> bool {
    !has_answer_ending(path) && !has_ending_among(path, ARCHIVE_ENDINGS) && !is_passed_over(path)
}

fn looks_like_half_a_case(path: &Path) -> bool {
    let words = [INPUT_WORDS, OUTPUT_WORDS, ANSWER_WORDS];
    let has_word = pieces(bytes_of(path)).any(|piece| is_one_of(piece, words.as_flattened()));
    let is_numbered = stem(path).ends_with(|last: char| last.is_ascii_digit());
    let like_polygon = is_numbered && ending(path).is_empty();
    (has_word || like_polygon || has_ending_among(path, "a ok")) && !is_passed_over(path)
}
