//! `grade`'s table, for a terminal or a spreadsheet.

use super::mark::Mark;
use crate::internal::text::printable;

const HEADERS: [&str; 5] = ["solution", "verdict", "passed", "cases", "first_failure"];

type Line = [String; HEADERS.len()];

/// `no_verdict` stands where a row has none.
fn lines(rows: &[Mark], no_verdict: &str) -> Vec<Line> {
    let mut lines = vec![HEADERS.map(String::from)];
    for row in rows {
        lines.push([
            row.solution.clone(),
            row.verdict.map_or(no_verdict.into(), |it| it.to_string()),
            row.passed.to_string(),
            row.cases.to_string(),
            row.first_failure.clone(),
        ]);
    }
    lines
}

pub fn aligned(rows: &[Mark]) -> String {
    let lines = lines(rows, "-");
    let mut widths = [0; HEADERS.len()];
    for line in &lines {
        for (width, cell) in widths.iter_mut().zip(line) {
            *width = printable(cell).chars().count().max(*width);
        }
    }
    let mut table = String::new();
    for line in &lines {
        let mut text = String::new();
        for (width, cell) in widths.iter().zip(line) {
            text += &format!("{:width$}  ", printable(cell));
        }
        table += text.trim_end();
        table += "\n";
    }
    table
}

pub fn csv(rows: &[Mark]) -> String {
    let mut table = String::new();
    for line in lines(rows, "") {
        table += &line.map(|cell| csv_cell(&cell)).join(",");
        table += "\n";
    }
    table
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

#[cfg(test)]
mod tests {
    use super::csv_cell;

    #[test]
    fn a_cell_stays_text() {
        for (text, cell) in [
            ("ana.c", "ana.c"),
            ("\x1b[2J", "\u{fffd}[2J"),
            ("+1", "'+1"),
            ("-1", "'-1"),
            ("=1+1", "'=1+1"),
            (" =1", "' =1"),
            ("@a", "'@a"),
            ("a,\"b\"\nc", "\"a,\"\"b\"\"\nc\""),
            ("a;=1", "\"a;=1\""),
        ] {
            assert_eq!(csv_cell(text), cell);
        }
    }
}
