//! Compares outputs as judges do, in one pass and with no copy.

use super::tolerance::Tolerance;

/// Two lines that differ, without the blanks at their ends. One that is missing is empty.
pub(crate) struct Difference<'a> {
    /// From 1.
    pub number: usize,
    pub expected: &'a [u8],
    pub actual: &'a [u8],
}

impl Difference<'_> {
    pub(crate) fn is_in_blanks_alone(&self) -> bool {
        words(self.expected).eq(words(self.actual))
    }

    /// The two may then say the same, and nothing tells the answer's encoding.
    pub(crate) fn may_be_of_encodings(&self) -> bool {
        let is_utf8 = |line| std::str::from_utf8(line).is_ok();
        !is_utf8(self.expected) && is_utf8(self.actual) && !self.actual.is_ascii()
    }
}

/// Where blanks do not count.
pub fn is_right(answer: &[u8], output: &[u8], tolerance: Option<&Tolerance>) -> bool {
    first_difference(answer, output, tolerance, || false).is_none()
}

/// Line breaks count, but for those at the end. The blanks at the end of a line never count. Whether
/// the others do is asked only of a line that differs in nothing else. `kattis/checker.rs` repeats
/// the rule for where they do.
pub(crate) fn first_difference<'a>(
    answer: &'a [u8],
    output: &'a [u8],
    tolerance: Option<&Tolerance>,
    blanks_count: impl Fn() -> bool,
) -> Option<Difference<'a>> {
    // Most right outputs are the answer byte for byte, which is far quicker to see.
    if answer.trim_ascii_end() == output.trim_ascii_end() {
        return None;
    }
    let same_word = |wanted: &[u8], found: &[u8]| matches(wanted, found, tolerance);
    first_other_line(answer, output, |wanted, found| {
        wanted == found || (first_other_word(wanted, found, same_word).is_none() && !blanks_count())
    })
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

    /// `kept` gives what counts of a line.
    fn check_all_pairs(blanks_count: bool, kept: fn(&str) -> Vec<&str>) {
        let texts = short_texts();
        let mut lists: Vec<Vec<Vec<&str>>> = Vec::new();
        for text in &texts {
            lists.push(text.trim_end().split('\n').map(kept).collect());
        }
        for (left, left_list) in texts.iter().zip(&lists) {
            for (right, right_list) in texts.iter().zip(&lists) {
                let difference =
                    first_difference(left.as_ref(), right.as_ref(), None, || blanks_count);
                let same = difference.is_none();
                assert_eq!(same, left_list == right_list, "{left:?}, {right:?}");
            }
        }
    }

    #[test]
    fn the_comparison_agrees_with_lists_of_words_or_of_lines() {
        check_all_pairs(false, |line| line.split_whitespace().collect());
        check_all_pairs(true, |line| vec![line.trim_end()]);
    }
}
