//! The simple solution: fill all N x N cells. It trusts its input.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let (size, cells) = input.split_at(input.find('\n').unwrap());
    let size: usize = size.trim().parse().unwrap();
    let digits = cells.bytes().filter(u8::is_ascii_digit);
    let mut board: Vec<u8> = digits.map(|digit| digit - b'0').collect();
    for row in 1..size {
        for at in row * size + 1..(row + 1) * size {
            let black = board[at - 1] + board[at - size] + board[at - size - 1];
            board[at] = u8::from(black < 2);
        }
    }
    println!("{}", board[size * size - 1]);
}
