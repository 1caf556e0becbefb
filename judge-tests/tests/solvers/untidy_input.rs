//! However a file was saved, it gets the clean file's answer.

use crate::common::{BOARD, COLONIE, Program, member, text, untidy_forms};
use judge_tests::problem::{Case, Problem, SEED};
use judge_tests::reader;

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
