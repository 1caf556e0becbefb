//! Bytes that a person saved or a program printed.

/// The byte-order mark of UTF-8.
pub const MARK: &[u8] = "\u{feff}".as_bytes();

pub fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(MARK).unwrap_or(bytes)
}

pub fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// One line for a terminal, with whatever is invisible or would steer it spelt out.
pub fn printable(bytes: impl AsRef<[u8]>) -> String {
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
