//! Hints from an output that differs from the answer.

use super::compare::{self, Difference, first_other_line, first_other_word, matches, words};
use super::hints::{BeyondAscii, Hints};
use super::tolerance::Tolerance;
use crate::text::{printable, single_spaced};

const ON_STANDARD_ERROR: &str = "The answer went to standard error, which does not count.";
const LETTER_CASE: &str = "The words differ only in upper and lower case, which counts.";
const LINE_BREAKS: &str = "The words are right, but the line breaks are not.";
const PROMPT: &str =
    "If the text before the answer is a prompt, drop it: a solution must print no prompt.";
const CLOSE_NUMBERS: &str = "The numbers are close to the answer's, or equal, but are written \
    differently. If that is enough, use --tolerance.";
/// Takes in pi with two decimals.
const CLOSE: &str = "1e-3";

/// In an answer of up to this many bytes, the eye finds a difference unaided.
const SHORT_ANSWER: usize = 30;
/// How much of a line is quoted at its start, at its end, and on each side of its first difference.
const QUOTED_BYTES: usize = 20;
/// The same where blanks count, so that a line that fits a screen is whole.
const QUOTED_BYTES_WITH_BLANKS: usize = 120;
const GAP: &str = "...";

pub(crate) fn hints(
    answer: &[u8],
    output: &[u8],
    errors: &[u8],
    tolerance: Option<&Tolerance>,
    blanks_count: bool,
) -> Hints {
    let is_right = |wanted: &[u8], found: &[u8]| matches(wanted, found, tolerance);
    let lower = |word: &[u8]| String::from_utf8_lossy(word).to_lowercase();
    let but_for_case =
        |wanted: &[u8], found: &[u8]| is_right(wanted, found) || lower(wanted) == lower(found);

    let mut hints = Hints::default();
    let Some(difference) = compare::first_difference(answer, output, tolerance, || blanks_count)
    else {
        return hints;
    };
    if !errors.is_empty() && compare::is_right(answer, errors, tolerance) {
        hints.causes.push(ON_STANDARD_ERROR.into());
    } else if difference.is_in_blanks_alone() {
        // Whoever made the blanks count says why.
    } else if first_other_word(answer, output, is_right).is_none() {
        hints.causes.push(LINE_BREAKS.into());
    } else if first_other_word(answer, output, but_for_case).is_none() {
        hints.causes.push(LETTER_CASE.into());
    } else if follows_a_prompt(answer, output, is_right) {
        hints.causes.push(PROMPT.into());
    } else if tolerance.is_none() && is_merely_close(answer, output) {
        hints.causes.push(CLOSE_NUMBERS.into());
    }
    // The report cuts a long text, and may leave out just the place that matters.
    let advise = |place: &str| vec![format!("The first difference is on {place}.")];
    if blanks_count {
        // A terminal would show a tab as spaces.
        let summary = expected_and_found(&difference, Spot::with_blanks).replace('\t', "\\t");
        hints.advice = advise(&summary);
        hints.summary = Some(summary);
    } else {
        let word = first_other_word(difference.expected, difference.actual, is_right).unwrap_or(1);
        if answer.len() > SHORT_ANSWER {
            hints.advice = advise(&format!("line {}, word {word}", difference.number));
        }
        let summary = expected_and_found(&difference, |line| Spot::at_word(line, word));
        hints.summary = Some(single_spaced(&summary));
    }
    if !difference.actual.is_ascii() {
        hints.beyond_ascii = BeyondAscii::Actual;
    } else if !difference.expected.is_ascii() {
        hints.beyond_ascii = BeyondAscii::OnlyExpected;
    }
    hints
}

/// Whether the output ends with the answer, and has words of its own before that.
fn follows_a_prompt(answer: &[u8], output: &[u8], is_right: impl Fn(&[u8], &[u8]) -> bool) -> bool {
    let (mut wanted, mut found) = (words(answer), words(output));
    let Some(first) = wanted.next() else {
        return false;
    };
    for word in wanted.rev() {
        if !found.next_back().is_some_and(|it| is_right(word, it)) {
            return false;
        }
    }
    let has_letter = |text: &[u8]| {
        text.iter()
            .any(|it| it.is_ascii_alphabetic() || !it.is_ascii())
    };
    let joined = found.next_back().unwrap_or_default();
    let has_words_before = found.any(has_letter);
    if is_right(first, joined) {
        return has_words_before;
    }
    // The answer may follow a prompt with no blank. In "x=-5" the 5 is part of another number.
    let Some(at) = joined.iter().position(|byte| b":=>?".contains(byte)) else {
        return false;
    };
    let signs = joined[at..]
        .iter()
        .take_while(|byte| b":=>?".contains(byte));
    let (prompt, rest) = joined.split_at(at + signs.count());
    is_right(first, rest) && (has_words_before || has_letter(prompt))
}

