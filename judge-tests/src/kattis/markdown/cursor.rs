//! Goes through a page's lines, as they look inside the lists and quotations that are open.

use super::lines::{CODE_INDENT, Line};

/// How a line shows that it is part of a list's item, a footnote or a quotation.
#[derive(Clone, Copy)]
pub(super) enum Container {
    Quote,
    Indent(usize),
}

impl Container {
    fn content(self, line: &Line) -> Option<Line> {
        match self {
            Container::Quote => line.quoted(),
            Container::Indent(width) => {
                (line.is_blank() || line.indent() >= width).then(|| line.outdented(width))
            }
        }
    }
}

pub(super) struct Cursor<'a> {
    rest: &'a [Line],
    /// The outermost comes first.
    open: Vec<Container>,
    /// What is left of the next line, where that has opened a container.
    opening: Option<Line>,
}

enum Seen {
    Inside(Line),
    /// It lacks the mark of some container, and has lost those of the outer ones.
    Outside(Line),
}

impl<'a> Cursor<'a> {
    pub(super) fn new(lines: &'a [Line]) -> Cursor<'a> {
        Cursor {
            rest: lines,
            open: Vec::new(),
            opening: None,
        }
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    /// `first` is the next line without the container's mark.
    pub(super) fn enter(&mut self, container: Container, first: Line) {
        self.open.push(container);
        self.opening = Some(first);
    }

    pub(super) fn leave(&mut self) {
        self.open.pop();
    }

    pub(super) fn skip(&mut self, count: usize) {
        self.rest = &self.rest[count..];
        self.opening = None;
    }

    /// The line that follows so many others, if it is inside every open container.
    pub(super) fn line(&self, ahead: usize) -> Option<Line> {
        match self.see(ahead)? {
            Seen::Inside(line) => Some(line),
            Seen::Outside(_) => None,
        }
    }

    /// The same for a paragraph, which may go on without the marks.
    pub(super) fn line_of_paragraph(&self, ahead: usize) -> Option<Line> {
        match self.see(ahead)? {
            Seen::Inside(line) => Some(line),
            Seen::Outside(line) if line.interrupts() || line.marker().is_some() => None,
            // With the indent it can be nothing but text.
            Seen::Outside(line) => Some(line.with(&format!("{:CODE_INDENT$}{}", "", line.text))),
        }
    }

    pub(super) fn take_if(&mut self, belongs: impl Fn(&Line) -> bool) -> Option<Line> {
        let line = self.line(0).filter(belongs)?;
        self.skip(1);
        Some(line)
    }

    pub(super) fn take_while(&mut self, belongs: impl Fn(&Line) -> bool) -> Vec<Line> {
        let mut lines = Vec::new();
        while let Some(line) = self.take_if(&belongs) {
            lines.push(line);
        }
        lines
    }

    fn see(&self, ahead: usize) -> Option<Seen> {
        if let (0, Some(opening)) = (ahead, &self.opening) {
            return Some(Seen::Inside(opening.clone()));
        }
        let mut line = self.rest.get(ahead)?.clone();
        for container in &self.open {
            match container.content(&line) {
                Some(content) => line = content,
                None => return Some(Seen::Outside(line)),
            }
        }
        Some(Seen::Inside(line))
    }
}
