//! The simple reader: it holds a whole file, and accepts exactly what the solvers do.

use std::fmt::Display;

/// All that an editor or a shell puts around digits, whatever the encoding.
const BLANKS: &[u8] = b" \t\r\n\x1a\0\xfe\xff\xef\xbb\xbf\xa0\xc2\xe2\x80\x87\xaf\x07\x2f";

/// What is left of an input.
pub(crate) struct Reader<'a>(pub(crate) &'a [u8]);

impl Reader<'_> {
    pub(crate) fn size(&mut self, max_size: usize) -> Result<usize, String> {
        let mut runs = self.0.split(|byte| !BLANKS.contains(byte));
        if runs.any(|blanks| blanks.len() > 16 << 20) {
            return Err("expected a digit or the end, found over 16 MiB of blanks".into());
        }
        let start = self.0.iter().position(|byte| !BLANKS.contains(byte));
        let text = &self.0[start.ok_or("expected N, found an empty input")?..];
        // UTF-16 puts zero bytes inside N.
        let in_word = |byte: &&u8| **byte == 0 || !BLANKS.contains(byte);
        let (word, rest) = text.split_at(text.iter().take_while(in_word).count());
        self.0 = rest;
        let word = String::from_utf8_lossy(word).replace('\0', "");
        match word.parse() {
            Ok(size) if (1..=max_size).contains(&size) && !word.starts_with('+') => Ok(size),
            _ => {
                let shown = format!("{word:.20}");
                Err(format!("expected N from 1 to {max_size}, found {shown:?}"))
            }
        }
    }

    pub(crate) fn bit(&mut self, place: impl Display) -> Result<bool, String> {
        let found = self.expect(&[Some('0'), Some('1')], format_args!("0 or 1 at {place}"))?;
        Ok(found == Some('1'))
    }

    pub(crate) fn exactly(&mut self, symbol: char, place: impl Display) -> Result<(), String> {
        self.expect(&[Some(symbol)], format_args!("{symbol} at {place}"))?;
        Ok(())
    }

    pub(crate) fn end(&mut self, place: impl Display) -> Result<(), String> {
        self.expect(&[None], format_args!("the end of the input after {place}"))?;
        Ok(())
    }

    fn expect(
        &mut self,
        allowed: &[Option<char>],
        wanted: impl Display,
    ) -> Result<Option<char>, String> {
        let mut bytes = self.0.iter();
        let found =
            bytes.find(|&&byte| allowed.contains(&Some(byte.into())) || !BLANKS.contains(&byte));
        self.0 = bytes.as_slice();
        let found = match found.map(|&byte| char::from(byte)) {
            found if allowed.contains(&found) => return Ok(found),
            Some(found) if found.is_ascii() => format!("{found:?}"),
            Some(found) => format!("byte {:#x}", found as u8),
            None => "the end of the input".into(),
        };
        Err(format!("expected {wanted}, found {found}"))
    }
}
