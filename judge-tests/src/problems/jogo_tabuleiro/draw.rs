//! A filled board, with its walls in the picture.

use super::{fill, last_stone};
use crate::problems::built_in::Drawing;
use crate::svg::{self, CELL, INK, Svg};

pub(crate) fn draw(givens: &[bool]) -> Drawing {
    let board = fill(givens);
    let answer = if last_stone(&board) {
        "black. Answer: 1"
    } else {
        "white. Answer: 0"
    };
    Drawing {
        text: text(&board, answer),
        svg: picture(&board, answer),
    }
}

fn text(board: &[Vec<bool>], answer: &str) -> String {
    let last = board.len() - 1;
    let mut text = String::new();
    for (row, stones) in board.iter().enumerate() {
        let cells = stones.iter().enumerate().map(|(column, &black)| {
            let digit = u8::from(black);
            if (row, column) == (last, last) {
                format!("({digit})")
            } else if row == 0 || column == 0 {
                format!("[{digit}]")
            } else {
                format!(" {digit} ")
            }
        });
        text += cells.collect::<String>().trim_end();
        text += "\n";
    }
    text + &format!("[ ] is given. ( ) is the last stone, {answer}\n")
}

fn picture(board: &[Vec<bool>], answer: &str) -> String {
    let size = board.len();
    let cells = || svg::grid(size, size);
    let is_given = |&(row, column): &(usize, usize)| row == 0 || column == 0;
    let corner = |(row, column)| (column * CELL, row * CELL);
    let centre = |(row, column)| (column * CELL + CELL / 2, row * CELL + CELL / 2);
    let mut picture = Svg::default();

    picture.squares("#ece9e0", cells().filter(|cell| !is_given(cell)));
    picture.squares("#c9bd9c", cells().filter(is_given));
    picture.discs("#12a150", CELL, &[centre((size - 1, size - 1))]);
    picture.discs(INK, 15, &cells().map(centre).collect::<Vec<_>>());
    let white = cells().filter(|&(row, column)| !board[row][column]);
    picture.discs("#ffffff", 12, &white.map(centre).collect::<Vec<_>>());

    let on_left = |&(row, column): &(usize, usize)| {
        column > 0 && board[row][column - 1] == board[row][column]
    };
    let on_top =
        |&(row, column): &(usize, usize)| row > 0 && board[row - 1][column] == board[row][column];
    let down = cells()
        .filter(on_left)
        .map(corner)
        .map(|(x, y)| format!("M{x} {y}v{CELL}"));
    picture.path("stroke=\"#0b62d6\" stroke-width=\"3\"", down);
    let right = cells()
        .filter(on_top)
        .map(corner)
        .map(|(x, y)| format!("M{x} {y}h{CELL}"));
    picture.path("stroke=\"#e0600a\" stroke-width=\"3\"", right);
    let meetings = cells().filter(|cell @ &(row, column)| {
        !is_given(cell) && on_left(&(row - 1, column)) && on_top(&(row, column - 1))
    });
    picture.discs("#8a1fb8", 9, &meetings.map(corner).collect::<Vec<_>>());

    picture.number_rows(1..=size);
    let last = format!("The ringed stone is {answer}");
    let caption = [
        "Shaded stones are given.",
        "Walls part equal stones; two end at a dot.",
        &last,
    ];
    picture.finish(size, size, &caption)
}
