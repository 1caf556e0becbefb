//! Counts only the first row's equal pairs, but the column may have more.
//! Verdict: WA

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let size = numbers.next().unwrap();
    let board: Vec<usize> = numbers.collect();
    let walls = |step: usize| {
        (1..size)
            .filter(|at| board[at * step] == board[(at - 1) * step])
            .count()
    };
    let row_walls = walls(1);
    println!("{}", (board[0] + row_walls) % 2);
}
