//! Plays white next to at least one black stone, but a majority takes two.
//! Verdict: WA

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let size = numbers.next().unwrap();
    let mut board: Vec<usize> = numbers.collect();
    for row in 1..size {
        for at in row * size + 1..(row + 1) * size {
            let black = board[at - 1] + board[at - size] + board[at - size - 1];
            board[at] = usize::from(black == 0);
        }
    }
    println!("{}", board[size * size - 1]);
}
