//! However a file was saved and however it arrives, it gets the clean file's answer.

use crate::common::{BOARD, COLONIE, OURS, Program, text, untidy_forms};
use assert_cmd::assert::Assert;
use judge_tests::problem::{Case, Problem, SEED};
use judge_tests::reader;
use std::fs::File;
use std::io::{self, Write};
use std::thread;
use std::time::Duration;

fn member(problem: &Problem, size: usize, family: &str) -> Case {
    let mut cases = problem.cases_of_size(size);
    cases.find(|case| case.name.starts_with(family)).unwrap()
}

fn check_forms(problem: &Problem, size: usize, family: &str) {
    let (solver, clean) = (Program::solver(problem), member(problem, size, family));
    let givens = reader::read(problem, &clean.input, size).unwrap();
    for (form, input) in untidy_forms(&text(&clean.input)) {
        let name = format!("{}, {form}", clean.name);
        assert!(
            reader::read(problem, &input, size).as_ref() == Ok(&givens),
            "simple reader: {name}, seed {SEED}"
        );
        solver.check(&Case {
            name,
            input,
            answer: clean.answer.clone(),
        });
    }
}

#[test]
fn colonies_in_every_form() {
    for size in [1, 4, 96, 1024, 3 << 16] {
        check_forms(&COLONIE, size, "dies-sooner");
    }
}

#[test]
fn boards_in_every_form() {
    for size in [1, 2, 7, 300] {
        check_forms(&BOARD, size, "random");
    }
}

/// Hands the solver its input through a pipe, with a pause after each piece so that a read ends
/// there. The solver is run by assert_cmd, whose time-out ends a hang.
#[cfg(unix)]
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
#[cfg(unix)]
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
#[cfg(unix)]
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
