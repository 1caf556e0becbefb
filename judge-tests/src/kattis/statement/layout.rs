//! Writes blocks in the one form that pandoc cannot mistake: with a blank line after each.

use super::prose::Writer;
use super::text::{Text, Words};
use super::{github, table};
use crate::kattis::markdown::{Block, List, Prose};

/// LaTeX's limit on lists inside each other. Quotations have a like one.
const MOST_LEVELS: usize = 4;
/// It shows nothing, and keeps pandoc from joining two lists.
const END_OF_LIST: &str = "[end of list]: #\n\n";

/// `level` counts the lists and the quotations around the blocks. The text has no line end at its end.
pub(crate) fn blocks<'a>(
    writer: &mut Writer<'a>,
    blocks: impl IntoIterator<Item = &'a Block>,
    level: usize,
) -> Text {
    let mut all = Text::default();
    let mut follows_list = false;
    for block in blocks {
        let text = one_block(writer, block, level);
        if text.markdown.is_empty() {
            continue;
        }
        if !all.markdown.is_empty() {
            all.push("\n\n", "\n\n");
        }
        let is_list = matches!(block, Block::List(_));
        if is_list && follows_list {
            all.push(END_OF_LIST, "");
        }
        follows_list = is_list;
        all.push(&text.markdown, &text.plain);
    }
    all
}

/// Those that the text has used, each after a blank line.
pub(crate) fn footnotes(writer: &mut Writer) -> Text {
    let mut all = Text::default();
    let mut number = 0;
    // One may use another.
    while let Some(&footnote) = writer.footnotes.get(number) {
        number += 1;
        let text = blocks(writer, footnote, 0);
        if footnote.iter().any(|block| matches!(block, Block::Code(_))) {
            writer.warn("has a block of code in a footnote, which LaTeX refuses");
        }
        all.push("\n\n", "\n\n");
        all.push(
            &indented(&text.markdown, &format!("[^{number}]: "), "    "),
            &indented(&text.plain, &format!("[{number}] "), "    "),
        );
    }
    all
}

fn one_block<'a>(writer: &mut Writer<'a>, block: &'a Block, level: usize) -> Text {
    let mut text = Text::default();
    match block {
        Block::Paragraph(prose) => {
            text = writer.prose(prose, Words::default());
            if level > MOST_LEVELS {
                writer.warn(&format!(
                    "is nested over {MOST_LEVELS} deep, which LaTeX may refuse"
                ));
            }
            // Of a picture that stands alone pandoc makes a figure, which floats above the title.
            if text.markdown.starts_with("![") && text.markdown.ends_with([')', '}']) {
                text.markdown += "&nbsp;";
            }
        }
        Block::Heading { level, words } => {
            text = writer.prose(words, Words::on_one_line());
            text.markdown = format!("{} {}", "#".repeat(*level), text.markdown);
        }
        Block::Code(code) => text = self::code(writer, code),
        Block::Formula(formula) if formula.text.trim().is_empty() => {}
        Block::Formula(formula) => {
            let mut words = Words::default();
            writer.line = formula.line - 1; // that of the fence
            writer.formula(&format!("$$\n{}\n$$", formula.text), &mut words);
            text = words.text;
        }
        Block::Rule => text.push("***", "----"),
        Block::Table(table) => text = table::write(writer, table),
        Block::Quote(inside) => {
            writer.warn_of(github::alert(inside));
            text = with_prefixes(&blocks(writer, inside, level + 1), "> ", "> ");
            if let [Block::Heading { .. }] = inside[..] {
                writer.warn("quotes a heading alone, which LaTeX may refuse");
            }
        }
        Block::List(list) => text = self::list(writer, list, level + 1),
        Block::LinkDefinition { .. } | Block::Footnote { .. } => {}
    }
    text
}

/// It has no language, since that could need an environment that problemtools' LaTeX lacks.
fn code(writer: &mut Writer, code: &Prose) -> Text {
    for (number, line) in (code.line..).zip(code.text.lines()) {
        writer.line = number;
        writer.check_code(line);
    }
    let longest_run = code.text.split(|it| it != '`').map(str::len).max();
    let fence = "`".repeat(longest_run.unwrap_or(0).max(2) + 1);
    Text {
        markdown: format!("{fence}\n{}\n{fence}", code.text),
        plain: code.text.clone(),
    }
}

fn list<'a>(writer: &mut Writer<'a>, list: &'a List, level: usize) -> Text {
    let is_tight = list
        .items
        .iter()
        .all(|item| matches!(item[..], [] | [Block::Paragraph(_)]));
    let between = if is_tight { "\n" } else { "\n\n" };
    let mut text = Text::default();
    for (index, item) in (0..).zip(&list.items) {
        if index > 0 {
            text.push(between, between);
        }
        writer.warn_of(github::task(item));
        let marker = match list.first_number {
            Some(first) => format!("{}. ", first + index),
            None => "- ".into(),
        };
        let item = with_prefixes(
            &blocks(writer, item, level),
            &marker,
            &" ".repeat(marker.len()),
        );
        text.push(&item.markdown, &item.plain);
    }
    text
}

fn with_prefixes(text: &Text, first: &str, others: &str) -> Text {
    Text {
        markdown: indented(&text.markdown, first, others),
        plain: indented(&text.plain, first, others),
    }
}

/// `first` goes before the first line, and `others` before each other one.
fn indented(text: &str, first: &str, others: &str) -> String {
    let mut all = String::new();
    for (index, line) in text.split('\n').enumerate() {
        if index > 0 {
            all.push('\n');
        }
        all += if index == 0 { first } else { others };
        all += line;
        all.truncate(all.trim_end_matches(' ').len());
    }
    all
}
