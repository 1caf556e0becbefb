//! A text of any size, cut to fit a screen. It keeps both its ends, and so does each of its lines,
//! since a stack trace may name its cause at either.

use crate::text::printable;

const MOST_BYTES_OF_A_CHARACTER: usize = 4;

/// How much of a text is shown.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub lines: usize,
    pub columns: usize,
}

pub(crate) fn titled(title: &str, bytes: &[u8], window: Window) -> String {
    match bytes {
        [] => format!("{title}: (empty)\n"),
        _ => format!("{title}:\n{}", fitted(bytes, window, "  ")),
    }
}

pub(crate) fn fitted(bytes: &[u8], window: Window, indent: &str) -> String {
    let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
    let is_line_end = |byte: &u8| *byte == b'\n';
    // One line too many takes no more room than saying that it is left out.
    let most = window.lines + 1;
    let mut lines: Vec<&[u8]> = bytes.split(is_line_end).take(most + 1).collect();
    if lines.len() > most {
        lines.truncate(window.lines / 2);
        lines.push(b"... more lines ...");
        let last: Vec<&[u8]> = bytes.rsplit(is_line_end).take(window.lines / 2).collect();
        lines.extend(last.iter().rev());
    }
    let mut text = String::new();
    for line in lines {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        text += &format!("{indent}{}\n", fitted_line(line, window.columns));
    }
    text
}

pub(crate) fn fitted_line(line: &[u8], columns: usize) -> String {
    // Only the ends of a long line are spelt out, each with more than can be shown.
    let end = columns * MOST_BYTES_OF_A_CHARACTER;
    let spelt = if line.len() > 2 * end {
        printable(&line[..end]) + &printable(&line[line.len() - end..])
    } else {
        printable(line)
    };
    let mut shown: Vec<char> = spelt.chars().collect();
    if shown.len() > columns {
        shown.splice(columns / 2..shown.len() - columns / 2, "...".chars());
    }
    String::from_iter(shown)
}
