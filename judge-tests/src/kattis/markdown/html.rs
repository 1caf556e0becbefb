//! HTML's tags, comments and entities.

pub(crate) const COMMENT_START: &str = "<!--";
pub(super) const COMMENT_END: &str = "-->";
/// No real tag has more. Without a bound, each `<a` of a text could be read to its very end.
const MOST_ATTRIBUTES: usize = 32;

pub(crate) struct Tag<'a> {
    /// In lower case.
    pub name: String,
    pub is_closing: bool,
    pub length: usize,
    attributes: Vec<Attribute<'a>>,
}

struct Attribute<'a> {
    name: &'a str,
    value: &'a str,
}

impl<'a> Tag<'a> {
    /// It is empty if it is missing.
    pub(crate) fn attribute(&self, name: &str) -> &'a str {
        let found = self
            .attributes
            .iter()
            .find(|it| it.name.eq_ignore_ascii_case(name));
        found.map_or("", |it| it.value)
    }
}

pub(crate) fn heading_level(name: &str) -> Option<usize> {
    name.strip_prefix('h')?
        .parse()
        .ok()
        .filter(|it| (1..=6).contains(it))
}

/// The tags that are read as the bounds of blocks.
pub(crate) fn is_block(name: &str) -> bool {
    name == "div" || name == "p" || heading_level(name).is_some()
}

/// The name of the tag that `rest` seems to start.
pub(crate) fn name_at(rest: &str) -> Option<String> {
    let rest = rest.strip_prefix("</").or(rest.strip_prefix('<'))?;
    let after = rest.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '-');
    let name = &rest[..rest.len() - after.len()];
    let is_whole = after.is_empty() || after.starts_with([' ', '\n', '/', '>']);
    (is_whole && name.starts_with(char::is_alphabetic)).then(|| name.to_ascii_lowercase())
}

/// The tag that `rest` starts with.
pub(crate) fn tag(rest: &str) -> Option<Tag<'_>> {
    let name = name_at(rest)?;
    let is_closing = rest.starts_with("</");
    let mut left = &rest[1 + usize::from(is_closing) + name.len()..];
    let mut attributes = Vec::new();
    while attributes.len() <= MOST_ATTRIBUTES {
        left = left.trim_ascii_start();
        if let Some(after) = left.strip_prefix("/>").or(left.strip_prefix('>')) {
            let length = rest.len() - after.len();
            return Some(Tag {
                name,
                is_closing,
                length,
                attributes,
            });
        }
        let end = left.find(|it: char| !it.is_ascii_alphanumeric() && !"_:.-".contains(it))?;
        let (name, mut value) = (&left[..end], "");
        if !name.starts_with(char::is_alphabetic) {
            return None;
        }
        left = &left[end..];
        if let Some(after) = left.trim_ascii_start().strip_prefix('=') {
            let after = after.trim_ascii_start();
            (value, left) = match after.chars().next()? {
                quote @ ('"' | '\'') => after[1..].split_once(quote)?,
                _ => after.split_at(after.find([' ', '\n', '>'])?),
            };
        }
        attributes.push(Attribute { name, value });
    }
    None
}

/// The length of the comment that `rest` starts with, if it is closed.
pub(crate) fn comment_length(rest: &str) -> Option<usize> {
    // The two ends may share their dashes.
    Some(2 + rest[2..].find(COMMENT_END)? + COMMENT_END.len())
}

pub(crate) fn ends_in_comment(line: &str, starts_in_one: bool) -> bool {
    match line.rfind(COMMENT_START) {
        Some(at) => comment_length(&line[at..]).is_none(),
        None => starts_in_one && !line.contains(COMMENT_END),
    }
}

/// The entity that `rest` starts with, with its `&` and its `;`.
pub(crate) fn entity_at(rest: &str) -> Option<&str> {
    let name = rest.strip_prefix('&')?;
    let after = name.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '#');
    let length = name.len() - after.len();
    (length > 1 && after.starts_with(';')).then(|| &rest[..length + 2])
}

pub(crate) fn decoded(entity: &str) -> Option<char> {
    let name = &entity[1..entity.len() - 1];
    if let Some(number) = name.strip_prefix('#') {
        let code = match number.strip_prefix(['x', 'X']) {
            Some(digits) => u32::from_str_radix(digits, 16),
            None => number.parse(),
        };
        return char::from_u32(code.ok()?).filter(|it| !it.is_control());
    }
    Some(match name {
        "lt" => '<',
        "gt" => '>',
        "amp" => '&',
        "quot" => '"',
        "nbsp" => '\u{a0}',
        "le" | "leq" | "leqslant" => '≤',
        "ge" | "geq" | "geqslant" => '≥',
        "ne" => '≠',
        "asymp" | "approx" => '≈',
        "equiv" => '≡',
        "isin" | "in" => '∈',
        "sdot" => '⋅',
        "oplus" => '⊕',
        "sup1" => '¹',
        "sup2" => '²',
        "sup3" => '³',
        _ => return None,
    })
}
