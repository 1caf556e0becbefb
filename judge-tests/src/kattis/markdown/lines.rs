//! What one line starts, if it starts a block.

use super::{html, inline};

/// A line that is indented by this much starts nothing but code.
pub(crate) const CODE_INDENT: usize = 4;

#[derive(Clone)]
pub(crate) struct Line {
    pub number: usize,
    pub text: String,
}

/// Without front matter, and with spaces for tabs.
pub(crate) fn of(page: &str) -> Vec<Line> {
    let page = page.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = Vec::new();
    for (number, written) in (1..).zip(page.trim_start_matches('\u{feff}').lines()) {
        let mut text = String::new();
        for piece in written.split_inclusive('\t') {
            // Each piece starts at a tab stop.
            text += piece.trim_end_matches('\t');
            if let Some(before) = piece.strip_suffix('\t') {
                text += &" ".repeat(CODE_INDENT - before.chars().count() % CODE_INDENT);
            }
        }
        lines.push(Line { number, text });
    }
    lines.drain(..front_matter_length(&lines).unwrap_or(0));
    lines
}

/// Text between two rules is front matter only if it starts with a key.
fn front_matter_length(lines: &[Line]) -> Option<usize> {
    let (first, rest) = lines.split_first()?;
    let end = rest
        .iter()
        .position(|it| ["---", "..."].contains(&it.text.trim_end()))?;
    let mut settings = rest[..end].iter();
    let setting = settings.find(|it| !it.is_blank() && !it.text.starts_with('#'))?;
    let (key, _) = setting.text.split_once(':')?;
    (first.text.trim_end() == "---" && key.split(' ').count() <= 2).then_some(end + 2)
}

pub(crate) struct Heading<'a> {
    pub level: usize,
    pub words: &'a str,
}

pub(crate) struct Fence<'a> {
    pub signs: &'a str,
    pub language: &'a str,
}

/// What starts an item of a list.
pub(crate) struct Marker {
    pub number: Option<u32>,
    /// The bullet, or what follows the number.
    pub sign: char,
    /// Where the item's content starts.
    pub width: usize,
}

/// As in `[label]: rest`.
pub(crate) struct Definition<'a> {
    pub label: &'a str,
    pub rest: &'a str,
}

impl Line {
    pub(crate) fn with(&self, text: &str) -> Line {
        Line {
            number: self.number,
            text: text.into(),
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    pub(crate) fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start_matches(' ').len()
    }

    pub(crate) fn outdented(&self, width: usize) -> Line {
        self.with(&self.text[width.min(self.indent())..])
    }

    fn start(&self) -> Option<&str> {
        (self.indent() < CODE_INDENT).then(|| self.text.trim_start_matches(' '))
    }

    pub(crate) fn heading(&self) -> Option<Heading<'_>> {
        let start = self.start()?;
        let words = start.trim_start_matches('#');
        let level = start.len() - words.len();
        if !(1..=6).contains(&level) || !(words.is_empty() || words.starts_with(' ')) {
            return None;
        }
        // A heading may close with more signs, which stand apart from its words, unlike in C#.
        let unclosed = words.trim_end().trim_end_matches('#');
        let words = if unclosed.ends_with(' ') {
            unclosed
        } else {
            words
        };
        Some(Heading {
            level,
            words: words.trim(),
        })
    }

    /// The level of the heading that it makes of the text above.
    pub(crate) fn underline(&self) -> Option<usize> {
        let signs = self.start()?.trim_end();
        let consists_of = |sign: char| !signs.is_empty() && signs.chars().all(|it| it == sign);
        if consists_of('=') {
            Some(1)
        } else {
            consists_of('-').then_some(2)
        }
    }

    pub(crate) fn is_rule(&self) -> bool {
        let signs = self.start().unwrap_or_default().replace(' ', "");
        let consists_of = |sign: char| signs.chars().all(|it| it == sign);
        signs.len() >= 3 && ['-', '*', '_'].into_iter().any(consists_of)
    }

