//! Reads a page as GitHub does, as far as statements need: its blocks, and the parts of their text.

pub(crate) mod blocks;
mod cursor;
mod emphasis;
pub(crate) mod ends;
pub(crate) mod html;
mod html_blocks;
pub(crate) mod inline;
mod lines;
mod nesting;

use std::collections::HashMap;

/// A label of a link has no more, on GitHub too.
const LONGEST_LABEL: usize = 999;

pub(crate) struct Document {
    pub blocks: Vec<Block>,
    /// The lines that start a link's definition which goes on below. Those are read as text.
    pub split_definitions: Vec<usize>,
}

pub(crate) enum Block {
    Paragraph(Prose),
    Heading {
        level: usize,
        words: Prose,
    },
    Code(Prose),
    /// A fence whose language is `math`.
    Formula(Prose),
    Rule,
    Table(Table),
    Quote(Vec<Block>),
    List(List),
    LinkDefinition {
        label: String,
        address: String,
    },
    Footnote {
        label: String,
        blocks: Vec<Block>,
    },
}

pub(crate) struct Prose {
    pub text: String,
    /// The number of its first line in the page.
    pub line: usize,
    /// In a block of HTML, Markdown's signs are only text.
    pub is_html: bool,
}

pub(crate) struct Table {
    /// One for each column, such as `---:`.
    pub alignments: Vec<String>,
    /// The head comes first. A row may lack its last cells.
    pub rows: Vec<Vec<Prose>>,
}

pub(crate) struct List {
    pub first_number: Option<u32>,
    pub items: Vec<Vec<Block>>,
}

/// What a page defines for use anywhere in it. Of two with one label, the first counts.
#[derive(Default)]
pub(crate) struct Definitions<'a> {
    links: HashMap<String, &'a str>,
    footnotes: HashMap<String, &'a [Block]>,
}

impl<'a> Definitions<'a> {
    pub(crate) fn add_from(&mut self, blocks: &'a [Block]) {
        for block in blocks {
            match block {
                Block::LinkDefinition { label, address } => {
                    self.links.entry(key(label)).or_insert(address);
                }
                Block::Footnote { label, blocks } => {
                    self.footnotes.entry(key(label)).or_insert(blocks);
                    self.add_from(blocks);
                }
                Block::Quote(blocks) => self.add_from(blocks),
                Block::List(list) => list.items.iter().for_each(|item| self.add_from(item)),
                _ => {}
            }
        }
    }

    fn link(&self, label: &str) -> Option<&'a str> {
        if label.chars().nth(LONGEST_LABEL).is_some() {
            return None;
        }
        self.links.get(&key(label)).copied()
    }

    fn footnote(&self, label: &str) -> Option<&'a [Block]> {
        self.footnotes.get(&key(label)).copied()
    }
}

fn key(label: &str) -> String {
    label
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}
