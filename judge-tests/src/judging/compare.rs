//! Compares outputs as judges do, in one pass and with no copy.

use super::tolerance::Tolerance;

/// Both count from 1.
pub(crate) struct Place {
    pub line: usize,
    pub word: usize,
}

/// Extra blanks, CR and blank lines at the end do not count. Line breaks do.
pub fn same_words(expected: &[u8], actual: &[u8], tolerance: Option<&Tolerance>) -> bool {
    first_difference(expected, actual, |wanted, found| {
        matches(wanted, found, tolerance)
    })
    .is_none()
}

pub(crate) fn matches(expected: &[u8], actual: &[u8], tolerance: Option<&Tolerance>) -> bool {
    expected == actual || tolerance.is_some_and(|it| it.allows(expected, actual))
}

/// `matches` compares an expected word with an actual one.
pub(crate) fn first_difference(
    expected: &[u8],
    actual: &[u8],
    matches: impl Fn(&[u8], &[u8]) -> bool,
) -> Option<Place> {
    let (expected, actual) = (expected.trim_ascii_end(), actual.trim_ascii_end());
    // Most right outputs are the answer byte for byte, which is far quicker to see.
    if expected == actual {
        return None;
    }
    let (mut expected_lines, mut actual_lines) = (lines(expected), lines(actual));
    let mut line = 0;
    loop {
        line += 1;
        match (expected_lines.next(), actual_lines.next()) {
            (None, None) => return None,
            (Some(wanted), Some(found)) => {
                if let Some(word) = first_other_word(wanted, found, &matches) {
                    return Some(Place { line, word });
                }
            }
            // One text has ended, and the other has a word on some later line.
            (Some(rest), None) | (None, Some(rest)) => {
                if !rest.trim_ascii().is_empty() {
                    return Some(Place { line, word: 1 });
                }
            }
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

pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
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

    #[test]
    fn the_comparison_agrees_with_lists_of_words() {
        let texts = short_texts();
        let mut lists: Vec<Vec<Vec<&str>>> = Vec::new();
        for text in &texts {
            let lines = text.trim_end().split('\n');
            lists.push(lines.map(|it| it.split_whitespace().collect()).collect());
        }
        for (left, left_list) in texts.iter().zip(&lists) {
            for (right, right_list) in texts.iter().zip(&lists) {
                let same = same_words(left.as_ref(), right.as_ref(), None);
                assert_eq!(same, left_list == right_list, "{left:?}, {right:?}");
            }
        }
    }
}
