//! Our problems' samples get their answers, from every program that should give them.

use crate::common::{COLONIE, OURS, Program, files_in, samples};
use judge_tests::judging::compare::is_right;
use judge_tests::problems::built_in;

#[test]
fn the_solvers_and_even_the_wrong_solutions_pass_the_samples() {
    for problem in OURS {
        Program::solver(problem).check_samples(problem);
        for source in files_in(problem, "wrong", "rs") {
            Program::compiled(&source).check_samples(problem);
        }
    }
}

#[test]
fn the_built_in_simulations_give_the_samples_answers() {
    for problem in OURS {
        for sample in samples(problem) {
            let givens = built_in::read(problem, &sample.input, usize::MAX).unwrap();
            let answer = (problem.answer)(&givens);
            let right = is_right(&sample.answer, answer.as_bytes(), None);
            assert!(right, "{}, {}", problem.name, sample.name);
        }
    }
}

#[test]
fn colonie_passes_its_samples_through_files() {
    for (input, output) in [("COLONIE.IN", "COLONIE.OUT"), ("colonie.in", "colonie.out")] {
        for sample in samples(&COLONIE) {
            let solver = Program::solver(&COLONIE);
            solver.write(input, &sample.input);
            let assert = solver.command().assert().code(0).stdout("");
            // Where names ignore case, the upper-case pair serves both.
            if input == "COLONIE.IN" || !solver.folder().join("COLONIE.IN").exists() {
                assert.stderr(format!("colonie: read {input}, wrote {output}\n"));
            }
            let written = solver.read(output);
            assert!(
                is_right(&sample.answer, written.as_bytes(), None),
                "{}: {written:?}",
                sample.name
            );
        }
    }
}
