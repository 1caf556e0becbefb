//! Writes a table.

use super::prose::Writer;
use super::text::{Text, Words};
use crate::kattis::markdown::Table;

/// Where a row with bars is longer, pandoc sets widths in a way that problemtools' LaTeX refuses.
const LONGEST_ROW_WITH_BARS: usize = 72;
/// About as many characters fit across the PDF's page.
const PAGE_WIDTH: usize = 100;
/// Between two columns.
const GAP: usize = 3;
/// Padding may make a table so many times longer. One wide cell would otherwise fill every row.
const MOST_GROWTH: usize = 16;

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
    let columns = table.alignments.len();
    let mut text = Text {
        markdown: String::new(),
        plain: with_bars(&plain, columns),
    };
    let mut fits = widths(&plain).iter().sum::<usize>() <= PAGE_WIDTH;
    let is_too_long = |row: &Vec<String>| row_with_bars(row, columns).len() > LONGEST_ROW_WITH_BARS;
    let is_long = markdown.iter().any(is_too_long) || is_too_long(&table.alignments);
    // One column without bars would be an underlined heading.
    if is_long && columns > 1 && is_cheap_to_pad(&markdown) {
        text.markdown = with_spaces(markdown);
    } else {
        fits &= !is_long;
        markdown.insert(1, table.alignments.clone());
        text.markdown = with_bars(&markdown, columns);
    }
    if !fits {
        writer.line = table.rows[0][0].line;
        writer.warn("has a table that may be too wide for the PDF: shorten its cells");
    }
    text
}

fn with_bars(rows: &[Vec<String>], columns: usize) -> String {
    let mut text = String::new();
    for row in rows {
        if !text.is_empty() {
            text.push('\n');
        }
        text += &row_with_bars(row, columns);
    }
    text
}

fn row_with_bars(row: &[String], columns: usize) -> String {
    format!(
        "| {} |{}",
        row.join(" | "),
        "  |".repeat(columns - row.len())
    )
}

fn is_cheap_to_pad(rows: &[Vec<String>]) -> bool {
    let widths = widths(rows);
    let (mut padded, mut bare) = (0, 0);
    for row in rows {
        for (cell, column) in row.iter().zip(&widths) {
            padded += column;
            bare += width(cell) + GAP;
        }
    }
    padded <= (MOST_GROWTH * bare).max(rows.len() * 2 * PAGE_WIDTH)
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
            *column = (width(cell) + GAP).max(*column);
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
