//! What tags make of a page: blocks, and pairs.

use super::inline::{self, Kind, Part};
use super::nesting::{MOST_DEPTH, Openers};
use super::{Block, Definitions, Prose, html};

/// The paragraphs and headings between the tags of blocks. Comments alone make none.
pub(super) fn of(whole: &Prose) -> Vec<Block> {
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

/// An error names the line of a pair that is nested too deep. `tags` are those still open.
pub(super) fn pair_tags(
    tags: &mut Openers,
    text: &str,
    is_html: bool,
    mut line: usize,
) -> Result<(), String> {
    for part in inline::parts(text, is_html, &Definitions::default()) {
        let mut closed = None;
        match part.kind {
            Kind::Tag(tag) if tag.is_closing => closed = tags.close(&tag.name),
            Kind::Tag(tag) => tags.open(&tag.name, line),
            Kind::Link { text, .. } => pair_tags(tags, text, is_html, line)?,
            Kind::Script { text, .. } => {
                tags.open("", line);
                pair_tags(tags, text, is_html, line)?;
                closed = tags.close("");
            }
            _ => {}
        }
        if let Some(pair) = closed.filter(|pair| pair.depth > MOST_DEPTH) {
            return Err(format!(
                "line {} has HTML tags nested over {MOST_DEPTH} deep",
                pair.place
            ));
        }
        line += part.source.matches('\n').count();
    }
    Ok(())
}
