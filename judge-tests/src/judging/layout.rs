//! Whether blanks count: by the caller's word, or else by a guess from an exercise's answers.

use crate::case::Case;
use crate::text::without_mark;
use std::io::{self, Write};
use std::sync::OnceLock;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Blanks {
    Count,
    Ignore,
    /// They count if an answer of the exercise has a layout.
    ByLayout,
}

/// The cases for which that is decided together.
#[derive(Default)]
pub(crate) struct Exercise {
    pub cases: Vec<Case>,
    /// The index of the first whose answer has a layout, once that has been asked for.
    search: OnceLock<Result<Option<usize>, String>>,
}

impl Exercise {
    pub(crate) fn new(cases: Vec<Case>) -> Exercise {
        let search = OnceLock::new();
        Exercise { cases, search }
    }

    pub(crate) fn first_with_layout(&self) -> Result<Option<&Case>, String> {
        let index = self.search.get_or_init(|| {
            for (index, case) in self.cases.iter().enumerate() {
                let mut signs = Signs::default();
                case.answer.pass_to(&mut signs)?;
                if signs.show_layout() {
                    return Ok(Some(index));
                }
            }
            Ok(None)
        });
        Ok(index.clone()?.map(|index| &self.cases[index]))
    }
}

pub(crate) fn has_layout(answer: &[u8]) -> bool {
    let mut signs = Signs::default();
    signs.read(answer);
    signs.show_layout()
}

/// What an answer has shown so far. It comes in blocks, since only the running case is in memory.
#[derive(Default)]
struct Signs {
    has_started: bool,
    lines_with_a_word: usize,
    has_word_at_margin: bool,
    has_indent: bool,
    has_wide_gap: bool,
    line: Line,
}

#[derive(Default)]
struct Line {
    first_byte: Option<u8>,
    /// The last byte of its last word.
    word_end: Option<u8>,
    /// How many blanks have come since, and how many of those were spaces.
    blanks: usize,
    spaces: usize,
}

impl Signs {
    fn show_layout(&self) -> bool {
        let is_indented = self.has_word_at_margin && self.has_indent;
        self.lines_with_a_word >= 2 && (is_indented || self.has_wide_gap)
    }

    fn read(&mut self, mut block: &[u8]) {
        if !self.has_started {
            block = without_mark(block);
            self.has_started = true;
        }
        for &byte in block {
            self.line.first_byte.get_or_insert(byte);
            if byte == b'\n' {
                self.line = Line::default();
            } else if byte.is_ascii_whitespace() {
                self.line.blanks += 1;
                self.line.spaces += usize::from(byte == b' ');
            } else {
                self.note_gap();
                self.line.word_end = Some(byte);
                self.line.blanks = 0;
                self.line.spaces = 0;
            }
        }
    }

    /// For the blanks before a byte of a word.
    fn note_gap(&mut self) {
        let line = &self.line;
        let spaces = if line.spaces == line.blanks {
            line.spaces
        } else {
            0
        };
        match line.word_end {
            None => {
                self.lines_with_a_word += 1;
                self.has_word_at_margin |= line.blanks == 0;
                self.has_indent |= spaces >= 2;
            }
            // A padded label, as from Pascal's `write('Soma: ', x:8:2)`.
            Some(b':' | b'=') => {}
            Some(_) if line.first_byte == Some(b' ') => self.has_wide_gap |= spaces >= 2,
            Some(_) => self.has_wide_gap |= spaces >= 3,
        }
    }
}

impl Write for Signs {
    fn write(&mut self, block: &[u8]) -> io::Result<usize> {
        self.read(block);
        Ok(block.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layout_is_seen_wherever_a_block_ends() {
        for (answer, expected) in [
            ("a\n  b", true),
            ("\u{feff}  a\n\nb\n", true),
            ("a\n b\n", false),
            ("  a\n  b\n", false),
            ("a\n\t  b\n", false),
            ("a\n   \nb   \n", false),
            ("a   b\nc\n", true),
            ("a   b\n\n", false),
            ("a  b\nc\n", false),
            (" a  b\nc\n", true),
            ("\ta  b\nc\n", false),
            ("a   \tb\nc\n", false),
            ("a:   1\nb =   2\n", false),
            ("a: 1   b\nc\n", true),
        ] {
            for size in 3..=answer.len() {
                let mut signs = Signs::default();
                for block in answer.as_bytes().chunks(size) {
                    signs.read(block);
                }
                assert_eq!(
                    signs.show_layout(),
                    expected,
                    "{answer:?} in blocks of {size}"
                );
            }
        }
    }
}
