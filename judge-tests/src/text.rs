//! Bytes that a person saved or a program printed.

use std::fmt::Debug;
use std::io::{self, BufRead, Read, Seek, SeekFrom, Write};

/// The byte-order mark of UTF-8.
pub(crate) const MARK: &[u8] = "\u{feff}".as_bytes();
pub(crate) const FEW: usize = 5;
/// Large enough for few system calls, and small enough to stay in the cache.
pub(crate) const BLOCK_BYTES: usize = 128 << 10;
/// DOS ended a text with it.
const CTRL_Z: u8 = 0x1a;

pub(crate) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(MARK).unwrap_or(bytes)
}

pub(crate) fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

pub(crate) fn has_word(bytes: &[u8]) -> bool {
    !bytes.trim_ascii().is_empty()
}

pub(crate) fn lacks_last_line_end(bytes: &[u8]) -> bool {
    !bytes.is_empty() && !bytes.ends_with(b"\n") && !is_utf16(bytes)
}

/// It holds a block at a time.
pub(crate) fn is_utf8(mut reader: impl Read) -> io::Result<bool> {
    let mut block = Vec::new();
    let mut read = |block: &mut _| (&mut reader).take(BLOCK_BYTES as u64).read_to_end(block);
    while read(&mut block)? > 0 {
        match std::str::from_utf8(&block) {
            Ok(_) => block.clear(),
            // The block ends inside a character.
            Err(error) if error.error_len().is_none() => {
                block.drain(..error.valid_up_to());
            }
            Err(_) => return Ok(false),
        }
    }
    Ok(block.is_empty())
}

/// Copies a file without its byte-order mark, a final Ctrl-Z, and every CR next to an LF. If it has no
/// LF, each CR becomes one. UTF-16 is copied as it is. Gives the number of bytes written.
pub(crate) fn copy_tidied(
    mut file: impl BufRead + Seek,
    writer: &mut impl Write,
) -> io::Result<u64> {
    let start = file.fill_buf()?;
    if start.is_empty() || is_utf16(start) {
        return io::copy(&mut file, writer);
    }
    let first = (start.len() - without_mark(start).len()) as u64;
    let lone_cr = if has_lf(&mut file)? { b"\r" } else { b"\n" };
    let mut end = file.seek(SeekFrom::End(-1))?;
    if file.fill_buf()? != [CTRL_Z] {
        end += 1;
    }
    file.seek(SeekFrom::Start(first))?;

    let mut text = file.take(end - first);
    let (mut written, mut waiting_crs, mut follows_lf) = (0, 0, false);
    loop {
        let mut block = text.fill_buf()?;
        if block.starts_with(b"\r") {
            text.consume(1);
            waiting_crs += 1;
            continue;
        }
        if !follows_lf && !block.starts_with(b"\n") {
            for _ in 0..waiting_crs {
                writer.write_all(lone_cr)?;
            }
            written += waiting_crs;
        }
        if block.is_empty() {
            return Ok(written);
        }
        // Nearly every block has no CR, and `contains` sees that far faster than `position`.
        if block.contains(&b'\r') {
            block = &block[..block.iter().take_while(|&&byte| byte != b'\r').count()];
        }
        writer.write_all(block)?;
        (waiting_crs, follows_lf) = (0, block.ends_with(b"\n"));
        let length = block.len();
        text.consume(length);
        written += length as u64;
    }
}

/// What a file with these bytes would give.
pub(crate) fn tidied(bytes: &[u8]) -> Vec<u8> {
    let mut copy = Vec::with_capacity(bytes.len());
    copy_tidied(io::Cursor::new(bytes), &mut copy).expect("both are in memory");
    copy
}

fn has_lf(reader: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let block = reader.fill_buf()?;
        let length = block.len();
        if length == 0 || block.contains(&b'\n') {
            return Ok(length > 0);
        }
        reader.consume(length);
    }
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

pub(crate) fn first_few_paths(paths: impl IntoIterator<Item = impl Debug>) -> String {
    first_few(paths.into_iter().map(|path| format!("{path:?}")).collect())
}

pub(crate) fn single_spaced(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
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
    fn a_file_is_tidied_wherever_a_block_ends() {
        for [text, expected] in [
            ["\u{feff}\r\na\r\rb\r\r\n\r\rc\r", "\na\r\rb\nc\r"],
            ["\ra\r\rb\x1a\r\x1a", "\na\n\nb\x1a\n"],
            ["\ra\rb\rc\n\r\x1a", "\ra\rb\rc\n"],
            ["\u{feff}\x1a", ""],
        ] {
            for block in MARK.len()..=text.len() {
                let file = io::BufReader::with_capacity(block, io::Cursor::new(text));
                let mut copy = Vec::new();
                let written = copy_tidied(file, &mut copy).unwrap();
                assert_eq!(copy, expected.as_bytes(), "{text:?} in blocks of {block}");
                assert_eq!(written, copy.len() as u64);
            }
        }
    }

    #[test]
    fn what_is_invisible_is_spelt_out() {
        assert_eq!(printable("ação \"a\\b\""), "ação \"a\\b\"");
        assert_eq!(printable("\x1b[2J\n\u{a0}"), r"\u{1b}[2J\n\u{a0}");
        assert_eq!(printable(b"a\xff"), r"a\xff");
    }
}
