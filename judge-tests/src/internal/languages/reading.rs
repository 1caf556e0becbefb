//! What the messages of several languages have in common.

/// A quoted line of code may hold anything, but is indented, as are the lines of a stack trace.
pub fn own_lines(printed: &str) -> impl DoubleEndedIterator<Item = &str> {
    let lines = printed.lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with([' ', '\t']))
}

/// As in `SyntaxError: invalid syntax`.
pub fn starts_with_an_errors_name(line: &str) -> bool {
    let start = line.split_once("Error: ");
    start.is_some_and(|(start, _)| start.chars().all(char::is_alphabetic))
}

/// The number that follows the first `sign` in the text.
pub fn number_after(sign: &str, text: &str) -> Option<u32> {
    let (_, after) = text.split_once(sign)?;
    let digits: String = after.chars().take_while(char::is_ascii_digit).collect();
    digits.parse().ok()
}

pub fn on_line(number: Option<u32>, error: &str) -> String {
    match number {
        Some(number) => format!("line {number}: {error}"),
        None => error.into(),
    }
}

pub fn last_error_or_line(errors: &str) -> Option<String> {
    let is_error = |line: &&str| line.contains("Error") || line.contains("Exception");
    let error = own_lines(errors).rfind(is_error);
    error.or(own_lines(errors).next_back()).map(String::from)
}