/// Two integers are never merely close: one of them is wrong.
fn is_merely_close(answer: &[u8], output: &[u8]) -> bool {
    let close = Tolerance::parse(CLOSE).expect("it is a number");
    let is_real = |word: &[u8]| word.iter().any(|byte| b".eE".contains(byte));
    let is_close = |wanted: &[u8], found: &[u8]| {
        wanted == found || ((is_real(wanted) || is_real(found)) && close.allows(wanted, found))
    };
    let is_close_line =
        |wanted: &[u8], found: &[u8]| first_other_word(wanted, found, is_close).is_none();
    first_other_line(answer, output, is_close_line).is_none()
}

fn expected_and_found<'a>(
    difference: &Difference<'a>,
    spot: impl Fn(&'a [u8]) -> Spot<'a>,
) -> String {
    let (wanted, found) = (spot(difference.expected), spot(difference.actual));
    let pairs = wanted.rest.iter().zip(found.rest);
    let common = pairs.take_while(|(left, right)| left == right).count();
    let (wanted, found) = (wanted.quoted(common), found.quoted(common));
    format!("line {}: expected {wanted}, got {found}", difference.number)
}

/// A line, and the end of it in which the difference lies.
struct Spot<'a> {
    line: &'a [u8],
    rest: &'a [u8],
    quoted_bytes: usize,
}

impl<'a> Spot<'a> {
    fn with_blanks(line: &'a [u8]) -> Spot<'a> {
        Spot {
            line,
            rest: line,
            quoted_bytes: QUOTED_BYTES_WITH_BLANKS,
        }
    }

    /// `number` counts from 1.
    fn at_word(line: &'a [u8], number: usize) -> Spot<'a> {
        let line = line.trim_ascii();
        let mut rest = line;
        for word in words(line).take(number - 1) {
            rest = rest[word.len()..].trim_ascii_start();
        }
        Spot {
            line,
            rest,
            quoted_bytes: QUOTED_BYTES,
        }
    }

    /// The line around the byte that is `offset` into the rest, and at both its ends, since a prompt
    /// may stand before the answer.
    fn quoted(&self, offset: usize) -> String {
        if self.line.is_empty() {
            return "nothing".into();
        }
        let mut quoted = String::new();
        let mut done = 0;
        let difference = self.line.len() - self.rest.len() + offset;
        for middle in [0, difference, self.line.len()] {
            let start = self.character_at(middle.saturating_sub(self.quoted_bytes));
            if start > done + GAP.len() {
                quoted += GAP;
                done = start;
            }
            let end = self.character_at(middle + self.quoted_bytes);
            quoted += &printable(&self.line[done..end]);
            done = end;
        }
        format!("\"{quoted}\"")
    }

    /// The first place from `at` on that is not inside a character of UTF-8.
    fn character_at(&self, at: usize) -> usize {
        let at = at.min(self.line.len());
        let is_inside = |byte: &&u8| (0x80..0xc0).contains(*byte);
        at + self.line[at..].iter().take(3).take_while(is_inside).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_gets_its_hint_and_another_number_none() {
        for (answer, output, expected) in [
            ("DA\n2", "DA 2", &[LINE_BREAKS][..]),
            ("NÃO", "não", &[LETTER_CASE]),
            ("5", "N? \n5", &[PROMPT]),
            ("5", "Answer:5", &[PROMPT]),
            ("pi 3.141593", "pi 3.14", &[CLOSE_NUMBERS]),
            ("5", "5.0", &[CLOSE_NUMBERS]),
            ("1000000", "1000001", &[]),
            ("0.5", "0.6", &[]),
            ("0.5 1", "0.50 2", &[]),
            ("5", "x = -5", &[]),
            ("5", "x = 15", &[]),
            ("5", "4 5", &[]),
            ("1 2", "x 12", &[]),
            ("1:30", "Время:1:30", &[PROMPT]),
            ("5", "", &[]),
        ] {
            let hints = hints(answer.as_ref(), output.as_ref(), b"", None, false);
            assert_eq!(hints.causes, expected, "{output}");
        }
    }

    #[test]
    fn the_first_difference_is_quoted() {
        let long = |middle: &str| format!("{0}{middle}{0}", "é".repeat(50));
        let cut = |middle: &str| format!("\"{0}...{0}{middle}{0}...{0}\"", "é".repeat(10));
        let both_cut = format!("line 1: expected {}, got {}", cut("a"), cut("b"));
        for [answer, output, expected] in [
            ["5\n", "6\n", r#"line 1: expected "5", got "6""#],
            ["5\n", "", r#"line 1: expected "5", got nothing"#],
            ["a\n", "a\nb", r#"line 2: expected nothing, got "b""#],
            [
                "1 2 3",
                " 1  2\r\n",
                r#"line 1: expected "1 2 3", got "1 2""#,
            ],
            ["a\n\nb", "a", r#"line 3: expected "b", got nothing"#],
            [
                "5",
                "Type two whole numbers with a blank between them: -1",
                r#"line 1: expected "5", got "Type two whole numbe...ank between them: -1""#,
            ],
            [&long("a"), &long("b"), &both_cut],
        ] {
            let hints = hints(answer.as_ref(), output.as_ref(), b"", None, false);
            assert_eq!(hints.summary.unwrap(), expected);
        }
    }
}
