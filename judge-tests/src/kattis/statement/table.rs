//! Writes a table.

use super::prose::Writer;
use super::text::{Text, Words};
use crate::kattis::markdown::Table;

/// Where a row with bars is longer, pandoc sets widths in a way that problemtools' LaTeX refuses.
const LONGEST_ROW_WITH_BARS: usize = 72;
/// About as many characters fit across the PDF's page.
const PAGE_WIDTH: usize = 100;

pub(crate) fn write<'a>(writer: &mut Writer<'a>, table: &'a Table) -> Text {
    let (mut markdown, mut plain) = (Vec::new(), Vec::new());
    for row in &table.rows {
        let (mut markdown_cells, mut plain_cells) = (Vec::new(), Vec::new());
        for cell in row {
            let text = writer.prose(cell, Words::on_one_line());
            markdown_cells.push(text.markdown);
            plain_cells.push(text.plain);
        }
        markdown.push(markdown_cells);
        plain.push(plain_cells);
    }
    let mut whole = markdown.clone();
    whole.insert(1, table.alignments.clone());
    let mut text = Text {
        markdown: with_bars(&whole),
        plain: with_bars(&plain),
    };
    let mut fits = widths(&plain).iter().sum::<usize>() <= PAGE_WIDTH;
    if text
        .markdown
        .lines()
        .any(|row| row.len() > LONGEST_ROW_WITH_BARS)
    {
        // One column without bars would be an underlined heading.
        if table.alignments.len() > 1 {
            text.markdown = with_spaces(markdown);
        } else {
            fits = false;
        }
    }
    if !fits {
        writer.line = table.rows[0][0].line;
        writer.warn("has a table that may be too wide for the PDF: shorten its cells");
    }
    text
}

fn with_bars(rows: &[Vec<String>]) -> String {
    let lines = rows.iter().map(|row| format!("| {} |", row.join(" | ")));
    lines.collect::<Vec<_>>().join("\n")
}

/// Pandoc's simple table, whose columns are all aligned to the left.
fn with_spaces(mut rows: Vec<Vec<String>>) -> String {
    for row in &mut rows {
        if row[0].is_empty() {
            row[0] = "&nbsp;".into(); // a blank or indented line would end the table
        }
    }
    let widths = widths(&rows);
    rows.insert(
        1,
        widths.iter().map(|width| "-".repeat(width - 1)).collect(),
    );
    let mut lines = Vec::new();
    for row in rows {
        let mut line = String::new();
        for (cell, column) in row.iter().zip(&widths) {
            line += &format!("{cell}{}", " ".repeat(column - width(cell)));
        }
        lines.push(line.trim_end_matches(' ').to_owned());
    }
    lines.join("\n")
}

/// Each column's, with the gap after it.
fn widths(rows: &[Vec<String>]) -> Vec<usize> {
    let mut widths = vec![0; rows[0].len()];
    for row in rows {
        for (column, cell) in widths.iter_mut().zip(row) {
            *column = (width(cell) + 3).max(*column);
        }
    }
    widths
}

/// An accent that is written apart from its letter takes no room.
fn width(cell: &str) -> usize {
    cell.chars()
        .filter(|it| !matches!(it, '\u{300}'..='\u{36f}'))
        .count()
}
