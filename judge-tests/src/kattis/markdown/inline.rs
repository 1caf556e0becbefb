//! Splits the text of a block into the parts that an export treats apart.

use super::html::{self, COMMENT_START, Tag};
use super::{Block, Definitions, emphasis};

/// The sources of a text's parts add up to that text.
pub(crate) struct Part<'a> {
    pub source: &'a str,
    pub kind: Kind<'a>,
}

pub(crate) enum Kind<'a> {
    Text,
    /// One that was escaped, or written as an entity.
    Character(char),
    UnknownEntity,
    /// One sign of those that open or close an emphasis, or strike text out.
    Mark,
    Break,
    /// With its backticks.
    Code,
    /// With its dollar signs.
    Formula,
    Link {
        text: &'a str,
        address: &'a str,
    },
    /// One that stands between `<` and `>`.
    Address,
    Picture(Picture<'a>),
    Footnote(&'a [Block]),
    /// `<sup>` with the sign `^`, or `<sub>` with `_`.
    Script {
        sign: char,
        text: &'a str,
    },
    Comment,
    UnclosedComment,
    Tag(Tag<'a>),
}

pub(crate) struct Picture<'a> {
    pub alternative: &'a str,
    pub link: &'a str,
    /// Pandoc's, such as `{width=50%}`.
    pub attributes: &'a str,
}

impl Part<'_> {
    pub(crate) fn block_tag(&self) -> Option<&Tag<'_>> {
        match &self.kind {
            Kind::Tag(tag) if html::is_block(&tag.name) => Some(tag),
            _ => None,
        }
    }
}

pub(crate) fn parts<'a>(
    text: &'a str,
    is_html: bool,
    definitions: &Definitions<'a>,
) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    let (mut text_start, mut at) = (0, 0);
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at..];
        let mut found = in_any_text(rest, is_html);
        if found.is_none() && !is_html {
            found = in_markdown(rest, definitions);
        }
        match found {
            Some(found) => {
                parts.extend(first(&text[text_start..], at - text_start, Kind::Text));
                at += found.source.len();
                text_start = at;
                parts.push(found);
            }
            None => at += next.len_utf8(),
        }
    }
    parts.extend(first(&text[text_start..], at - text_start, Kind::Text));
    emphasis::demote_unpaired(&mut parts);
    parts
}

fn first<'a>(rest: &'a str, length: usize, kind: Kind<'a>) -> Option<Part<'a>> {
    (length > 0).then(|| Part {
        source: &rest[..length],
        kind,
    })
}

/// What `rest` starts with, of the things that HTML has too.
fn in_any_text(rest: &str, is_html: bool) -> Option<Part<'_>> {
    if rest.starts_with(COMMENT_START) {
        return match html::comment_length(rest) {
            Some(length) => first(rest, length, Kind::Comment),
            // In Markdown it is then only text, while a browser hides all that follows.
            None if is_html => first(rest, rest.len(), Kind::UnclosedComment),
            None => first(rest, COMMENT_START.len(), Kind::UnclosedComment),
        };
    }
    if rest.starts_with('$') {
        let length = formula_length(rest).filter(|&it| !rest[..it].contains(COMMENT_START))?;
        return first(rest, length, Kind::Formula);
    }
    if let Some(entity) = html::entity_at(rest) {
        let kind = html::decoded(entity).map_or(Kind::UnknownEntity, Kind::Character);
        return first(rest, entity.len(), kind);
    }
    let tag = html::tag(rest)?;
    match &*tag.name {
        "br" => first(rest, tag.length, Kind::Break),
        "img" if !tag.is_closing => {
            let picture = Picture {
                alternative: tag.attribute("alt"),
                link: tag.attribute("src"),
                attributes: "",
            };
            first(rest, tag.length, Kind::Picture(picture))
        }
        _ => script(rest, &tag).or(first(rest, tag.length, Kind::Tag(tag))),
    }
}

/// `rest` starts with the tag.
fn script<'a>(rest: &'a str, opening: &Tag) -> Option<Part<'a>> {
    let sign = match &*opening.name {
        "sup" if !opening.is_closing => '^',
        "sub" if !opening.is_closing => '_',
        _ => return None,
    };
    let mut depth = 0;
    for (at, _) in rest.match_indices('<') {
        if let Some(tag) = html::tag(&rest[at..]).filter(|tag| tag.name == opening.name) {
            depth += if tag.is_closing { -1 } else { 1 };
            if depth == 0 {
                let text = rest.get(opening.length..at)?;
                return first(rest, at + tag.length, Kind::Script { sign, text });
            }
        }
    }
    None
}

