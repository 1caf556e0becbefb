//! Has room for 99 x 99 cells, but N may be 100.
//! Verdict: RE

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input
        .split_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let size = numbers.next().unwrap();
    let mut board = [0; 99 * 99];
    for (at, cell) in numbers.enumerate() {
        board[at] = cell;
    }
    for row in 1..size {
        for at in row * size + 1..(row + 1) * size {
            let black = board[at - 1] + board[at - size] + board[at - size - 1];
            board[at] = usize::from(black < 2);
        }
    }
    println!("{}", board[size * size - 1]);
}
