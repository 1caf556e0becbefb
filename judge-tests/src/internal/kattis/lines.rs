//! A page of Markdown, line by line.

#[derive(Clone)]
pub struct Line {
    pub text: String,
    /// Whether it belongs to a block of code, where `#` and its like are only text.
    pub is_code: bool,
}

impl Line {
    pub fn prose(text: &str) -> Line {
        Line {
            text: text.into(),
            is_code: false,
        }
    }

    /// The words of a line such as `## Input`.
    pub fn heading(&self) -> Option<&str> {
        let words = self.text.strip_prefix('#')?.trim_start_matches('#');
        if self.is_code || !words.starts_with([' ', '\t']) {
            return None;
        }
        // A heading may close with more signs, which stand apart from its words, unlike in C#.
        let unclosed = words.trim_end().trim_end_matches('#');
        Some(if unclosed.ends_with(' ') {
            unclosed.trim()
        } else {
            words.trim()
        })
    }

    fn is_list_item(&self) -> bool {
        let mark = self.text.split_whitespace().next().unwrap_or_default();
        let number = mark.strip_suffix(['.', ')']);
        matches!(mark, "-" | "*" | "+") || number.is_some_and(|it| it.parse::<u32>().is_ok())
    }

    /// Whether no formula can run on from it or into it.
    fn stands_alone(&self) -> bool {
        let text = self.text.trim();
        self.is_code || text.is_empty() || text.starts_with('|') || self.heading().is_some()
    }

    /// Whether it makes a title of the line above.
    fn is_underline(&self) -> bool {
        let text = self.text.trim();
        !self.is_code && !text.is_empty() && text.bytes().all(|byte| byte == b'=')
    }
}

pub fn of(page: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    let (mut in_fence, mut in_list, mut in_paragraph) = (false, false, false);
    let page = page.replace("\r\n", "\n").replace('\r', "\n");
    for text in page.trim_start_matches('\u{feff}').lines() {
        in_fence ^= is_fence(text);
        let mut line = Line::prose(text);
        let is_indented = text.starts_with("    ") || text.starts_with('\t');
        line.is_code = in_fence || is_fence(text) || (is_indented && !in_list && !in_paragraph);
        if !line.is_code && line.is_list_item() {
            in_list = true;
        } else if !in_paragraph && text.starts_with(|first: char| !first.is_whitespace()) {
            in_list = false;
        }
        in_paragraph = !line.stands_alone();
        lines.push(line);
    }
    lines
}

/// The runs of lines within which a formula, a piece of code or a picture must end.
pub fn paragraphs(lines: &[Line]) -> impl Iterator<Item = &[Line]> {
    lines.chunk_by(|above, line| {
        !above.stands_alone() && !line.stands_alone() && !line.is_list_item()
    })
}

pub fn is_fence(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("```") || text.starts_with("~~~")
}

/// Removes the first heading, and gives its words.
pub fn take_title(lines: &mut Vec<Line>) -> Option<String> {
    for at in 0..lines.len() {
        if let Some(title) = lines[at].heading().map(String::from) {
            lines.remove(at);
            return Some(title);
        }
        if !lines[at].text.trim().is_empty() && lines.get(at + 1).is_some_and(Line::is_underline) {
            lines.remove(at + 1);
            return Some(lines.remove(at).text.trim().into());
        }
    }
    None
}

/// A quotation at the top that links to another language is about the page, not the problem.
pub fn drop_notice(lines: &mut Vec<Line>) {
    let length = lines
        .iter()
        .take_while(|line| line.text.starts_with('>'))
        .count();
    if lines[..length]
        .iter()
        .any(|line| line.text.contains("](README"))
    {
        lines.drain(..length);
        trim(lines);
    }
}

/// Removes the blank lines at both ends.
pub fn trim(lines: &mut Vec<Line>) {
    let is_blank = |line: &Line| line.text.trim().is_empty();
    while lines.last().is_some_and(is_blank) {
        lines.pop();
    }
    while lines.first().is_some_and(is_blank) {
        lines.remove(0);
    }
}