    pub(crate) fn fence(&self) -> Option<Fence<'_>> {
        let start = self.start()?;
        let sign = start.chars().next().filter(|it| "`~".contains(*it))?;
        let rest = start.trim_start_matches(sign);
        let signs = &start[..start.len() - rest.len()];
        let is_inline_code = sign == '`' && rest.contains('`');
        (signs.len() >= 3 && !is_inline_code).then_some(Fence {
            signs,
            language: rest.trim(),
        })
    }

    pub(crate) fn quoted(&self) -> Option<Line> {
        let rest = self.start()?.strip_prefix('>')?;
        Some(self.with(rest).outdented(1))
    }

    pub(crate) fn marker(&self) -> Option<Marker> {
        let start = self.start()?;
        let after_digits = start.trim_start_matches(|it: char| it.is_ascii_digit());
        let digits = &start[..start.len() - after_digits.len()];
        let sign = after_digits.chars().next()?;
        let signs = if digits.is_empty() { "-*+" } else { ".)" };
        if !signs.contains(sign) || digits.len() > 9 || self.is_rule() {
            return None;
        }
        let content = self.with(&after_digits[1..]);
        let gap = match content.indent() {
            _ if content.is_blank() => 1,
            0 => return None,
            gap @ 1..=CODE_INDENT => gap,
            _ => 1, // the item starts with code
        };
        Some(Marker {
            number: digits.parse().ok(),
            sign,
            width: self.indent() + digits.len() + 1 + gap,
        })
    }

    fn definition(&self) -> Option<Definition<'_>> {
        let (label, rest) = self.start()?.strip_prefix('[')?.split_once("]:")?;
        (!label.contains(['[', ']'])).then_some(Definition {
            label,
            rest: rest.trim(),
        })
    }

    pub(crate) fn footnote(&self) -> Option<Definition<'_>> {
        let Definition { label, rest } = self.definition()?;
        Some(Definition {
            label: label.strip_prefix('^')?,
            rest,
        })
    }

    /// Its rest is the address.
    pub(crate) fn link_definition(&self) -> Option<Definition<'_>> {
        let Definition { label, rest } = self.definition()?;
        let rest = inline::link_address(rest).filter(|it| !it.is_empty())?;
        Some(Definition { label, rest })
    }

    pub(crate) fn starts_comment(&self) -> bool {
        self.start()
            .is_some_and(|it| it.starts_with(html::COMMENT_START))
    }

    pub(crate) fn starts_html(&self) -> bool {
        let name = html::name_at(self.start().unwrap_or_default());
        self.starts_comment() || name.is_some_and(|name| html::is_block(&name))
    }

    /// Such a line starts HTML too, but not right under text.
    pub(crate) fn is_lone_tag(&self) -> bool {
        let start = self.start().unwrap_or_default().trim_end();
        html::tag(start).is_some_and(|tag| tag.length == start.len())
    }

    /// Whether it ends a paragraph that stands right above it.
    pub(crate) fn interrupts(&self) -> bool {
        let is_first_item = self.marker().is_some_and(|marker| {
            marker.number.is_none_or(|it| it == 1) && marker.width < self.text.trim_end().len()
        });
        self.is_blank()
            || is_first_item
            || self.is_rule()
            || self.starts_html()
            || self.heading().is_some()
            || self.fence().is_some()
            || self.quoted().is_some()
            || self.footnote().is_some()
    }

    /// As a row of a table. A bar parts two cells even in code, unless it has a backslash.
    pub(crate) fn cells(&self) -> Vec<String> {
        let row = self.text.trim_ascii();
        let mut cells = vec![String::new()];
        for found in row.strip_prefix('|').unwrap_or(row).chars() {
            let cell = cells.last_mut().expect("there is one from the start");
            if found != '|' {
                cell.push(found);
            } else if cell.ends_with('\\') {
                cell.replace_range(cell.len() - 1.., "|");
            } else {
                cells.push(String::new());
            }
        }
        if cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        cells
    }

    /// As the line under a table's head.
    pub(crate) fn alignments(&self) -> Option<Vec<String>> {
        if !self.start()?.contains('|') || self.marker().is_some() {
            return None;
        }
        let mut alignments = Vec::new();
        for cell in self.cells() {
            let cell = cell.trim();
            let dashes = cell.trim_matches(':');
            if dashes.is_empty() || dashes.chars().any(|it| it != '-') {
                return None;
            }
            alignments.push(cell.replace(dashes, "---"));
        }
        (!alignments.is_empty()).then_some(alignments)
    }
}
