//! `grade`'s table, for a terminal or a spreadsheet.

use super::mark::Mark;
use crate::text::printable;

const HEADERS: [&str; 5] = ["solution", "verdict", "passed", "cases", "first_failure"];
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// `no_verdict` stands where a row has none.
fn lines(rows: &[Mark], no_verdict: &str, with_reasons: bool) -> Vec<Vec<String>> {
    let mut headers = Vec::from(HEADERS.map(String::from));
    if with_reasons {
        headers.push("reason".into());
    }
    let mut lines = vec![headers];
    for row in rows {
        let mut cells = vec![
            row.solution.clone(),
            row.verdict.map_or(no_verdict.into(), |it| it.to_string()),
            row.passed.to_string(),
            row.cases.to_string(),
            row.first_failure.clone(),
        ];
        if with_reasons {
            cells.push(row.reason.clone());
        }
        lines.push(cells);
    }
    lines
}

pub(crate) fn aligned(rows: &[Mark], with_reasons: bool) -> String {
    let lines = lines(rows, "-", with_reasons);
    let mut widths = vec![0; lines[0].len()];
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

pub(crate) fn csv(rows: &[Mark], with_reasons: bool) -> String {
    let mut table = String::new();
    for line in lines(rows, "", with_reasons) {
        table += &Vec::from_iter(line.iter().map(|cell| csv_cell(cell))).join(",");
        table += "\n";
    }
    table
}

/// A spreadsheet takes what follows an apostrophe as text, and not as a formula.
fn without_formulas(cell: &str) -> String {
    let mut safe = String::new();
    // One that expects another separator starts a cell after each of these, even inside our quotes.
    for part in cell.split_inclusive([';', '\t', '\r', '\n']) {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(FORMULA_SIGNS);
        if is_formula || (safe.is_empty() && part.starts_with([' ', '\t', '\r', '\n'])) {
            safe.push('\'');
        }
        safe += part;
    }
    safe
}

fn csv_cell(text: &str) -> String {
    // The CSV may go to a terminal too.
    let steers = |it: char| it.is_control() && !"\t\r\n".contains(it);
    let mut cell = without_formulas(&text.replace(steers, "\u{fffd}"));
    if cell.contains([',', ';', '"', '\t', '\r', '\n']) {
        cell = format!("\"{}\"", cell.replace('"', "\"\""));
    }
    cell
}

#[cfg(test)]
mod tests {
    use super::*;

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
            ("a; b;=1; @c", "\"a; b;'=1;' @c\""),
            ("a\n=1\t-1", "\"a\n'=1\t'-1\""),
        ] {
            assert_eq!(csv_cell(text), cell);
        }
    }
}
