//! Bytes that a person saved or a program printed.

use std::io::{self, BufRead, Write};

/// The byte-order mark of UTF-8.
pub(crate) const MARK: &[u8] = "\u{feff}".as_bytes();
pub(crate) const FEW: usize = 5;

pub(crate) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(MARK).unwrap_or(bytes)
}

pub(crate) fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// Copies a text without its byte-order mark and with LF for CRLF, and gives the bytes written.
/// UTF-16 is copied as it is.
pub(crate) fn copy_tidied(mut reader: impl BufRead, writer: &mut impl Write) -> io::Result<u64> {
    let start = reader.fill_buf()?;
    if is_utf16(start) {
        return io::copy(&mut reader, writer);
    }
    if start.starts_with(MARK) {
        reader.consume(MARK.len());
    }
    let mut written = 0;
    loop {
        let block = reader.fill_buf()?;
        // Nearly every block has no CR, and `contains` sees that far faster than `position`.
        let length = if block.contains(&b'\r') {
            block.iter().take_while(|&&byte| byte != b'\r').count()
        } else {
            block.len()
        };
        if block.is_empty() {
            return Ok(written);
        } else if length > 0 {
            writer.write_all(&block[..length])?;
            reader.consume(length);
            written += length as u64;
        } else {
            reader.consume(1);
            if !reader.fill_buf()?.starts_with(b"\n") {
                writer.write_all(b"\r")?;
                written += 1;
            }
        }
    }
}

pub(crate) fn tidied(bytes: &[u8]) -> Vec<u8> {
    let mut tidied = Vec::new();
    copy_tidied(bytes, &mut tidied).expect("memory is read and written without fail");
    tidied
}

/// A list of the first few names, and then a count of the others.
pub(crate) fn first_few(mut names: Vec<String>) -> String {
    if names.len() > FEW {
        let more = names.len() - FEW;
        names.truncate(FEW);
        names.push(format!("and {more} more"));
    }
    names.join(", ")
}

/// One line for a terminal, with whatever is invisible or would steer it spelt out.
pub(crate) fn printable(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for found in chunk.valid().chars() {
            match found {
                '\t' | '\\' | '\'' | '"' => text.push(found),
                _ => text.extend(found.escape_debug()),
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crlf_becomes_lf_wherever_a_block_ends() {
        let text = b"\xef\xbb\xbf\r\na\rb\r\r\n\xe7\r";
        for block in MARK.len()..=text.len() {
            let mut copy = Vec::new();
            let written = copy_tidied(io::BufReader::with_capacity(block, &text[..]), &mut copy);
            assert_eq!(copy, b"\na\rb\r\n\xe7\r", "blocks of {block}");
            assert_eq!(written.unwrap(), copy.len() as u64);
        }
    }

    #[test]
    fn what_is_invisible_is_spelt_out() {
        assert_eq!(printable("ação \"a\\b\""), "ação \"a\\b\"");
        assert_eq!(printable("\x1b[2J\n\u{a0}"), r"\u{1b}[2J\n\u{a0}");
        assert_eq!(printable(b"a\xff"), r"a\xff");
    }
}
