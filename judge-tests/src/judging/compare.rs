//! Compares outputs as judges do, in one pass and with no copy.

use super::tolerance::Tolerance;
use std::cell::LazyCell;

/// Two lines that differ, without the blanks at their ends. One that is missing is empty.
pub(crate) struct Difference<'a> {
    /// From 1.
    pub number: usize,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

impl Difference<'_> {
    /// The two may then say the same, and nothing tells the answer's encoding.
    pub(crate) fn may_be_of_encodings(&self) -> bool {
        let is_utf8 = |line| std::str::from_utf8(line).is_ok();
        !is_utf8(self.expected) && is_utf8(self.actual) && !self.actual.is_ascii()
    }
}

pub fn is_right(answer: &[u8], output: &[u8], tolerance: Option<&Tolerance>) -> bool {
    first_difference(answer, output, tolerance).is_none()
}

/// Line breaks count, but for those at the end. Extra blanks and CR count only in a drawing, and not at
/// the end of a line.
pub(crate) fn first_difference<'a>(
    answer: &'a [u8],
    output: &'a [u8],
    tolerance: Option<&Tolerance>,
) -> Option<Difference<'a>> {
    // Most right outputs are the answer byte for byte, which is far quicker to see.
    if answer.trim_ascii_end() == output.trim_ascii_end() {
        return None;
    }
    // This reads the whole answer, so it waits for a line that differs only in its blanks.
    let is_drawing = LazyCell::new(|| blanks_count(answer, tolerance));
    let same_word = |wanted: &[u8], found: &[u8]| matches(wanted, found, tolerance);
    first_other_line(answer, output, |wanted, found| {
        wanted == found || (first_other_word(wanted, found, same_word).is_none() && !*is_drawing)
    })
}

/// Whether the answer is a drawing, and is compared as one. The rule is narrow, so that it takes in
/// neither padded numbers nor a pasted indent.
pub(crate) fn blanks_count(answer: &[u8], tolerance: Option<&Tolerance>) -> bool {
    let starts_with_word = |text: &[u8]| text.first().is_some_and(|it| !it.is_ascii_whitespace());
    let is_indented = |line: &[u8]| line.starts_with(b"  ") && starts_with_word(past_spaces(line));
    let mut with_words = lines(answer).filter(|line| !line.is_empty());
    tolerance.is_none()
        && with_words.nth(1).is_some()
        && lines(answer).any(starts_with_word)
        && lines(answer).any(|line| is_indented(line) || has_hollow(line))
}

/// Three or more spaces between two equal characters. The line ends in a word.
fn has_hollow(line: &[u8]) -> bool {
    for at in 1..line.len() {
        let (before, rest) = line.split_at(at);
        if rest.starts_with(b"   ") && !line[at - 1].is_ascii_whitespace() {
            let after = past_spaces(rest);
            // A character is one of UTF-8, or else a byte.
            let start = after[..after.len().min(4)].utf8_chunks().next();
            let character = start.and_then(|it| it.valid().chars().next());
            if before.ends_with(&after[..character.map_or(1, char::len_utf8)]) {
                return true;
            }
        }
    }
    false
}

fn past_spaces(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|&&byte| byte == b' ').count()..]
}

pub(crate) fn matches(expected: &[u8], actual: &[u8], tolerance: Option<&Tolerance>) -> bool {
    expected == actual || tolerance.is_some_and(|it| it.allows(expected, actual))
}

/// `matches` compares an expected line with an actual one.
pub(crate) fn first_other_line<'a>(
    answer: &'a [u8],
    output: &'a [u8],
    matches: impl Fn(&[u8], &[u8]) -> bool,
) -> Option<Difference<'a>> {
    let (mut expected, mut actual) = (lines(answer), lines(output));
    let mut number = 0;
    loop {
        number += 1;
        let (expected, actual) = match (expected.next(), actual.next()) {
            (None, None) => return None,
            (wanted, found) => (wanted.unwrap_or_default(), found.unwrap_or_default()),
        };
        if !matches(expected, actual) {
            return Some(Difference {
                number,
                expected,
                actual,
            });
        }
    }
}

/// Its number. Line breaks are blanks like any other here.
pub(crate) fn first_other_word(
    expected: &[u8],
    actual: &[u8],
    matches: impl Fn(&[u8], &[u8]) -> bool,
) -> Option<usize> {
    let (mut expected, mut actual) = (words(expected), words(actual));
    let mut number = 0;
    loop {
        number += 1;
        match (expected.next(), actual.next()) {
            (None, None) => return None,
            (Some(wanted), Some(found)) if matches(wanted, found) => {}
            _ => return Some(number),
        }
    }
}

/// Without the blanks at their ends.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
}

pub(crate) fn words(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every text of up to four pieces.
    fn short_texts() -> Vec<String> {
        let mut texts = vec![String::new()];
        for _ in 0..4 {
            let mut longer = vec![String::new()];
            for text in &texts {
                for piece in ["a", "b", " ", "\n", "\r\n", "\t"] {
                    longer.push(format!("{text}{piece}"));
                }
            }
            texts = longer;
        }
        texts
    }

    /// Each short text stands below `top`. `kept` gives what counts of a line.
    fn check_all_pairs(top: &str, kept: fn(&str) -> Vec<&str>) {
        let texts = Vec::from_iter(short_texts().iter().map(|text| format!("{top}{text}")));
        let mut lists: Vec<Vec<Vec<&str>>> = Vec::new();
        for text in &texts {
            lists.push(text.trim_end().split('\n').map(kept).collect());
        }
        for (left, left_list) in texts.iter().zip(&lists) {
            for (right, right_list) in texts.iter().zip(&lists) {
                let same = is_right(left.as_ref(), right.as_ref(), None);
                assert_eq!(same, left_list == right_list, "{left:?}, {right:?}");
            }
        }
    }

    #[test]
    fn the_comparison_agrees_with_lists_of_words_or_of_a_drawings_lines() {
        // A drawing takes at least five pieces.
        check_all_pairs("", |line| line.split_whitespace().collect());
        check_all_pairs("a\n  b\n", |line| vec![line.trim_end()]);
    }
}
