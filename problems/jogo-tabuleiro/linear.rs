//! The editorial's method, step for step: 2(N - 1) comparisons, and no cell is filled. It trusts
//! its input.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let (n, cells) = input.split_at(input.find('\n').unwrap());
    let n: usize = n.trim().parse().unwrap();
    let board: Vec<u8> = cells.bytes().filter(u8::is_ascii_digit).collect();

    // Step 1: p walls run down from the first row, and q run right from the first column.
    let (mut p, mut q) = (0, 0);
    for i in 1..n {
        if board[i] == board[i - 1] {
            p += 1;
        }
        if board[i * n] == board[(i - 1) * n] {
            q += 1;
        }
    }

    // Steps 2 and 3: min(p, q) pairs end, so the walk to the last stone crosses max(p, q) walls.
    let corner = usize::from(board[0] - b'0');
    println!("{}", (corner + usize::max(p, q)) % 2);
}
