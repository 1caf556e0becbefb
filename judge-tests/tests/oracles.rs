//! Why the expected answers can be trusted: the simulations and the cases are themselves right.

pub mod common;

use common::{BOARD, COLONIE, OURS, text};
use judge_tests::case::LoadedCase;
use judge_tests::problems::built_in;
use judge_tests::problems::built_in::{BuiltIn, SEED};
use judge_tests::problems::colonie::{search_by_leaps, simulate};
use std::collections::HashMap;

fn givens(problem: &BuiltIn, case: &LoadedCase) -> Vec<bool> {
    built_in::read(problem, &case.input, usize::MAX).unwrap()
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

/// Every case of every size of the statement, with its size and its family.
fn members(problem: &BuiltIn) -> impl Iterator<Item = (usize, String, LoadedCase)> {
    problem.sizes.clone().flat_map(|size| {
        let family = |case: &LoadedCase| case.name.rsplit_once('-').unwrap().0.to_owned();
        let cases = problem.cases_of_size(size);
        cases.map(move |case| (size, family(&case), case))
    })
}

#[test]
fn colonies_do_what_their_names_say() {
    for (size, family, case) in members(&COLONIE) {
        let colony = givens(&COLONIE, &case);
        let alive = colony.iter().filter(|&&alive| alive).count();
        let latest = (1usize << size.trailing_zeros()).div_ceil(2);
        let generation = simulate(&colony);
        let kept = match &*family {
            "all-dead" => alive == 0,
            "all-alive" => alive == size,
            "one-live-cell" => alive == 1,
            "still-life" => generation == Some(0) && alive > 0,
            "dies-latest" | "settles-into-still-life" => generation == Some(latest),
            "dies-sooner" => generation.is_some(),
            "short-cycle" => generation.is_none(),
            _ if family.starts_with("near-miss-") => generation.is_none(),
            "two-cells-flipped" | "random" => continue,
            _ => panic!("say here what the family {family} promises"),
        };
        assert!(kept, "{}, seed {SEED}: {}", case.name, text(&case.input));
    }
}

#[test]
fn boards_do_what_their_names_say() {
    let walls = |edge: &[bool]| edge.windows(2).filter(|pair| pair[0] == pair[1]).count();
    for (size, family, case) in members(&BOARD) {
        let givens = givens(&BOARD, &case);
        let row = walls(&givens[..size]);
        let column = walls(&[&givens[..1], &givens[size..]].concat());
        let kept = match &*family {
            "all-white" => !givens.contains(&true),
            "all-black" => !givens.contains(&false),
            "alternating" => row + column == 0,
            "uniform-row-alternating-column" => (row, column) == (size - 1, 0),
            "alternating-row-uniform-column" => (row, column) == (0, size - 1),
            "row-decides" | "last-of-row-decides" => row > column && (row - column) % 2 == 1,
            "column-decides" | "last-of-column-decides" => column > row && (column - row) % 2 == 1,
            "equal-walls" => row == column,
            "random" => continue,
            _ => panic!("say here what the family {family} promises"),
        };
        assert!(kept, "{}, seed {SEED}: {}", case.name, text(&case.input));
    }
}

/// Exported packages and people's results rest on these cases. The hash is FNV-1a.
#[test]
fn the_named_cases_never_change() {
    for (problem, pinned) in [
        (&COLONIE, 0x98c5_ece6_fa54_53d6),
        (&BOARD, 0xe264_ab03_680d_fea1),
    ] {
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        for case in problem.named_cases() {
            for byte in [case.name.into_bytes(), case.input, case.answer].concat() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
        assert_eq!(hash, pinned, "{}", problem.name);
    }
}

#[test]
fn stress_cases_stay_within_the_limits_and_follow_their_seed() {
    for problem in OURS {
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
