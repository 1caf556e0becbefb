//! However a file was saved and however it arrives, it gets the clean file's answer.

pub mod common;

use assert_cmd::assert::OutputAssertExt;
use common::{BOARD, COLONIE, Program, text, untidy_forms, utf16};
use judge_tests::problem::{Case, Problem, SEED};
use judge_tests::{PROBLEMS, reader};
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

const READ_BUFFER: usize = 120 << 10;

fn check_forms(problem: &Problem, size: usize, family: &str) {
    let solver = Program::solver(problem);
    let clean = problem
        .cases_of_size(size)
        .find(|case| case.name.starts_with(family))
        .unwrap();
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

#[test]
fn a_read_may_end_anywhere() {
    for (problem, input, answer) in [
        (
            &COLONIE,
            "12\r\n100\u{a0}100\u{202f}100100\r\n\x1a",
            "DA\n1\n",
        ),
        (
            &BOARD,
            "3\r\n0 0\u{a0}1\r\n1 9 9\r\n0\u{202f}9 9\r\n\x1a",
            "1\n",
        ),
    ] {
        let capacity = format!("with_capacity({} << 10", READ_BUFFER >> 10);
        let source = fs::read_to_string(problem.solver()).unwrap();
        assert!(
            source.contains(&capacity),
            "READ_BUFFER is not the solver's"
        );
        let solver = Program::solver(problem);
        for before_end in 0..input.len() {
            let padded = |width: usize| " ".repeat(READ_BUFFER / width - before_end) + input;
            solver.feed(padded(1)).code(0).stdout(answer);
            solver
                .feed(utf16(&padded(2), u16::to_le_bytes))
                .code(0)
                .stdout(answer);
        }
    }
}

#[test]
fn a_byte_at_a_time_through_a_pipe() {
    for problem in PROBLEMS {
        let solver = Program::solver(problem);
        let case = problem.cases_of_size(4).last().unwrap();
        for (form, input) in untidy_forms(&text(&case.input)) {
            let child = Command::new(&solver.path)
                .current_dir(solver.folder())
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            for byte in input {
                thread::sleep(Duration::from_micros(500));
                child
                    .stdin
                    .as_ref()
                    .unwrap()
                    .write_all(&[byte])
                    .expect(form);
            }
            let assert = child.wait_with_output().unwrap().assert();
            assert
                .append_context("form", form)
                .code(0)
                .stdout(text(&case.answer));
        }
    }
}
