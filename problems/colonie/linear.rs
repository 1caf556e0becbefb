//! The editorial's method, step for step and one cell an element: O(N). It trusts its input.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let cells = input.split_whitespace().nth(1).unwrap();
    let a: Vec<bool> = cells.chars().map(|cell| cell == '1').collect();
    let n = a.len();

    // Step 1: mark the changes.
    let mut marks = Vec::new();
    for i in 0..n {
        marks.push(a[(i + n - 1) % n] ^ a[i] ^ a[(i + 1) % n]);
    }

    // Step 2: check the period. The marks die out exactly when they repeat every p cells.
    let p = 1 << n.trailing_zeros();
    if marks[p..] != marks[..n - p] {
        return println!("NU");
    }

    // Step 3: count by halving. The halves are marks[..h] and marks[h..2 * h].
    let mut half_steps = 0;
    let mut h = p / 2;
    while h > 0 {
        if marks[..h] != marks[h..2 * h] {
            half_steps += h;
            for i in 0..h {
                marks[i] ^= marks[h + i];
            }
        }
        h /= 2;
    }
    half_steps += usize::from(marks[0]);

    // Step 4: round up to generations.
    println!("DA\n{}", half_steps / 2 + half_steps % 2);
}
