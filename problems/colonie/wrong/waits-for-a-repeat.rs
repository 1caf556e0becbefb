//! Says NU only once a generation comes back, but a cycle may take billions of them.
//! Verdict: TLE

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let cells = input.split_whitespace().nth(1).unwrap();
    let mut colony: Vec<bool> = cells.chars().map(|cell| cell == '1').collect();
    let mut twice_as_far = step(&colony);
    for generation in 0u64.. {
        let next = step(&colony);
        if next == colony {
            return println!("DA\n{}", generation);
        }
        if twice_as_far == colony {
            return println!("NU");
        }
        colony = next;
        twice_as_far = step(&step(&twice_as_far));
    }
}

fn step(colony: &[bool]) -> Vec<bool> {
    let size = colony.len();
    (0..size)
        .map(|at| colony[(at + size - 1) % size] != colony[(at + 1) % size])
        .collect()
}
