//! Compares an output with its answer, line by line. Every blank counts, but for those at the end of
//! a line and the blank lines at the end. It is called as `checker INPUT OUTPUT ANSWER`, and builds
//! under every edition, with Rust 1.63 or later.

use std::{env, fs, process};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

fn without_last_blanks(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|byte| !byte.is_ascii_whitespace());
    &text[..last.map_or(0, |at| at + 1)]
}

fn reject(reason: &str) -> ! {
    println!("{}", reason);
    process::exit(1)
}

fn main() {
    let read = |position| fs::read(env::args_os().nth(position).unwrap()).unwrap();
    let (output, answer) = (read(2), read(3));
    if output.starts_with(BYTE_ORDER_MARK) {
        reject("The output starts with a byte-order mark.");
    }
    let mut expected = answer.split(|&byte| byte == b'\n');
    let mut actual = output.split(|&byte| byte == b'\n');
    for number in 1u64.. {
        let (wanted, found) = match (expected.next(), actual.next()) {
            (None, None) => return,
            (wanted, found) => (wanted.unwrap_or_default(), found.unwrap_or_default()),
        };
        if without_last_blanks(wanted) != without_last_blanks(found) {
            reject(&format!("Line {} differs, and blanks count.", number));
        }
    }
}
