//! Compares outputs as judges do.

/// Extra blanks, CR and blank lines at the end do not count. Line breaks do.
pub fn same_words(expected: &[u8], actual: &[u8]) -> bool {
    words_by_line(expected) == words_by_line(actual)
}

pub fn words_by_line(text: &[u8]) -> Vec<Vec<&[u8]>> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    let words = lines.map(|line| line.split(u8::is_ascii_whitespace));
    words
        .map(|line| line.filter(|word| !word.is_empty()).collect())
        .collect()
}
