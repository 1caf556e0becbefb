//! The solvers agree with the simulations on generated cases.

pub mod common;

use common::{COLONIE, Program};
use judge_tests::PROBLEMS;
use judge_tests::colonie::cases::{dying, near_miss, period};
use judge_tests::problem::SEED;
use judge_tests::random::Random;

#[test]
fn every_small_input() {
    for problem in PROBLEMS {
        let solver = Program::solver(problem);
        for size in 1..=problem.small_size {
            problem
                .every_case(size)
                .for_each(|case| solver.check(&case));
        }
    }
}

#[test]
fn every_family_at_every_size_of_the_statement() {
    for problem in PROBLEMS {
        let solver = Program::solver(problem);
        for size in 1..=*problem.sizes.end() {
            problem
                .cases_of_size(size)
                .for_each(|case| solver.check(&case));
        }
    }
}

#[test]
fn large_cases() {
    for problem in PROBLEMS {
        let solver = Program::solver(problem);
        problem.large_cases().for_each(|case| solver.check(&case));
    }
}

#[test]
fn colonies_over_the_whole_range_of_s() {
    let (solver, mut random) = (Program::solver(&COLONIE), Random::new(SEED));
    for size in (1..=100).chain([256, 384]) {
        for half_steps in 0..=period(size) {
            let colony = dying(size, half_steps, &mut random);
            let case = COLONIE.case(&format!("{half_steps}-half-steps"), size, &colony);
            assert_eq!(
                case.answer,
                format!("DA\n{}\n", half_steps.div_ceil(2)).as_bytes()
            );
            solver.check(&case);
        }
    }
}

#[test]
fn near_misses_all_round_the_ring() {
    let (solver, mut random) = (Program::solver(&COLONIE), Random::new(SEED));
    for size in [99, 384] {
        for cell in 0..size {
            let colony = near_miss(size, cell, &mut random).unwrap();
            solver.check(&COLONIE.case(&format!("near-miss-at-{cell}"), size, &colony));
        }
    }
}

#[test]
fn colonies_that_end_around_the_edge_of_a_word() {
    let solver = Program::solver(&COLONIE);
    for size in (2..=5).flat_map(|words| 64 * words - 2..=64 * words + 2) {
        COLONIE
            .cases_of_size(size)
            .for_each(|case| solver.check(&case));
    }
}
