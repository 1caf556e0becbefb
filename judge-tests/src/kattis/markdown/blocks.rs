//! Splits a page into its blocks.

use super::inline::{self, Kind, Part};
use super::lines::{self, CODE_INDENT, Fence, Line, Marker};
use super::{Block, Definitions, List, Prose, Table, html};

/// Lists and quotations that lie deeper than this are read as text. LaTeX gives up sooner.
const MOST_DEPTH: usize = 8;

pub(crate) fn of(page: &str) -> Vec<Block> {
    read(&lines::of(page), 0)
}

fn read(lines: &[Line], depth: usize) -> Vec<Block> {
    let mut reader = Reader { rest: lines, depth };
    let mut blocks = Vec::new();
    while let Some(line) = reader.rest.first() {
        if line.is_blank() {
            reader.take(1);
        } else if line.starts_html() || line.is_lone_tag() {
            blocks.extend(html_blocks(&reader.html()));
        } else {
            blocks.push(reader.block(line));
        }
    }
    blocks
}

struct Reader<'a> {
    rest: &'a [Line],
    depth: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> &'a [Line] {
        let (taken, rest) = self.rest.split_at(count.min(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, belongs: impl Fn(&Line) -> bool) -> &'a [Line] {
        self.take(self.rest.iter().take_while(|line| belongs(line)).count())
    }

    /// `line` is the next one.
    fn block(&mut self, line: &Line) -> Block {
        if line.indent() >= CODE_INDENT {
            let lines = self.take_while(|it| it.is_blank() || it.indent() >= CODE_INDENT);
            let mut code = joined(lines, CODE_INDENT);
            code.text.truncate(code.text.trim_end().len());
            Block::Code(code)
        } else if let Some(fence) = line.fence() {
            self.fenced(&fence, line.indent())
        } else if let Some(heading) = line.heading() {
            self.take(1);
            let words = joined(&[line.with(heading.words)], 0);
            Block::Heading {
                level: heading.level,
                words,
            }
        } else if line.is_rule() {
            self.take(1);
            Block::Rule
        } else if let Some(container) = self.container(line) {
            container
        } else if let Some(definition) = line.link_definition() {
            self.take(1);
            Block::LinkDefinition {
                label: definition.label.into(),
                address: definition.rest.into(),
            }
        } else if let Some(alignments) = table_start(self.rest) {
            self.table(alignments)
        } else {
            self.paragraph()
        }
    }

    fn fenced(&mut self, fence: &Fence, indent: usize) -> Block {
        let closes = |it: Fence| it.signs.starts_with(fence.signs) && it.language.is_empty();
        self.take(1);
        let content = joined(
            self.take_while(|line| !line.fence().is_some_and(closes)),
            indent,
        );
        self.take(1);
        if fence.language == "math" {
            Block::Formula(content)
        } else {
            Block::Code(content)
        }
    }

    fn container(&mut self, line: &Line) -> Option<Block> {
        if self.depth == MOST_DEPTH {
            None
        } else if let Some(first) = line.quoted() {
            Some(Block::Quote(self.content(first, Line::quoted)))
        } else if let Some(footnote) = line.footnote() {
            Some(Block::Footnote {
                label: footnote.label.into(),
                blocks: self.indented(line.with(footnote.rest), CODE_INDENT),
            })
        } else {
            Some(self.list(&line.marker()?))
        }
    }

    fn list(&mut self, first: &Marker) -> Block {
        let mut items = Vec::new();
        while let Some(line) = self.rest.first() {
            let Some(marker) = line.marker().filter(|it| it.sign == first.sign) else {
                break;
            };
            let start = line.with(line.text.get(marker.width..).unwrap_or_default());
            items.push(self.indented(start, marker.width));
        }
        Block::List(List {
            first_number: first.number,
            items,
        })
    }

    fn indented(&mut self, first: Line, width: usize) -> Vec<Block> {
        self.content(first, |line| {
            (line.is_blank() || line.indent() >= width).then(|| line.outdented(width))
        })
    }

    /// The blocks of a container. `inside` gives a line's content, if it is marked as part of that.
    fn content(&mut self, first: Line, inside: impl Fn(&Line) -> Option<Line>) -> Vec<Block> {
        let mut lines = vec![first];
        self.take(1);
        while let Some(line) = self.rest.first() {
            if let Some(content) = inside(line) {
                lines.push(content);
            } else if !line.interrupts() && line.marker().is_none() && self.is_in_paragraph(&lines)
            {
                // A paragraph goes on without the mark. The indent keeps the line in it.
                lines.push(line.with(&format!("{:CODE_INDENT$}{}", "", line.text)));
            } else {
                break;
            }
            self.take(1);
        }
        read(&lines, self.depth + 1)
    }

    fn is_in_paragraph(&self, lines: &[Line]) -> bool {
        last_of_paragraph(&read(lines, self.depth + 1)) == lines.last().map(|it| it.number)
    }

    fn table(&mut self, alignments: Vec<String>) -> Block {
        let head = &self.take(2)[..1];
        let body = self.take_while(|line| !line.interrupts() && line.marker().is_none());
        let mut rows = Vec::new();
        for line in head.iter().chain(body) {
            let mut cells = line.cells();
            cells.resize(alignments.len(), String::new());
            rows.push(cells.iter().map(|it| joined(&[line.with(it)], 0)).collect());
        }
        Block::Table(Table { alignments, rows })
    }

    fn paragraph(&mut self) -> Block {
        let mut length = unbreakable(self.rest);
        while let Some(line) = self.rest.get(length) {
            if let Some(level) = line.underline() {
                let words = joined(&self.take(length + 1)[..length], usize::MAX);
                return Block::Heading { level, words };
            }
            if line.interrupts() || table_start(&self.rest[length..]).is_some() {
                break;
            }
            length += unbreakable(&self.rest[length..]);
        }
        Block::Paragraph(joined(self.take(length), usize::MAX))
    }

    /// A comment ends with its own last line, and other HTML at a blank line outside any comment.
    fn html(&mut self) -> Prose {
        let is_comment = self.rest[0].starts_comment();
        let mut prose = joined(self.take(1), usize::MAX);
        while let Some(line) = self.rest.first() {
            if !html::ends_in_comment(&prose.text) && (is_comment || line.is_blank()) {
                break;
            }
            prose.text += &format!("\n{}", self.take(1)[0].text);
        }
        Prose {
            is_html: true,
            ..prose
        }
    }
}

