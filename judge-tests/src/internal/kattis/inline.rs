//! Splits a paragraph of Markdown into the parts that an export treats apart, as pandoc reads them.

use std::collections::HashMap;

pub enum Part<'a> {
    Text(&'a str),
    /// An escaped sign, a link's address or a comment.
    Verbatim(&'a str),
    /// With its backticks.
    Code(&'a str),
    /// With its dollar signs.
    Formula(&'a str),
    Picture(Picture<'a>),
}

pub struct Picture<'a> {
    pub alternative: &'a str,
    pub link: &'a str,
    /// Pandoc's, such as `{width=50%}`.
    pub attributes: &'a str,
}

/// The addresses that lines such as `[ring]: ring.png` define, by their labels in lower case.
pub type References<'a> = HashMap<String, &'a str>;

pub fn references<'a>(lines: impl Iterator<Item = &'a str>) -> References<'a> {
    let mut references = References::new();
    for line in lines {
        let definition = line.trim_start().strip_prefix('[');
        if let Some((label, target)) = definition.and_then(|it| it.split_once("]:")) {
            references.insert(label.to_lowercase(), address(target));
        }
    }
    references
}

pub fn parts<'a>(paragraph: &'a str, references: &References<'a>) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    let (mut text_start, mut at) = (0, 0);
    while let Some(next) = paragraph[at..].chars().next() {
        match special(&paragraph[at..], references) {
            Some(found) => {
                parts.extend([Part::Text(&paragraph[text_start..at]), found.part]);
                at += found.length;
                text_start = at;
            }
            None => at += next.len_utf8(),
        }
    }
    parts.push(Part::Text(&paragraph[text_start..]));
    parts
}

struct Found<'a> {
    part: Part<'a>,
    length: usize,
}

/// What `rest` starts with, unless that is text.
fn special<'a>(rest: &'a str, references: &References<'a>) -> Option<Found<'a>> {
    let first = |length: usize, kind: fn(&'a str) -> Part<'a>| {
        let part = kind(&rest[..length]);
        Some(Found { part, length })
    };
    match rest.as_bytes() {
        [b'\\', sign, ..] if sign.is_ascii_punctuation() => first(2, Part::Verbatim),
        [b'`', ..] => first(code_length(rest)?, Part::Code),
        [b'$', ..] => first(formula_length(rest)?, Part::Formula),
        [b']', b'(', ..] => first(1 + enclosed(&rest[1..], "()")?.len(), Part::Verbatim),
        [b'!', b'[', ..] => picture(rest, references),
        _ if rest.starts_with("<!--") => first(rest.find("-->")? + 3, Part::Verbatim),
        _ if rest.starts_with("<http") => first(rest.find('>')? + 1, Part::Verbatim),
        _ if rest.get(..4)?.eq_ignore_ascii_case("<img") => html_picture(rest),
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
pub fn enclosed<'a>(rest: &'a str, brackets: &str) -> Option<&'a str> {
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

/// `![text](link)`, `![text][label]`, `![label][]` or `![label]`.
fn picture<'a>(rest: &'a str, references: &References<'a>) -> Option<Found<'a>> {
    let alternative = inside(enclosed(&rest[1..], "[]")?);
    let mut length = "![]".len() + alternative.len();
    let link = if let Some(target) = enclosed(&rest[length..], "()") {
        length += target.len();
        address(inside(target))
    } else {
        let brackets = enclosed(&rest[length..], "[]").unwrap_or_default();
        length += brackets.len();
        let label = if brackets.len() > 2 {
            inside(brackets)
        } else {
            alternative
        };
        references.get(&label.to_lowercase())?
    };
    let attributes = enclosed(&rest[length..], "{}").unwrap_or_default();
    Some(Found {
        part: Part::Picture(Picture {
            alternative,
            link,
            attributes,
        }),
        length: length + attributes.len(),
    })
}

/// Without the title that may follow it, and without the `<>` that may be around it.
fn address(target: &str) -> &str {
    let target = target.trim();
    if let Some(address) = enclosed(target, "<>") {
        return inside(address);
    }
    let title = target.find(" \"").or(target.find(" '"));
    target[..title.unwrap_or(target.len())].trim_end()
}

fn html_picture(rest: &str) -> Option<Found<'_>> {
    let mut picture = Picture {
        alternative: "",
        link: "",
        attributes: "",
    };
    let mut left = rest["<img".len()..].strip_prefix(char::is_whitespace)?;
    loop {
        let (names, after) = left.split_at(left.find(['=', '>'])?);
        if let Some(after) = after.strip_prefix('>') {
            let length = rest.len() - after.len();
            return Some(Found {
                part: Part::Picture(picture),
                length,
            });
        }
        let after = after[1..].trim_start();
        let value;
        (value, left) = match after.chars().next()? {
            quote @ ('"' | '\'') => after[1..].split_once(quote)?,
            _ => after.split_at(after.find([' ', '\n', '>'])?),
        };
        match &*names.split_whitespace().last()?.to_ascii_lowercase() {
            "src" => picture.link = value,
            "alt" => picture.alternative = value,
            _ => {}
        }
    }
}
