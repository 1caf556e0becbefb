//! Wherever the reads of an input end, it gets the same answer or refusal.
#![cfg(target_os = "linux")]

use crate::common::shell::Group;
use crate::common::{BOARD, COLONIE, OURS, PATIENCE, Program, member, refused, text, untidy_forms};
use assert_cmd::assert::{Assert, OutputAssertExt};
use judge_tests::problems::built_in;
use std::iter;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::thread;

/// Hands the solver its input as datagrams, since a read takes exactly one of those.
fn feed_in_pieces<'a>(solver: &Program, pieces: impl Iterator<Item = &'a [u8]>) -> Assert {
    let (sender, receiver) = UnixDatagram::pair().unwrap();
    let pieces: Vec<Vec<u8>> = pieces.map(Vec::from).collect();
    thread::spawn(move || {
        // An empty one is the end of the input, however often the solver asks.
        for piece in pieces.into_iter().chain(iter::repeat(Vec::new())) {
            if sender.send(&piece).is_err() {
                break;
            }
        }
    });
    let mut shell = solver.script_command("exec \"$0\"");
    let _group = Group::around(&mut shell, PATIENCE);
    shell.stdin(OwnedFd::from(receiver)).assert()
}

#[test]
fn a_byte_at_a_time() {
    for problem in OURS {
        let solver = Program::solver(problem);
        let case = problem.cases_of_size(3).last().unwrap();
        for (form, input) in untidy_forms(&text(&case.input)) {
            let assert = feed_in_pieces(&solver, input.chunks(1)).append_context("form", form);
            assert.code(0).stdout(text(&case.answer));
        }
    }
}

/// The pieces are long enough for the fast paths, and end at ever different places in them.
#[test]
fn a_read_may_end_anywhere() {
    for (problem, size, family) in [(&COLONIE, 2048, "dies-sooner"), (&BOARD, 30, "random")] {
        let (solver, case) = (Program::solver(problem), member(problem, size, family));
        for length in [63, 64, 65, 127, 128, 129, 130, 191, 500] {
            let assert = feed_in_pieces(&solver, case.input.chunks(length));
            let assert = assert.append_context("length of a piece", length);
            assert.code(0).stdout(text(&case.answer));
        }
    }
}

#[test]
fn a_bad_cell_beside_the_end_of_a_read() {
    let solver = Program::solver(&BOARD);
    let board = (BOARD.format)(&[false; 2 * 400 - 1]);
    // An odd length makes the two reads end on different bytes of " 9".
    for length in [3001, 10_000] {
        for end in [length, 2 * length] {
            for offset in end - 5..end + 5 {
                let mut input = board.as_bytes().to_vec();
                input[offset] = b'8';
                let fault = built_in::read(&BOARD, &input, 400).unwrap_err();
                let assert = feed_in_pieces(&solver, input.chunks(length));
                refused(assert.append_context("at", offset), 1, &fault);
            }
        }
    }
}
