//! Wherever the reads of an input end, it gets the same answer.
#![cfg(unix)]

use crate::common::{BOARD, COLONIE, OURS, Program, member, text, untidy_forms};
use assert_cmd::assert::Assert;
use std::fs::File;
use std::io::{self, Write};
use std::thread;
use std::time::Duration;

/// Hands the solver its input through a pipe, with a pause after each piece so that a read ends
/// there. The solver is run by assert_cmd, whose time-out ends a hang.
fn feed_in_pieces<'a>(solver: &Program, pieces: impl Iterator<Item = &'a [u8]>) -> Assert {
    let (pipe, pieces): (_, Vec<Vec<u8>>) = (
        solver.folder().join("pipe"),
        pieces.map(Vec::from).collect(),
    );
    solver.shell("rm -f pipe && mkfifo pipe").assert().code(0);
    thread::spawn(move || -> io::Result<()> {
        let mut pipe = File::create(pipe)?;
        for piece in pieces {
            thread::sleep(Duration::from_millis(1));
            pipe.write_all(&piece)?;
        }
        Ok(())
    });
    solver.shell("exec \"$0\" <pipe").assert()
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
