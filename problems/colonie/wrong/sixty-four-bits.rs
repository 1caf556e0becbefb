//! Keeps the ring in one 64-bit word, but it may have 100 cells.
//! Verdict: WA

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let cells = input.split_whitespace().nth(1).unwrap();
    let size = cells.len() as u32;
    let mut colony = cells
        .chars()
        .fold(0u64, |word, cell| word << 1 | u64::from(cell == '1'));
    let all_cells = 1u64.checked_shl(size).unwrap_or(0).wrapping_sub(1);
    for generation in 0..=size {
        let left = colony << 1 | colony.wrapping_shr(size - 1);
        let right = colony >> 1 | colony.wrapping_shl(size - 1);
        let next = (left ^ right) & all_cells;
        if next == colony {
            return println!("DA\n{}", generation);
        }
        colony = next;
    }
    println!("NU");
}
