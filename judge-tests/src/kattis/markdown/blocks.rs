//! Splits a page into its blocks.

use super::cursor::{Container, Cursor};
use super::lines::{self, CODE_INDENT, Fence, Line, Marker};
use super::nesting::{MOST_DEPTH, Openers};
use super::{Block, Document, List, Prose, Table, html, html_blocks};

/// Every row is written with a cell for each.
const MOST_COLUMNS: usize = 64;
const TITLE_STARTS: [char; 3] = ['"', '\'', '('];

/// An error names the line that is past a limit.
pub(crate) fn of(page: &str) -> Result<Document, String> {
    let lines = lines::of(page);
    let mut reader = Reader {
        cursor: Cursor::new(&lines),
        tags: Openers::default(),
        split_definitions: Vec::new(),
    };
    Ok(Document {
        blocks: reader.blocks()?,
        split_definitions: reader.split_definitions,
    })
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    /// A tag may close in a later block.
    tags: Openers,
    split_definitions: Vec<usize>,
}

impl Reader<'_> {
    /// Up to the end of the page, or of the container that is open.
    fn blocks(&mut self) -> Result<Vec<Block>, String> {
        let mut blocks = Vec::new();
        while let Some(line) = self.cursor.line(0) {
            if line.is_blank() {
                self.cursor.skip(1);
            } else if line.starts_html() || line.is_lone_tag() {
                let whole = self.html(line);
                blocks.extend(html_blocks::of(&self.checked(whole)?));
            } else {
                blocks.push(self.block(line)?);
            }
        }
        Ok(blocks)
    }

    /// `line` is the next one.
    fn block(&mut self, line: Line) -> Result<Block, String> {
        Ok(if line.indent() >= CODE_INDENT {
            let lines = self
                .cursor
                .take_while(|it| it.is_blank() || it.indent() >= CODE_INDENT);
            let mut code = joined(&lines, CODE_INDENT);
            code.text.truncate(code.text.trim_end().len());
            Block::Code(code)
        } else if let Some(fence) = line.fence() {
            self.fenced(&fence, line.indent())
        } else if let Some(heading) = line.heading() {
            self.cursor.skip(1);
            Block::Heading {
                level: heading.level,
                words: self.checked(joined(&[line.with(heading.words)], 0))?,
            }
        } else if line.is_rule() {
            self.cursor.skip(1);
            Block::Rule
        } else if let Some(first) = line.quoted() {
            Block::Quote(self.content(Container::Quote, first)?)
        } else if let Some(footnote) = line.footnote() {
            Block::Footnote {
                label: footnote.label.into(),
                blocks: self.content(Container::Indent(CODE_INDENT), line.with(footnote.rest))?,
            }
        } else if let Some(marker) = line.marker() {
            self.list(&marker)?
        } else if let Some(definition) = line.link_definition() {
            self.cursor.skip(1);
            let next = self.cursor.line_of_paragraph(0);
            if next.is_some_and(|it| it.text.trim_start().starts_with(TITLE_STARTS)) {
                self.split_definitions.push(line.number);
            }
            Block::LinkDefinition {
                label: definition.label.into(),
                address: definition.rest.into(),
            }
        } else if let Some(alignments) = self.table_start(0) {
            self.table(line, alignments)?
        } else {
            self.paragraph()?
        })
    }

    fn fenced(&mut self, fence: &Fence, indent: usize) -> Block {
        let closes = |it: Fence| it.signs.starts_with(fence.signs) && it.language.is_empty();
        self.cursor.skip(1);
        let lines = self
            .cursor
            .take_while(|line| !line.fence().is_some_and(closes));
        self.cursor.take_if(|_closing_fence| true);
        if fence.language == "math" {
            Block::Formula(joined(&lines, indent))
        } else {
            Block::Code(joined(&lines, indent))
        }
    }

    fn list(&mut self, first: &Marker) -> Result<Block, String> {
        let mut items = Vec::new();
        while let Some(line) = self.cursor.line(0) {
            let Some(marker) = line.marker().filter(|it| it.sign == first.sign) else {
                break;
            };
            let start = line.with(line.text.get(marker.width..).unwrap_or_default());
            items.push(self.content(Container::Indent(marker.width), start)?);
        }
        Ok(Block::List(List {
            first_number: first.number,
            items,
        }))
    }

    /// The blocks of a container, whose content starts with `first`.
    fn content(&mut self, container: Container, first: Line) -> Result<Vec<Block>, String> {
        if self.cursor.depth() == MOST_DEPTH {
            return Err(format!(
                "line {} has blocks nested over {MOST_DEPTH} deep",
                first.number
            ));
        }
        self.cursor.enter(container, first);
        let blocks = self.blocks();
        self.cursor.leave();
        blocks
    }

    /// The alignments of the table that starts after so many lines.
    fn table_start(&self, ahead: usize) -> Option<Vec<String>> {
        let alignments = self.cursor.line(ahead + 1)?.alignments()?;
        (alignments.len() == self.cursor.line(ahead)?.cells().len()).then_some(alignments)
    }

    fn table(&mut self, head: Line, alignments: Vec<String>) -> Result<Block, String> {
        if alignments.len() > MOST_COLUMNS {
            return Err(format!(
                "line {} has a table of over {MOST_COLUMNS} columns",
                head.number
            ));
        }
        self.cursor.skip(2);
        let mut lines = vec![head];
        lines.extend(
            self.cursor
                .take_while(|line| !line.interrupts() && line.marker().is_none()),
        );
        let mut rows = Vec::new();
        for line in lines {
            let mut cells = line.cells();
            cells.resize(cells.len().clamp(1, alignments.len()), String::new());
            let mut row = Vec::with_capacity(cells.len());
            for cell in cells {
                row.push(self.checked(joined(&[line.with(&cell)], 0))?);
            }
            rows.push(row);
        }
        Ok(Block::Table(Table { alignments, rows }))
    }

    fn paragraph(&mut self) -> Result<Block, String> {
        let mut lines = self.unbreakable();
        while let Some(line) = self.cursor.line_of_paragraph(0) {
            if let Some(level) = line.underline() {
                self.cursor.skip(1);
                let words = self.checked(joined(&lines, usize::MAX))?;
                return Ok(Block::Heading { level, words });
            }
            if line.interrupts() || self.table_start(0).is_some() {
                break;
            }
            lines.extend(self.unbreakable());
        }
        let prose = self.checked(joined(&lines, usize::MAX))?;
        if is_split_definition(&prose.text) {
            self.split_definitions.push(prose.line);
        }
        Ok(Block::Paragraph(prose))
    }

    /// Takes a paragraph's next line, with those of a formula that it opens with `$$`.
    fn unbreakable(&mut self) -> Vec<Line> {
        let mut lines = Vec::from_iter(self.cursor.line_of_paragraph(0));
        let first = lines[0].text.trim();
        if first.matches("$$").count() == 1 && (first.starts_with("$$") || first.ends_with("$$")) {
            while let Some(line) = self
                .cursor
                .line_of_paragraph(lines.len())
                .filter(|it| !it.is_blank())
            {
                let closes = line.text.contains("$$");
                lines.push(line);
                if closes {
                    self.cursor.skip(lines.len());
                    return lines;
                }
            }
        }
        lines.truncate(1);
        self.cursor.skip(1);
        lines
    }

    /// A comment ends with its own last line, and other HTML at a blank line outside any comment.
    fn html(&mut self, first: Line) -> Prose {
        self.cursor.skip(1);
        let is_comment = first.starts_comment();
        let mut is_in_comment = html::ends_in_comment(&first.text, false);
        let mut prose = joined(&[first], usize::MAX);
        while let Some(line) = self
            .cursor
            .take_if(|it| is_in_comment || !(is_comment || it.is_blank()))
        {
            is_in_comment = html::ends_in_comment(&line.text, is_in_comment);
            prose.text += &format!("\n{}", line.text);
        }
        Prose {
            is_html: true,
            ..prose
        }
    }

    /// The same text, unless its tags are nested too deep.
    fn checked(&mut self, prose: Prose) -> Result<Prose, String> {
        if prose.text.contains('<') {
            html_blocks::pair_tags(&mut self.tags, &prose.text, prose.is_html, prose.line)?;
        }
        Ok(prose)
    }
}

/// Whether a paragraph starts as `[label]: address "title"` does, with a line's end inside that.
fn is_split_definition(text: &str) -> bool {
    let Some((label, rest)) = text.strip_prefix('[').and_then(|it| it.split_once("]:")) else {
        return false;
    };
    let on_its_line = rest.lines().next().unwrap_or_default();
    let mut words = on_its_line.split_whitespace();
    let is_unfinished =
        words.next().is_none() || words.next().is_some_and(|it| it.starts_with(TITLE_STARTS));
    !label.contains(['[', ']']) && (label.contains('\n') || (is_unfinished && rest.contains('\n')))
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
