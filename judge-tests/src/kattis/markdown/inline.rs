//! Splits the text of a block into the parts that an export treats apart.

use super::ends::Ends;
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
    let ends = Ends::of(text);
    let mut parts = Vec::new();
    let (mut text_start, mut at) = (0, 0);
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at..];
        let mut found = in_any_text(rest, is_html, &ends);
        if found.is_none() && !is_html {
            found = in_markdown(rest, definitions, &ends);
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
fn in_any_text<'a>(rest: &'a str, is_html: bool, ends: &Ends<'a>) -> Option<Part<'a>> {
    if rest.starts_with(COMMENT_START) {
        return match ends.comment_length(rest) {
            Some(length) => first(rest, length, Kind::Comment),
            // In Markdown it is then only text, while a browser hides all that follows.
            None if is_html => first(rest, rest.len(), Kind::UnclosedComment),
            None => first(rest, COMMENT_START.len(), Kind::UnclosedComment),
        };
    }
    if rest.starts_with('$') {
        let length = ends
            .formula_length(rest)
            .filter(|&it| !rest[..it].contains(COMMENT_START))?;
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
        _ => script(rest, &tag, ends).or(first(rest, tag.length, Kind::Tag(tag))),
    }
}

/// `rest` starts with the tag.
fn script<'a>(rest: &'a str, opening: &Tag, ends: &Ends) -> Option<Part<'a>> {
    let sign = match &*opening.name {
        "sup" if !opening.is_closing => '^',
        "sub" if !opening.is_closing => '_',
        _ => return None,
    };
    let closer = ends.closer(rest)?;
    let text = rest.get(opening.length..closer.start)?;
    first(rest, closer.end, Kind::Script { sign, text })
}

/// What `rest` starts with, of the things that only Markdown has.
fn in_markdown<'a>(
    rest: &'a str,
    definitions: &Definitions<'a>,
    ends: &Ends<'a>,
) -> Option<Part<'a>> {
    match rest.as_bytes() {
        [b'\\', b'\n', ..] => first(rest, 2, Kind::Break),
        [b' ', b' ', b'\n', ..] => first(rest, 3, Kind::Break),
        [b'\\', sign, ..] if sign.is_ascii_punctuation() => {
            first(rest, 2, Kind::Character(char::from(*sign)))
        }
        [b'*' | b'_' | b'~', ..] => first(rest, 1, Kind::Mark),
        [b'`', ..] => match ends.code_length(rest) {
            Some(length) => first(rest, length, Kind::Code),
            None => first(
                rest,
                rest.len() - rest.trim_start_matches('`').len(),
                Kind::Text,
            ),
        },
        [b'!', b'[', ..] => picture(rest, definitions, ends),
        [b'[', b'^', ..] => {
            let label = ends.enclosed(rest, '[')?;
            let blocks = definitions.footnote(&inside(label)[1..])?;
            first(rest, label.len(), Kind::Footnote(blocks))
        }
        [b'[', ..] => {
            let Target {
                text,
                address,
                length,
            } = target(rest, link_address, definitions, ends)?;
            first(rest, length, Kind::Link { text, address })
        }
        [b'<', ..] => {
            let (address, after) = rest[1..].split_at(rest[1..].find([' ', '\n', '<', '>'])?);
            let is_on_the_net = address.contains("://") || address.contains('@');
            if !is_on_the_net || !after.starts_with('>') {
                return None;
            }
            first(rest, address.len() + 2, Kind::Address)
        }
        _ => None,
    }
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
    ends: &Ends<'a>,
) -> Option<Target<'a>> {
    let text = inside(ends.enclosed(rest, '[')?);
    let (start, after) = rest.split_at(text.len() + 2);
    if let Some(round) = ends.enclosed(after, '(') {
        if let Some(address) = read_address(inside(round)) {
            return Some(Target {
                text,
                address,
                length: start.len() + round.len(),
            });
        }
    }
    let square = ends.enclosed(after, '[').unwrap_or_default();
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

fn picture<'a>(rest: &'a str, definitions: &Definitions<'a>, ends: &Ends<'a>) -> Option<Part<'a>> {
    let target = target(&rest[1..], |it| Some(address(it)), definitions, ends)?;
    let length = 1 + target.length;
    let braces = ends.enclosed(&rest[length..], '{');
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
    if let Some((address, _)) = target.strip_prefix('<').and_then(|it| it.split_once('>')) {
        return address;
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
