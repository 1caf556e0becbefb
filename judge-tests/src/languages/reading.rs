//! What the messages of several languages have in common.

/// A quoted line of code may hold anything, but is indented, as are the lines of a stack trace.
pub(crate) fn own_lines(printed: &str) -> impl DoubleEndedIterator<Item = &str> {
    let lines = printed.lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with([' ', '\t']))
}

/// The number that follows the first `sign` in the text.
pub(crate) fn number_after(sign: &str, text: &str) -> Option<u32> {
    let (_, after) = text.split_once(sign)?;
    let digits: String = after.chars().take_while(char::is_ascii_digit).collect();
    digits.parse().ok()
}

/// What follows each place where the word stands by itself.
pub(crate) fn after_word<'a>(word: &'a str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let is_letter = |found: char| found.is_alphanumeric() || found == '_';
    text.match_indices(word).filter_map(move |(at, _)| {
        let (before, after) = (&text[..at], &text[at + word.len()..]);
        (!before.ends_with(is_letter) && !after.starts_with(is_letter)).then_some(after)
    })
}

/// The first of the signs that the machine has printed. One that the code spells out shows nothing,
/// since a compiler may quote it and the program may print it.
pub(crate) fn machines_sign<'a>(signs: &[&'a str], printed: &str, code: &[u8]) -> Option<&'a str> {
    let is_spelt_out = |sign: &str| String::from_utf8_lossy(code).contains(sign);
    let is_machines = |sign: &&str| printed.contains(sign) && !is_spelt_out(sign);
    signs.iter().copied().find(is_machines)
}

pub(crate) fn on_line(number: Option<u32>, error: &str) -> String {
    match number {
        Some(number) => format!("line {number}: {error}"),
        None => error.into(),
    }
}

/// An error above a stack trace.
pub(crate) struct Traced<'a> {
    pub error: &'a str,
    /// The innermost first.
    pub frames: Vec<&'a str>,
}

/// The last one, where each frame is a line that starts with `frame_start`.
pub(crate) fn last_traced<'a>(errors: &'a str, frame_start: &str) -> Option<Traced<'a>> {
    let lines: Vec<&str> = errors.lines().collect();
    let is_frame = |line: &&str| line.starts_with(frame_start);
    let last_frame = lines.iter().rposition(is_frame)?;
    let above = lines[..last_frame]
        .iter()
        .rposition(|line| !is_frame(line))?;
    // A message may have several lines.
    let error = lines[..=above].iter().rfind(|line| names_an_error(line));
    Some(Traced {
        error: error.unwrap_or(&lines[above]),
        frames: lines[above + 1..=last_frame].to_vec(),
    })
}

fn names_an_error(line: &str) -> bool {
    !line.starts_with([' ', '\t']) && (line.contains("Error") || line.contains("Exception"))
}

/// Standard error, less what comes of a harmless `system("cls")` or `system("clear")`.
pub(crate) fn without_shells_complaints(errors: &[u8]) -> String {
    let mut own = String::new();
    for line in String::from_utf8_lossy(errors).split_inclusive('\n') {
        let is_shells = line.starts_with("sh: ") || line.starts_with("/bin/sh: ");
        let is_missing = line.contains("not found") || line.contains("No such file");
        if !(is_shells && is_missing || line.starts_with("TERM environment variable not set")) {
            own += line;
        }
    }
    own
}

/// For a report in no known form.
pub(crate) fn last_words(errors: &str) -> Option<&str> {
    let error = own_lines(errors).rfind(|line| names_an_error(line));
    error.or(own_lines(errors).next_back())
}
