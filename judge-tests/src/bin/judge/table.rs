//! Rows of text, for a terminal or a spreadsheet.

use judge_tests::printable;

pub fn aligned(rows: &[[String; 5]]) -> String {
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..5 {
        let cells = rows.iter().map(|row| printable(&row[column]));
        let widths = cells.clone().map(|cell| cell.chars().count());
        let width = widths.max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &format!("{cell:width$}  ");
        }
    }
    let ended = |line: &String| format!("{}\n", line.trim_end());
    lines.iter().map(ended).collect()
}

pub fn csv(rows: &[[String; 5]]) -> String {
    let line = |row: &[String; 5]| row.each_ref().map(|cell| csv_cell(cell)).join(",") + "\n";
    rows.iter().map(line).collect()
}

fn csv_cell(text: &str) -> String {
    // The CSV may go to a terminal too.
    let steers = |it: char| it.is_control() && !"\t\r\n".contains(it);
    let mut cell = text.replace(steers, "\u{fffd}");
    // A spreadsheet takes what follows an apostrophe as text, and not as a formula.
    if cell.starts_with(['=', '+', '-', '@', ' ', '\t', '\r', '\n']) {
        cell.insert(0, '\'');
    }
    if cell.contains([',', ';', '"', '\t', '\r', '\n']) {
        cell = format!("\"{}\"", cell.replace('"', "\"\""));
    }
    cell
}
