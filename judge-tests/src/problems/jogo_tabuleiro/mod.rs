//! jogo-tabuleiro: its input, and its answer by the rules. The givens are the first row, then the
//! rest of the first column, true when black.

pub(crate) mod cases;
mod draw;

use crate::problems::built_in::BuiltIn;
use crate::problems::reader::Reader;

pub const PROBLEM: BuiltIn = BuiltIn {
    name: "jogo-tabuleiro",
    source: "Brazilian Olympiad in Informatics (OBI) 2017, phase 2",
    uuid: "e9e4c2b1-40d5-4add-bfa4-27a5c76f3319",
    sizes: 2..=100,
    small_size: 5,
    large_sizes: &[101, 247, 248, 512, 999, 1000],
    families: cases::FAMILIES,
    given_count: |size| 2 * size - 1,
    format,
    parse,
    answer: |givens| format!("{}\n", u8::from(last_stone(&fill(givens)))),
    draw: draw::draw,
};

/// The first row, and the first column below it.
fn edges(givens: &[bool]) -> (&[bool], &[bool]) {
    givens.split_at(givens.len().div_ceil(2))
}

fn format(givens: &[bool]) -> String {
    let (row, column) = edges(givens);
    let digit = |&black: &bool| if black { "1" } else { "0" };
    let first_row: Vec<&str> = row.iter().map(digit).collect();
    let mut text = format!("{}\n{}\n", row.len(), first_row.join(" "));
    let empty_cells = " 9".repeat(column.len());
    text.extend(
        column
            .iter()
            .flat_map(|stone| [digit(stone), &empty_cells, "\n"]),
    );
    text
}

fn parse(input: &mut Reader, size: usize) -> Result<Vec<bool>, String> {
    let mut givens = Vec::new();
    for row in 1..=size {
        for column in 1..=size {
            if row == 1 || column == 1 {
                givens.push(input.bit(format_args!("row {row}, column {column}"))?);
            } else {
                input.exactly('9', format_args!("row {row}, column {column}"))?;
            }
        }
    }
    input.end(format_args!("row {size}, column {size}"))?;
    Ok(givens)
}

fn fill(givens: &[bool]) -> Vec<Vec<bool>> {
    let (first_row, first_column) = edges(givens);
    let mut board = vec![first_row.to_vec()];
    for &given in first_column {
        let mut row = vec![given];
        for above in board[board.len() - 1].windows(2) {
            let neighbours = [above[0], above[1], row[row.len() - 1]];
            row.push(neighbours.iter().filter(|&&black| black).count() < 2);
        }
        board.push(row);
    }
    board
}

fn last_stone(board: &[Vec<bool>]) -> bool {
    board[board.len() - 1][board.len() - 1]
}