/// What `rest` starts with, of the things that only Markdown has.
fn in_markdown<'a>(rest: &'a str, definitions: &Definitions<'a>) -> Option<Part<'a>> {
    match rest.as_bytes() {
        [b'\\', b'\n', ..] => first(rest, 2, Kind::Break),
        [b' ', b' ', b'\n', ..] => first(rest, 3, Kind::Break),
        [b'\\', sign, ..] if sign.is_ascii_punctuation() => {
            first(rest, 2, Kind::Character(char::from(*sign)))
        }
        [b'*' | b'_' | b'~', ..] => first(rest, 1, Kind::Mark),
        [b'`', ..] => match code_length(rest) {
            Some(length) => first(rest, length, Kind::Code),
            None => first(
                rest,
                rest.len() - rest.trim_start_matches('`').len(),
                Kind::Text,
            ),
        },
        [b'!', b'[', ..] => picture(rest, definitions),
        [b'[', b'^', ..] => {
            let label = enclosed(rest, "[]")?;
            let blocks = definitions.footnote(&inside(label)[1..])?;
            first(rest, label.len(), Kind::Footnote(blocks))
        }
        [b'[', ..] => {
            let Target {
                text,
                address,
                length,
            } = target(rest, link_address, definitions)?;
            first(rest, length, Kind::Link { text, address })
        }
        [b'<', ..] => {
            let address = inside(enclosed(rest, "<>")?);
            let is_on_the_net = address.contains("://") || address.contains('@');
            if !is_on_the_net || address.contains([' ', '\n', '<']) {
                return None;
            }
            first(rest, address.len() + 2, Kind::Address)
        }
        _ => None,
    }
}

/// Code ends at the next run of as many backticks.
fn code_length(rest: &str) -> Option<usize> {
    let mut runs = rest.as_bytes().chunk_by(|left, right| left == right);
    let opening = runs.next()?;
    let mut length = opening.len();
    for run in runs {
        length += run.len();
        if run == opening {
            return Some(length);
        }
    }
    None
}

/// Pandoc's rule: no blank follows the opening `$`. The next `$` must close the formula, so no
/// blank comes before it and no digit after it. Between two `$$` any text will do.
fn formula_length(rest: &str) -> Option<usize> {
    if let Some(display) = rest.strip_prefix("$$") {
        let length = display.find("$$")?;
        return (length > 0).then_some(length + 4);
    }
    let bytes = rest.as_bytes();
    let mut at = 1;
    while *bytes.get(at)? != b'$' {
        if bytes[at..].starts_with(br"\text{") {
            at += r"\text".len();
            at += enclosed(&rest[at..], "{}")?.len();
        } else {
            at += if bytes[at] == b'\\' { 2 } else { 1 };
        }
    }
    let has_blank_end = bytes[1].is_ascii_whitespace() || bytes[at - 1].is_ascii_whitespace();
    let digit_follows = bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
    (!has_blank_end && !digit_follows).then_some(at + 1)
}

/// The start of `rest` up to the bracket that closes its first one, if it starts with one.
pub(crate) fn enclosed<'a>(rest: &'a str, brackets: &str) -> Option<&'a str> {
    let (open, close) = brackets.split_at(1);
    let mut depth = 0;
    let mut signs = rest.strip_prefix(open)?.char_indices();
    while let Some((at, sign)) = signs.next() {
        if sign == '\\' {
            signs.next();
        } else if open.contains(sign) {
            depth += 1;
        } else if close.contains(sign) {
            if depth == 0 {
                return Some(&rest[..at + 2]);
            }
            depth -= 1;
        }
    }
    None
}

fn inside(enclosed: &str) -> &str {
    &enclosed[1..enclosed.len() - 1]
}

struct Target<'a> {
    text: &'a str,
    address: &'a str,
    length: usize,
}

/// `[text](address)`, `[text][label]`, `[label][]` or `[label]`.
fn target<'a>(
    rest: &'a str,
    read_address: fn(&str) -> Option<&str>,
    definitions: &Definitions<'a>,
) -> Option<Target<'a>> {
    let text = inside(enclosed(rest, "[]")?);
    let (start, after) = rest.split_at(text.len() + 2);
    if let Some(round) = enclosed(after, "()") {
        if let Some(address) = read_address(inside(round)) {
            return Some(Target {
                text,
                address,
                length: start.len() + round.len(),
            });
        }
    }
    let square = enclosed(after, "[]").unwrap_or_default();
    let label = if square.len() > 2 {
        inside(square)
    } else {
        text
    };
    Some(Target {
        text,
        address: definitions.link(label)?,
        length: start.len() + square.len(),
    })
}

fn picture<'a>(rest: &'a str, definitions: &Definitions<'a>) -> Option<Part<'a>> {
    let target = target(&rest[1..], |it| Some(address(it)), definitions)?;
    let length = 1 + target.length;
    let braces = enclosed(&rest[length..], "{}");
    let picture = Picture {
        alternative: target.text,
        link: target.address,
        attributes: braces.filter(|it| it.contains('=')).unwrap_or_default(),
    };
    first(
        rest,
        length + picture.attributes.len(),
        Kind::Picture(picture),
    )
}

/// Without the title that may follow it, and without the `<>` that may be around it.
fn address(target: &str) -> &str {
    let target = target.trim();
    if let Some(address) = enclosed(target, "<>") {
        return inside(address);
    }
    for [open, close] in [[" \"", "\""], [" '", "'"], [" (", ")"]] {
        match target.split_once(open) {
            Some((address, title)) if title.ends_with(close) => return address.trim_end(),
            _ => {}
        }
    }
    target
}

/// Unlike a picture's, it may hold no blank, so `a[i](j + 1)` is no link.
pub(crate) fn link_address(target: &str) -> Option<&str> {
    let address = address(target);
    let is_one = target.trim().starts_with('<') || !address.contains([' ', '\n']);
    (is_one && !address.starts_with("!--")).then_some(address)
}
