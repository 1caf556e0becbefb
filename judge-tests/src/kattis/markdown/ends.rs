//! Where the things that a text opens come to their end. It is found once, since a search from each
//! opener would read the rest of the text again for every one that never closes.

use super::html::{self, COMMENT_END};
use super::nesting::{MOST_DEPTH, Openers};
use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Range;

/// Each method takes a `rest` of the text, which starts with the opener.
pub(crate) struct Ends<'a> {
    text: &'a str,
    /// The place of the closing bracket or tag, by the place of the opening one. A pair that is
    /// nested too deep is only text.
    closers: HashMap<usize, Range<usize>>,
    /// The place of the last run of backticks, by its length.
    last_backticks: HashMap<usize, usize>,
    last_comment_end: Option<usize>,
    /// How far the search for a formula's end has come.
    searched_for_dollar: Cell<usize>,
}

impl<'a> Ends<'a> {
    pub(crate) fn of(text: &'a str) -> Ends<'a> {
        let mut ends = Ends {
            text,
            closers: HashMap::new(),
            last_backticks: HashMap::new(),
            last_comment_end: text.rfind(COMMENT_END),
            searched_for_dollar: Cell::new(0),
        };
        for brackets in [b"[]", b"()", b"{}"] {
            ends.pair_brackets(brackets);
        }
        for name in ["sup", "sub"] {
            ends.pair_tags(name);
        }
        let mut place = 0;
        for run in text.as_bytes().chunk_by(|left, right| left == right) {
            if run[0] == b'`' {
                ends.last_backticks.insert(run.len(), place);
            }
            place += run.len();
        }
        ends
    }

    fn pair_brackets(&mut self, &[open, close]: &[u8; 2]) {
        let mut openers = Openers::default();
        let mut bytes = self.text.bytes().enumerate();
        while let Some((place, byte)) = bytes.next() {
            if byte == b'\\' {
                bytes.next();
            } else if byte == open {
                openers.open("", place);
            } else if byte == close {
                self.close(&mut openers, place..place + 1);
            }
        }
    }

    fn pair_tags(&mut self, name: &str) {
        let mut openers = Openers::default();
        for (place, _) in self.text.match_indices('<') {
            match html::tag(&self.text[place..]) {
                Some(tag) if tag.name != name => {}
                Some(tag) if tag.is_closing => self.close(&mut openers, place..place + tag.length),
                Some(_) => openers.open("", place),
                None => {}
            }
        }
    }

    fn close(&mut self, openers: &mut Openers, closer: Range<usize>) {
        if let Some(pair) = openers.close("").filter(|pair| pair.depth <= MOST_DEPTH) {
            self.closers.insert(pair.place, closer);
        }
    }

    fn place(&self, rest: &str) -> usize {
        self.text.len() - rest.len()
    }

    /// Where the closing bracket or tag lies in `rest`.
    pub(super) fn closer(&self, rest: &str) -> Option<Range<usize>> {
        let start = self.place(rest);
        let closer = self.closers.get(&start)?;
        Some(closer.start - start..closer.end - start)
    }

    /// The start of `rest` up to its closing bracket, if it starts with `open`.
    pub(crate) fn enclosed(&self, rest: &'a str, open: char) -> Option<&'a str> {
        let closer = self.closer(rest).filter(|_| rest.starts_with(open))?;
        Some(&rest[..closer.end])
    }

    pub(super) fn comment_length(&self, rest: &str) -> Option<usize> {
        if self.last_comment_end? < self.place(rest) {
            return None;
        }
        html::comment_length(rest)
    }

    /// Code ends at the next run of as many backticks.
    pub(super) fn code_length(&self, rest: &str) -> Option<usize> {
        let mut runs = rest.as_bytes().chunk_by(|left, right| left == right);
        let opening = runs.next()?;
        if *self.last_backticks.get(&opening.len())? <= self.place(rest) {
            return None;
        }
        let mut length = opening.len();
        for run in runs {
            length += run.len();
            if run == opening {
                return Some(length);
            }
        }
        None
    }

    /// Pandoc's rule: no blank follows the opening `$`. The next `$` must close the formula, so no
    /// blank comes before it and no digit after it. Between two `$$` any text will do.
    pub(super) fn formula_length(&self, rest: &'a str) -> Option<usize> {
        if let Some(display) = rest.strip_prefix("$$") {
            let length = display.find("$$")?;
            return (length > 0).then_some(length + 4);
        }
        let (start, bytes) = (self.place(rest), rest.as_bytes());
        // A sign that an earlier search passed over is escaped, or stands in a `\text{}`.
        if bytes.get(1)?.is_ascii_whitespace() || start < self.searched_for_dollar.get() {
            return None;
        }
        let mut at = 1;
        while *bytes.get(at)? != b'$' {
            if bytes[at..].starts_with(br"\text{") {
                at += r"\text".len();
                at += self.enclosed(&rest[at..], '{')?.len();
            } else {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            self.searched_for_dollar.set(start + at);
        }
        let digit_follows = bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
        (!bytes[at - 1].is_ascii_whitespace() && !digit_follows).then_some(at + 1)
    }
}
