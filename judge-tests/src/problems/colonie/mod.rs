//! colonie: its input, and its answer by the rules. The givens are the cells, true when alive.

pub mod cases;
mod draw;

use crate::problems::built_in::BuiltIn;
use crate::problems::reader::Reader;

pub const PROBLEM: BuiltIn = BuiltIn {
    name: "colonie",
    source: "Jocul vieții 1D (Romania, 1999), which thanks Viorel Canja",
    uuid: "50648c25-7826-449a-be66-249b50fe2da0",
    sizes: 1..=100,
    small_size: 10,
    large_sizes: &[
        128,
        1000,
        1024,
        122_873,
        1 << 17,
        3 << 16,
        2_000_001,
        1 << 21,
        3 << 20,
    ],
    families: cases::FAMILIES,
    given_count: |size| size,
    format,
    parse,
    answer,
    draw: draw::draw,
};

fn format(colony: &[bool]) -> String {
    let cells: String = colony
        .iter()
        .map(|&alive| char::from(b'0' + u8::from(alive)))
        .collect();
    format!("{}\n{cells}\n", colony.len())
}

fn parse(input: &mut Reader, size: usize) -> Result<Vec<bool>, String> {
    let cells = (1..=size).map(|cell| input.bit(format_args!("cell {cell} of {size}")));
    let colony = cells.collect::<Result<_, _>>()?;
    input.end(format_args!("cell {size}"))?;
    Ok(colony)
}

fn answer(colony: &[bool]) -> String {
    let method = if colony.len() <= 500 {
        simulate
    } else {
        search_by_leaps
    };
    method(colony).map_or("NU\n".into(), |generation| format!("DA\n{generation}\n"))
}

fn next_generation(colony: &[bool]) -> Vec<bool> {
    let size = colony.len();
    (0..size)
        .map(|cell| colony[(cell + size - 1) % size] != colony[(cell + 1) % size])
        .collect()
}

/// The first stable generation. N generations are enough: see the editorial.
pub fn simulate(colony: &[bool]) -> Option<usize> {
    let mut colony = colony.to_vec();
    (0..=colony.len()).find(|_| {
        let next = next_generation(&colony);
        let stable = next == colony;
        colony = next;
        stable
    })
}

/// The same in O(N log N), for large rings: a binary search for the last unstable generation.
pub fn search_by_leaps(colony: &[bool]) -> Option<usize> {
    // 2^k generations on, a cell is the XOR of the two cells 2^k places away.
    let leap = |colony: &[bool], generations: usize| {
        let distance = generations % colony.len();
        xor(
            &turned(colony, colony.len() - distance),
            &turned(colony, distance),
        )
    };
    let is_stable = |colony: &[bool]| leap(colony, 1) == colony;
    if is_stable(colony) {
        return Some(0);
    }
    let (mut unstable, mut generation) = (colony.to_vec(), 0);
    for power in (0..=colony.len().ilog2()).rev() {
        let later = leap(&unstable, 1 << power);
        if !is_stable(&later) {
            unstable = later;
            generation += 1 << power;
        }
    }
    is_stable(&leap(&unstable, 1)).then_some(generation + 1)
}

fn turned(ring: &[bool], distance: usize) -> Vec<bool> {
    [&ring[distance..], &ring[..distance]].concat()
}

fn xor(left: &[bool], right: &[bool]) -> Vec<bool> {
    left.iter()
        .zip(right)
        .map(|(left, right)| left ^ right)
        .collect()
}
