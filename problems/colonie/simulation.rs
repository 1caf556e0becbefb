//! The simple solution: N generations of N cells. It trusts its input.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let cells = input.split_whitespace().nth(1).unwrap();
    let mut colony: Vec<bool> = cells.chars().map(|cell| cell == '1').collect();
    for generation in 0..=colony.len() {
        let next = step(&colony);
        if next == colony {
            return println!("DA\n{}", generation);
        }
        colony = next;
    }
    println!("NU");
}

fn step(colony: &[bool]) -> Vec<bool> {
    // With each end copied past the other, every cell has both its neighbours beside it.
    let line = [&colony[colony.len() - 1..], colony, &colony[..1]].concat();
    line.windows(3).map(|cells| cells[0] != cells[2]).collect()
}
