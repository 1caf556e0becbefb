//! A problem's pages, as statements for a judge that uses the standard streams.

mod github;
mod layout;
pub(crate) mod pages;
mod pictures;
mod prose;
mod signs;
mod table;
mod text;

use super::markdown::inline::{self, Kind};
use super::markdown::{Block, Definitions, Document, Prose, blocks, html};
use crate::case::Case;
use crate::files;
use crate::messages::Messages;
use crate::problems::problem::Problem;
use pictures::Pictures;
use prose::Writer;
use std::path::Path;
use text::Text;

const MOST_MEBIBYTES: u64 = 4;

pub(crate) struct Statements {
    /// There is at least one, and the first gives `problem.txt`.
    pub pages: Vec<Statement>,
    pub pictures: Pictures,
}

pub(crate) struct Statement {
    pub language: String,
    pub title: String,
    pub body: Text,
}

pub(crate) fn all(problem: &Problem, messages: Messages) -> Result<Statements, String> {
    let found = pages::find(problem)?;
    for warning in found.warnings {
        messages.warn(&warning);
    }
    let mut pages = Vec::new();
    let mut pictures = Pictures::default();
    for page in found.pages {
        let document = read(&page.path)?;
        let mut writer = Writer::new(&document.blocks, &problem.folder, &mut pictures);
        pages.push(statement(
            &mut writer,
            &document,
            page.language,
            &problem.name,
        ));
        for warning in writer.warnings {
            messages.warn(&format!("{:?} {warning}", page.path));
        }
    }
    Ok(Statements { pages, pictures })
}

fn read(page: &Path) -> Result<Document, String> {
    files::require_file(page)?;
    if page
        .metadata()
        .is_ok_and(|file| file.len() > MOST_MEBIBYTES << 20)
    {
        return Err(format!(
            "{page:?} is over {MOST_MEBIBYTES} MiB, the limit for a statement"
        ));
    }
    blocks::of(&files::read_text(page)?).map_err(|fault| format!("{page:?} {fault}"))
}

/// `name` is the problem's.
fn statement<'a>(
    writer: &mut Writer<'a>,
    page: &'a Document,
    language: String,
    name: &str,
) -> Statement {
    for &line in &page.split_definitions {
        writer.line = line;
        writer.warn("defines a link over several lines, which are read as text: write it on one");
    }
    let mut blocks: Vec<&Block> = page.blocks.iter().collect();
    blocks.retain(|it| !matches!(it, Block::LinkDefinition { .. } | Block::Footnote { .. }));
    let mut streams = None;
    if let Some(end) = pages::end_in(&language) {
        if let Some(at) = blocks.iter().position(|it| is_heading(it, end.heading)) {
            blocks.truncate(at);
            streams = Some(end.streams);
        }
    }
    let mut title = take_title(&mut blocks)
        .map(|it| writer.title(it))
        .unwrap_or_default();
    if title.is_empty() {
        let warning =
            "opens with no heading, and has none of level one, so the title is the folder's name";
        writer.warnings.push(warning.into());
        title = name.into();
    }
    if blocks
        .first()
        .is_some_and(|first| is_notice(first, &language, &writer.definitions))
    {
        blocks.remove(0);
    }

    let mut body = layout::blocks(writer, blocks, 0);
    if let Some(streams) = streams {
        if !body.markdown.is_empty() {
            body.push("\n\n", "\n\n");
        }
        body.push(streams, streams);
    }
    let footnotes = layout::footnotes(writer);
    body.push(&footnotes.markdown, &footnotes.plain);
    if !body.markdown.is_empty() {
        body.push("\n", "\n");
    }
    Statement {
        language,
        title,
        body,
    }
}

fn is_heading(block: &Block, wanted: &str) -> bool {
    let Block::Heading { level: 2, words } = block else {
        return false;
    };
    // A comment may follow the words.
    words.text.split(html::COMMENT_START).next().map(str::trim) == Some(wanted)
}

/// The heading that opens the page, or else the first of level one.
fn take_title<'a>(blocks: &mut Vec<&'a Block>) -> Option<&'a Prose> {
    for (at, &block) in blocks.iter().enumerate() {
        match block {
            Block::Heading { level, words } if at == 0 || *level == 1 => {
                blocks.remove(at);
                return Some(words);
            }
            _ => {}
        }
    }
    None
}

/// A quotation that links to another language is about the page, and not the problem.
fn is_notice<'a>(block: &'a Block, language: &str, definitions: &Definitions<'a>) -> bool {
    let Block::Quote(inside) = block else {
        return false;
    };
    for block in inside {
        let Block::Paragraph(prose) = block else {
            continue;
        };
        for part in inline::parts(&prose.text, prose.is_html, definitions) {
            if let Kind::Link { address, .. } = part.kind {
                if pages::language_at(address).is_some_and(|other| other != language) {
                    return true;
                }
            }
        }
    }
    false
}

impl Statement {
    /// DOMjudge shows this as it is, so it has the title and the samples too.
    pub(crate) fn plain(&self, samples: &[Case]) -> Result<String, String> {
        let mut text = format!("{}\n\n{}", self.title, self.body.plain);
        for (number, sample) in (1..).zip(samples) {
            for (kind, content) in [("input", &sample.input), ("output", &sample.answer)] {
                let bytes = content.read()?;
                let lines = String::from_utf8_lossy(bytes.trim_ascii_end());
                text += &format!("\nSample {kind} {number}\n\n{lines}\n");
            }
        }
        Ok(text)
    }
}

#[cfg(test)]
mod tests;
