//! Our right solutions agree with the simulations on generated cases.

use crate::common::{COLONIE, OURS, Program};
use judge_tests::case::LoadedCase;
use judge_tests::problems::built_in::{BuiltIn, SEED};
use judge_tests::problems::colonie::cases::{dying, near_miss, period};
use judge_tests::problems::folders::folder_of;
use judge_tests::problems::random::Random;

fn linear_solutions(problem: &BuiltIn) -> [Program; 2] {
    let plain = Program::compiled(&folder_of(problem.name).join("linear.rs"));
    [Program::solver(problem), plain]
}

#[test]
fn named_cases() {
    for problem in OURS {
        for file in ["src/main.rs", "linear.rs", "simulation.rs"] {
            let right = Program::compiled(&folder_of(problem.name).join(file));
            problem
                .named_cases()
                .iter()
                .for_each(|case| right.check(case));
        }
    }
}

#[test]
fn every_small_input() {
    for problem in OURS {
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
    for problem in OURS {
        let solutions = linear_solutions(problem);
        for case in (1..=*problem.sizes.end()).flat_map(|size| problem.cases_of_size(size)) {
            solutions.iter().for_each(|right| right.check(&case));
        }
    }
}

#[test]
fn large_cases() {
    for problem in OURS {
        let solutions = linear_solutions(problem);
        for case in problem.large_cases() {
            solutions.iter().for_each(|right| right.check(&case));
        }
    }
}

#[test]
fn near_misses_late_in_a_ring_of_millions() {
    let (solutions, mut random) = (linear_solutions(&COLONIE), Random::new(SEED));
    for size in [3_000_001, 3 << 20, 5 << 19] {
        for from_the_end in [3, 70, 200, 100_000] {
            let colony = near_miss(size, size - from_the_end, &mut random).unwrap();
            let case = LoadedCase {
                name: format!("near-miss-{from_the_end}-from-the-end-n{size}"),
                input: (COLONIE.format)(&colony).into(),
                answer: "NU\n".into(),
            };
            solutions.iter().for_each(|right| right.check(&case));
        }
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