/// Each line loses up to `indent` spaces.
fn joined(lines: &[Line], indent: usize) -> Prose {
    let texts: Vec<String> = lines.iter().map(|it| it.outdented(indent).text).collect();
    Prose {
        text: texts.join("\n"),
        line: lines.first().map_or(0, |first| first.number),
        is_html: false,
    }
}

/// How many lines go with the first: those of a formula that it opens with `$$`.
fn unbreakable(lines: &[Line]) -> usize {
    let first = lines[0].text.trim();
    if first.matches("$$").count() != 1 || !(first.starts_with("$$") || first.ends_with("$$")) {
        return 1;
    }
    let mut others = lines[1..].iter().take_while(|line| !line.is_blank());
    others
        .position(|line| line.text.contains("$$"))
        .map_or(1, |at| at + 2)
}

/// The alignments of the table that these lines start.
fn table_start(lines: &[Line]) -> Option<Vec<String>> {
    let alignments = lines.get(1)?.alignments()?;
    (alignments.len() == lines[0].cells().len()).then_some(alignments)
}

/// The number of the last line, if the blocks end in a paragraph of Markdown.
fn last_of_paragraph(blocks: &[Block]) -> Option<usize> {
    match blocks.last()? {
        Block::Paragraph(prose) if !prose.is_html => {
            Some(prose.line + prose.text.matches('\n').count())
        }
        Block::Quote(blocks) | Block::Footnote { blocks, .. } => last_of_paragraph(blocks),
        Block::List(list) => last_of_paragraph(list.items.last()?),
        _ => None,
    }
}

/// The paragraphs and headings between the tags of blocks. Comments alone make none.
fn html_blocks(whole: &Prose) -> Vec<Block> {
    let mut blocks = Vec::new();
    let (mut line, mut level) = (whole.line, None);
    let definitions = Definitions::default();
    let parts = inline::parts(&whole.text, true, &definitions);
    for piece in parts.split_inclusive(|it| it.block_tag().is_some()) {
        let tag = piece.last().and_then(Part::block_tag);
        let content = if tag.is_some() {
            &piece[..piece.len() - 1]
        } else {
            piece
        };
        if content.iter().any(is_shown) {
            let words = Prose {
                text: content.iter().map(|part| part.source).collect(),
                line,
                is_html: true,
            };
            blocks.push(match level {
                Some(level) => Block::Heading { level, words },
                None => Block::Paragraph(words),
            });
        }
        for part in piece {
            line += part.source.matches('\n').count();
        }
        level = match tag {
            Some(tag) if !tag.is_closing => html::heading_level(&tag.name),
            _ => None,
        };
    }
    blocks
}

fn is_shown(part: &Part) -> bool {
    !part.source.trim_ascii().is_empty() && !matches!(part.kind, Kind::Comment)
}
