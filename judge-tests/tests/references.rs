//! The simulations and the cases are themselves right.

pub mod common;

use common::{BOARD, COLONIE, text};
use judge_tests::colonie::{search_by_leaps, simulate};
use judge_tests::compare::same_answer;
use judge_tests::problem::{Case, Problem, SEED};
use judge_tests::{PROBLEMS, reader};
use std::collections::{HashMap, HashSet};

fn givens(problem: &Problem, case: &Case) -> Vec<bool> {
    reader::read(problem, &case.input, usize::MAX).unwrap()
}

#[test]
fn the_simulations_give_the_samples_answers() {
    for problem in PROBLEMS {
        for sample in problem.samples().unwrap() {
            let answer = (problem.answer)(&givens(problem, &sample));
            assert!(
                same_answer(&sample.answer, answer.as_bytes()),
                "{}",
                sample.name
            );
        }
    }
}

/// Follows a colony until a generation comes back, however long that takes.
fn by_cycle_detection(size: usize, mut colony: u32) -> Option<usize> {
    let mut first_seen = HashMap::new();
    while !first_seen.contains_key(&colony) {
        first_seen.insert(colony, first_seen.len());
        let left = colony << 1 | colony >> (size - 1);
        let right = colony >> 1 | colony << (size - 1);
        colony = (left ^ right) & ((1 << size) - 1);
    }
    let start_of_cycle = first_seen[&colony];
    (first_seen.len() - start_of_cycle == 1).then_some(start_of_cycle)
}

#[test]
fn n_generations_are_enough_for_the_simulation() {
    for size in 1..=16 {
        for bits in 0..1 << size {
            let colony: Vec<bool> = (0..size).map(|cell| bits >> cell & 1 == 1).collect();
            let expected = by_cycle_detection(size, bits);
            assert_eq!(simulate(&colony), expected, "{colony:?}");
        }
    }
}

/// A colony dies out exactly when it repeats every p cells, so 2^p of them do. Where 3 divides N,
/// each of those can be XORed with one of the 3 live still lifes.
#[test]
fn as_many_colonies_stabilise_as_their_periods_predict() {
    for size in 1..=12usize {
        let predicted = (1 << (1 << size.trailing_zeros())) * if size % 3 == 0 { 4 } else { 1 };
        let stabilising = COLONIE
            .every_case(size)
            .filter(|case| case.answer != b"NU\n");
        assert_eq!(stabilising.count(), predicted, "N = {size}");
    }
}

#[test]
fn leaps_agree_with_single_generations() {
    for case in (1..=260).flat_map(|size| COLONIE.cases_of_size(size)) {
        let colony = givens(&COLONIE, &case);
        assert_eq!(
            search_by_leaps(&colony),
            simulate(&colony),
            "seed {SEED}: {}",
            text(&case.input)
        );
    }
}

#[test]
fn colonies_do_what_their_names_say() {
    for size in 1..=100usize {
        let latest = format!("DA\n{}\n", (1usize << size.trailing_zeros()).div_ceil(2));
        let promises = [
            ("still-life", "DA\n0\n"),
            ("near-miss", "NU\n"),
            ("short-cycle", "NU\n"),
            ("dies-sooner", "DA\n"),
            ("dies-latest", &latest),
            ("settles", &latest),
        ];
        for case in COLONIE.cases_of_size(size) {
            for (_, answer) in promises
                .iter()
                .filter(|(name, _)| case.name.starts_with(name))
            {
                assert!(
                    case.answer.starts_with(answer.as_bytes()),
                    "{}, seed {SEED}: {}",
                    case.name,
                    text(&case.input)
                );
            }
        }
    }
}

#[test]
fn boards_do_what_their_names_say() {
    let walls = |edge: &[bool]| edge.windows(2).filter(|pair| pair[0] == pair[1]).count();
    for size in 2..=100 {
        for case in BOARD.cases_of_size(size) {
            let givens = givens(&BOARD, &case);
            let row = walls(&givens[..size]);
            let column = walls(&[&givens[..1], &givens[size..]].concat());
            let kept = match case.name.rsplit_once('-').unwrap().0 {
                "row-decides" | "last-of-row-decides" => row > column && (row - column) % 2 == 1,
                "column-decides" | "last-of-column-decides" => {
                    column > row && (column - row) % 2 == 1
                }
                "equal-walls" => row == column,
                "alternating" => row + column == 0,
                _ => continue,
            };
            assert!(kept, "{}, seed {SEED}: {}", case.name, text(&case.input));
        }
    }
}

#[test]
fn named_cases_are_50_to_100_different_ones_up_to_the_limit_smallest_first() {
    for problem in PROBLEMS {
        let cases = problem.named_cases();
        assert!((50..=100).contains(&cases.len()), "{} cases", cases.len());
        let promised: usize = problem
            .families
            .iter()
            .map(|family| family.named_sizes.len())
            .sum();
        let inputs: HashSet<&[u8]> = cases.iter().map(|case| &case.input[..]).collect();
        assert_eq!(
            inputs.len(),
            promised,
            "{}: a case is missing or repeated",
            problem.name
        );

        let counts: Vec<usize> = cases
            .iter()
            .map(|case| givens(problem, case).len())
            .collect();
        assert!(counts.is_sorted());
        assert_eq!(counts[0], (problem.given_count)(*problem.sizes.start()));
        assert_eq!(
            counts[counts.len() - 1],
            (problem.given_count)(*problem.sizes.end())
        );
    }
}

#[test]
fn stress_cases_stay_within_the_limits_and_follow_their_seed() {
    for problem in PROBLEMS {
        let allowed = (problem.given_count)(*problem.sizes.start())
            ..=(problem.given_count)(*problem.sizes.end());
        let run = |seed| -> Vec<Vec<bool>> {
            problem
                .stress_cases(seed)
                .take(2300)
                .map(|case| givens(problem, &case))
                .collect()
        };
        let first = run(1);
        assert!(first.iter().all(|givens| allowed.contains(&givens.len())));
        assert!(first == run(1) && first != run(2));
    }
}
