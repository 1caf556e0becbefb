//! The solvers check many cells at once, and miss none of them.

use crate::common::{BOARD, COLONIE, Program, refused};
use judge_tests::problems::built_in;

/// Puts an 8 at one offset of a board, and expects the simple reader's refusal.
fn check_bad_board(solver: &Program, board: &str, offset: usize) {
    let mut input = board.as_bytes().to_vec();
    input[offset] = b'8';
    let fault = built_in::read(&BOARD, &input, 1_000_000).unwrap_err();
    assert!(fault.ends_with("found '8'"), "{fault}");
    refused(solver.feed(input).append_context("at", offset), 1, &fault);
}

#[test]
fn a_bad_cell_at_every_place_of_a_wide_row() {
    let (solver, size) = (Program::solver(&BOARD), 300);
    let board = (BOARD.format)(&vec![false; 2 * size - 1]);
    let row_length = 2 * size;
    let second_row = "300\n".len() + row_length;
    // The rest of the board plays no part.
    let three_rows = &board[..second_row + 2 * row_length];
    for offset in second_row..second_row + row_length {
        check_bad_board(&solver, three_rows, offset);
    }
}

#[test]
fn a_word_of_cells_is_no_blank() {
    // The blanks on both sides of the one word would together be too many.
    let blanks = " ".repeat(16 << 20);
    let input = format!("64 {}{blanks}", "0".repeat(64));
    let assert = Program::solver(&COLONIE).feed(input);
    assert.code(0).stdout("DA\n0\n");
}
