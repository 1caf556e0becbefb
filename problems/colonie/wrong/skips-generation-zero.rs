//! Starts comparing at generation 1, but a colony may be stable as given.
//! Verdict: WA

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let cells = input.split_whitespace().nth(1).unwrap();
    let mut colony: Vec<bool> = cells.chars().map(|cell| cell == '1').collect();
    colony = step(&colony);
    for generation in 1..=colony.len() {
        let next = step(&colony);
        if next == colony {
            return println!("DA\n{}", generation);
        }
        colony = next;
    }
    println!("NU");
}

fn step(colony: &[bool]) -> Vec<bool> {
    let size = colony.len();
    (0..size)
        .map(|at| colony[(at + size - 1) % size] != colony[(at + 1) % size])
        .collect()
}
