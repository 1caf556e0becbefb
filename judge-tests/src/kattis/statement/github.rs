//! What GitHub alone draws. A statement keeps the plain signs, and gets a warning.

use crate::kattis::markdown::{Block, Prose};

const ALERTS: [&str; 5] = [
    "[!NOTE]",
    "[!TIP]",
    "[!IMPORTANT]",
    "[!WARNING]",
    "[!CAUTION]",
];
const CHECKBOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];
/// Any other name has a letter.
const NUMERIC_EMOJI: [&str; 4] = ["+1", "-1", "100", "1234"];

pub(super) struct Drawn<'a> {
    pub line: usize,
    pub signs: &'a str,
    /// What GitHub makes of them.
    pub kind: &'static str,
}

pub(super) fn alert(quotation: &[Block]) -> Option<Drawn<'_>> {
    let prose = first_paragraph(quotation)?;
    let signs = prose.text.lines().next()?.trim_end();
    let is_alert = ALERTS.iter().any(|it| it.eq_ignore_ascii_case(signs));
    is_alert.then_some(Drawn {
        line: prose.line,
        signs,
        kind: "an alert",
    })
}

pub(super) fn task(item: &[Block]) -> Option<Drawn<'_>> {
    let prose = first_paragraph(item)?;
    let (signs, rest) = prose.text.split_at_checked(CHECKBOXES[0].len())?;
    let is_task = CHECKBOXES.contains(&signs) && rest.starts_with([' ', '\n']);
    is_task.then_some(Drawn {
        line: prose.line,
        signs,
        kind: "a task's checkbox",
    })
}

fn first_paragraph(blocks: &[Block]) -> Option<&Prose> {
    match blocks.first()? {
        Block::Paragraph(prose) if !prose.is_html => Some(prose),
        _ => None,
    }
}

/// What has the form of an emoji's name, at this place of a text. A colon inside a word, as in
/// `10:30:15` or `std::set::end`, starts none.
pub(super) fn emoji(text: &str, at: usize, line: usize) -> Option<Drawn<'_>> {
    let (before, rest) = text.split_at(at);
    let start = rest.strip_prefix(':')?;
    if before.ends_with(|it: char| it.is_alphanumeric() || it == ':') {
        return None;
    }
    let after =
        start.trim_start_matches(|it| matches!(it, 'a'..='z' | '0'..='9' | '_' | '+' | '-'));
    let name = &start[..start.len() - after.len()];
    let is_name = name.contains(char::is_alphabetic) || NUMERIC_EMOJI.contains(&name);
    (is_name && after.starts_with(':')).then(|| Drawn {
        line,
        signs: &rest[..name.len() + 2],
        kind: "an emoji",
    })
}
