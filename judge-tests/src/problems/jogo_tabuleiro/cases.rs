//! Boards built for a purpose. A wall is a pair of equal neighbours on an edge.

use crate::problems::built_in::Family;
use crate::problems::random::Random;

pub(crate) const FAMILIES: &[Family] = &[
    Family {
        name: "all-white",
        named_sizes: &[2, 3, 99, 100],
        make: |size, _| Some(vec![false; 2 * size - 1]),
    },
    Family {
        name: "all-black",
        named_sizes: &[2, 3, 99, 100],
        make: |size, _| Some(vec![true; 2 * size - 1]),
    },
    Family {
        name: "alternating",
        named_sizes: &[3, 4, 99, 100],
        make: |size, random| Some(with_walls(size, 0, 0, random)),
    },
    Family {
        name: "uniform-row-alternating-column",
        named_sizes: &[2, 5, 64, 99, 100],
        make: |size, random| Some(with_walls(size, size - 1, 0, random)),
    },
    Family {
        name: "alternating-row-uniform-column",
        named_sizes: &[2, 5, 64, 99, 100],
        make: |size, random| Some(with_walls(size, 0, size - 1, random)),
    },
    Family {
        name: "row-decides",
        named_sizes: &[3, 4, 6, 10, 33, 50, 65, 98, 99, 100],
        make: |size, random| {
            let (fewer, more) = odd_gap(size, random)?;
            Some(with_walls(size, more, fewer, random))
        },
    },
    Family {
        name: "column-decides",
        named_sizes: &[3, 4, 5, 7, 10, 17, 32, 51, 65, 98, 99, 100],
        make: |size, random| {
            let (fewer, more) = odd_gap(size, random)?;
            Some(with_walls(size, fewer, more, random))
        },
    },
    Family {
        name: "equal-walls",
        named_sizes: &[6, 7, 12, 25, 66, 99, 100],
        make: |size, random| {
            let walls = random.below(size);
            Some(with_walls(size, walls, walls, random))
        },
    },
    Family {
        name: "last-of-row-decides",
        named_sizes: &[4, 99, 100],
        make: |size, random| one_wall_before(size, size - 1, random),
    },
    Family {
        name: "last-of-column-decides",
        named_sizes: &[4, 99, 100],
        make: |size, random| one_wall_before(size, 2 * size - 2, random),
    },
    Family {
        name: "random",
        named_sizes: &[5, 9, 20, 47, 75, 90, 99, 100],
        make: |size, random| Some(random.bits(2 * size - 1)),
    },
];

/// Two counts of walls that differ by an odd number, so that using the wrong one shows.
fn odd_gap(size: usize, random: &mut Random) -> Option<(usize, usize)> {
    (size > 1).then(|| {
        let fewer = random.below(size - 1);
        (fewer, fewer + 1 + 2 * random.below((size - fewer) / 2))
    })
}

/// Alternating edges, but for the stone that ends one of them.
fn one_wall_before(size: usize, stone: usize, random: &mut Random) -> Option<Vec<bool>> {
    let mut givens = with_walls(size, 0, 0, random);
    givens[stone] ^= true;
    (size > 1).then_some(givens)
}

/// A random board with so many walls on its first row and on its first column.
fn with_walls(size: usize, row: usize, column: usize, random: &mut Random) -> Vec<bool> {
    let corner = random.bit();
    let mut givens = vec![corner];
    for mut walls in [row, column] {
        let mut stone = corner;
        for gaps_left in (1..size).rev() {
            if random.below(gaps_left) < walls {
                walls -= 1;
            } else {
                stone = !stone;
            }
            givens.push(stone);
        }
    }
    givens
}
