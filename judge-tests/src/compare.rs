//! Compares outputs as judges do.

/// Extra blanks, CR, blank lines at the end and a byte-order mark do not count. Line breaks do.
pub fn same_answer(expected: &[u8], actual: &[u8]) -> bool {
    words_by_line(expected) == words_by_line(actual)
}

fn words_by_line(text: &[u8]) -> Vec<Vec<&[u8]>> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    let words = lines.map(|line| line.split(u8::is_ascii_whitespace));
    words
        .map(|line| line.filter(|word| !word.is_empty()).collect())
        .collect()
}
