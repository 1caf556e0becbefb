//! Colonies built for a purpose. A random one almost never stabilises, so most are constructed.

use super::{turned, xor};
use crate::problems::built_in::Family;
use crate::problems::random::Random;

pub(crate) const FAMILIES: &[Family] = &[
    Family {
        name: "all-dead",
        named_sizes: &[1, 2, 7, 100],
        make: |size, _| Some(vec![false; size]),
    },
    Family {
        name: "all-alive",
        named_sizes: &[1, 2, 3, 99, 100],
        make: |size, _| Some(vec![true; size]),
    },
    Family {
        name: "one-live-cell",
        named_sizes: &[2, 3, 8, 32, 64, 65, 100],
        make: |size, random| Some(flip(vec![false; size], random.below(size))),
    },
    Family {
        name: "still-life",
        named_sizes: &[3, 6, 63, 96, 99],
        make: still_life,
    },
    Family {
        name: "dies-latest",
        named_sizes: &[4, 16, 40, 64, 80, 96, 100],
        make: |size, random| Some(dying(size, period(size), random)),
    },
    Family {
        name: "dies-sooner",
        named_sizes: &[8, 16, 32, 56, 64, 88, 96],
        make: |size, random| Some(dying(size, 1 + random.below(period(size)), random)),
    },
    Family {
        name: "settles-into-still-life",
        named_sizes: &[3, 6, 12, 24, 48, 66, 72, 96, 99],
        make: |size, random| (size % 3 == 0).then(|| stabilising(size, random)),
    },
    Family {
        name: "near-miss-at-start",
        named_sizes: &[6, 48, 96, 100],
        make: |size, random| near_miss(size, 0, random),
    },
    Family {
        name: "near-miss-in-first-half",
        named_sizes: &[12, 72, 96, 100],
        make: |size, random| near_miss(size, size / 4, random),
    },
    Family {
        name: "near-miss-in-middle",
        named_sizes: &[9, 80, 96, 99],
        make: |size, random| near_miss(size, size / 2, random),
    },
    Family {
        name: "near-miss-in-second-half",
        named_sizes: &[24, 88, 96, 100],
        make: |size, random| near_miss(size, size * 3 / 4, random),
    },
    Family {
        name: "near-miss-at-end",
        named_sizes: &[7, 65, 96, 100],
        make: |size, random| near_miss(size, size - 1, random),
    },
    Family {
        // Where N is a power of two, this gives halves that agree for a long way.
        name: "two-cells-flipped",
        named_sizes: &[32, 64, 96],
        make: |size, random| {
            let colony = dying(size, random.below(period(size) / 2 + 1), random);
            Some(flip(flip(colony, random.below(size)), random.below(size)))
        },
    },
    Family {
        name: "short-cycle",
        named_sizes: &[10, 100],
        make: |size, _| (size % 5 == 0).then(|| flip(vec![false; 5], 0).repeat(size / 5)),
    },
    Family {
        // Cycles on rings of 67, 79 and 83 cells are billions of generations long.
        name: "random",
        named_sizes: &[7, 11, 33, 64, 67, 79, 83, 97, 100],
        make: |size, random| Some(random.bits(size)),
    },
];

/// The largest power of two that divides the size.
pub fn period(size: usize) -> usize {
    1 << size.trailing_zeros()
}

/// A colony that dies out in generation ⌈half_steps / 2⌉, for `half_steps` up to the period.
pub fn dying(size: usize, half_steps: usize, random: &mut Random) -> Vec<bool> {
    let period = period(size);
    // A block with an odd number of live cells lasts the longest. The surplus is then spent.
    let mut block = random.bits(period);
    block[0] ^= block.iter().filter(|&&alive| alive).count() % 2 == 0;
    let surplus = period - half_steps;
    for power in (0..=period.ilog2()).filter(|power| surplus >> power & 1 == 1) {
        block = xor(&block, &turned(&block, 1 << power));
    }
    block.repeat(size / period)
}

fn still_life(size: usize, random: &mut Random) -> Option<Vec<bool>> {
    let block = flip(vec![true; 3], random.below(3));
    (size % 3 == 0).then(|| block.repeat(size / 3))
}

/// Changes for as long as its size allows, and ends as a still life if there is one.
pub fn stabilising(size: usize, random: &mut Random) -> Vec<bool> {
    let colony = dying(size, period(size), random);
    match still_life(size, random) {
        Some(still_life) => xor(&colony, &still_life),
        None => colony,
    }
}

/// Never stabilises, but would with one cell flipped.
pub fn near_miss(size: usize, cell: usize, random: &mut Random) -> Option<Vec<bool>> {
    (size != 3 && !size.is_power_of_two()).then(|| flip(stabilising(size, random), cell))
}

fn flip(mut colony: Vec<bool>, cell: usize) -> Vec<bool> {
    colony[cell] ^= true;
    colony
}
