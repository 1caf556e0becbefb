//! The solvers keep to their stated memory, shown by running them under a limit on data.
#![cfg(target_os = "linux")]

use crate::common::{BOARD, COLONIE, Program, refused};

/// A solver's buffers and the C library's own data fit in this.
const FIXED_KIB: usize = 2048;

/// Pipes what the shell command `input` prints into the solver.
fn with_data_limit(solver: &Program, kibibytes: usize, input: &str) -> assert_cmd::assert::Assert {
    let script = format!("{{ {input}; }} | (ulimit -d {kibibytes} && exec \"$0\")");
    solver.shell(&script).assert()
}

#[test]
fn colonie_keeps_one_bit_a_cell() {
    let solver = Program::solver(&COLONIE);
    // One live cell dies in generation N/2 if N is a power of two, and never on the other rings.
    for (size, answer) in [
        (1 << 26, "DA\n33554432\n"),
        (3 << 24, "NU\n"),
        ((1 << 26) - 1, "NU\n"),
    ] {
        // The limit counts the room that a growing list reserves, which is up to twice its size.
        let bits = 2 * size;
        let input = format!("echo {size} 1; head -c {} /dev/zero | tr '\\0' 0", size - 1);
        let assert = with_data_limit(&solver, FIXED_KIB + bits / 8 / 1024, &input);
        assert.code(0).stdout(answer);
    }
}

#[test]
fn the_board_is_not_kept() {
    let solver = Program::solver(&BOARD);
    // Edges of one colour have N - 1 walls each, so an even N flips the corner.
    solver.write("board", (BOARD.format)(&[false; 2 * 5000 - 1]));
    let assert = with_data_limit(&solver, FIXED_KIB, "cat board");
    assert.code(0).stdout("1\n");
}

#[test]
fn memory_follows_the_data_and_not_the_claim() {
    for (problem, size) in [
        (&COLONIE, 1 << 30),
        (&COLONIE, 3 << 28),
        (&BOARD, 1_000_000),
    ] {
        let solver = Program::solver(problem);
        let assert = with_data_limit(&solver, FIXED_KIB, &format!("echo {size} 1110"));
        refused(assert, 1, "found the end of the input");
    }
}
