//! However a file was saved, it gets the clean file's answer.

use crate::common::{BOARD, COLONIE, Program, member, text, untidy_forms};
use judge_tests::case::LoadedCase;
use judge_tests::problems::built_in;
use judge_tests::problems::built_in::{BuiltIn, SEED};

fn check_forms(problem: &BuiltIn, size: usize, family: &str) {
    let (solver, clean) = (Program::solver(problem), member(problem, size, family));
    let givens = built_in::read(problem, &clean.input, size).unwrap();
    for (form, input) in untidy_forms(&text(&clean.input)) {
        let name = format!("{}, {form}", clean.name);
        assert!(
            built_in::read(problem, &input, size).as_ref() == Ok(&givens),
            "simple reader: {name}, seed {SEED}"
        );
        solver.check(&LoadedCase {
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
