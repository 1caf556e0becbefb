//! A solution with a long answer: the numbers 0 to 999, a line each, ten thousand times.

use std::io::{self, Write};

fn main() {
    let mut block = String::new();
    for number in 0..1000 {
        block += &format!("{}\n", number);
    }
    let block = block.repeat(10);
    for _ in 0..1000 {
        io::stdout().write_all(block.as_bytes()).unwrap();
    }
}
