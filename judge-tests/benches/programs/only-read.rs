//! The benchmark's baseline: reads its input in 64 KiB blocks, and does nothing with it.

use std::io::{self, Read};

fn main() {
    let mut block = vec![0; 1 << 16];
    while io::stdin().read(&mut block).unwrap() > 0 {}
}
