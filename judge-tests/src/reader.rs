//! The simple reader: it decodes a whole file at once, and accepts exactly what the solvers do.

use crate::problem::Problem;
use std::fmt::Display;
use std::str::Chars;

const BLANKS: [char; 7] = [' ', '\t', '\r', '\n', '\u{a0}', '\u{2007}', '\u{202f}'];
const CTRL_Z: char = '\u{1a}';

/// The givens of an input, or why it is refused.
pub fn read(problem: &Problem, bytes: &[u8], max_size: usize) -> Result<Vec<bool>, String> {
    let text = decode(bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let text = text.trim_matches(BLANKS);
    let text = text.strip_suffix(CTRL_Z).unwrap_or(text);
    if text.is_empty() {
        return Err("expected N, found an empty input".into());
    }
    let (word, cells) = text.split_once(BLANKS).unwrap_or((text, ""));
    match word.parse() {
        Ok(size) if (1..=max_size).contains(&size) && !word.starts_with('+') => {
            (problem.parse)(&mut Reader(cells.chars()), size)
        }
        _ => {
            let mut shown: String = word.chars().take(20).collect();
            if shown != word {
                shown += "...";
            }
            Err(format!("expected N from 1 to {max_size}, found {shown:?}"))
        }
    }
}

fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return decode_utf8(bytes),
    };
    let units = bytes.chunks(2).map(|pair| match *pair {
        [first, second] => unit([first, second]),
        [0x1a] => CTRL_Z as u16,
        _ => char::REPLACEMENT_CHARACTER as u16,
    });
    String::from_utf16_lossy(&units.collect::<Vec<u16>>())
}

fn decode_utf8(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        match chunk.invalid() {
            [] => {}
            [0xa0] => text.push('\u{a0}'), // the no-break space of Latin-1
            _ => text.push(char::REPLACEMENT_CHARACTER),
        }
    }
    text
}

/// The cells of an input, one character each.
pub struct Reader<'a>(Chars<'a>);

impl Reader<'_> {
    pub fn bit(&mut self, place: impl Display) -> Result<bool, String> {
        let found = self.expect(&[Some('0'), Some('1')], format_args!("0 or 1 at {place}"))?;
        Ok(found == Some('1'))
    }

    pub fn exactly(&mut self, symbol: char, place: impl Display) -> Result<(), String> {
        self.expect(&[Some(symbol)], format_args!("{symbol} at {place}"))?;
        Ok(())
    }

    pub fn end(&mut self, place: impl Display) -> Result<(), String> {
        self.expect(&[None], format_args!("the end of the input after {place}"))?;
        Ok(())
    }

    fn expect(
        &mut self,
        allowed: &[Option<char>],
        wanted: impl Display,
    ) -> Result<Option<char>, String> {
        match self.0.find(|symbol| !BLANKS.contains(symbol)) {
            found if allowed.contains(&found) => Ok(found),
            Some(found) => Err(format!("expected {wanted}, found {found:?}")),
            None => Err(format!("expected {wanted}, found the end of the input")),
        }
    }
}
