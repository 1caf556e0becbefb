//! jogo-tabuleiro ("Jogo de Tabuleiro", OBI 2017, phase 2): the last stone of an N x N board on
//! which each stone opposes the majority of those to its left, above it and above to the left.
//!
//! Draw a wall between equal neighbours. The p walls of the first row run straight down, the q of
//! the first column straight right, and two that meet both end. So a walk from the corner to the
//! last stone crosses max(p, q) walls. Its length is even, and only a wall keeps the colour.
//!
//!     first row 0|0 1 0|0|0 has p = 3, first column 0 1 0|0 1|1 has q = 2.
//!     The corner, 0, flipped max(3, 2) times gives 1.
//!
//! Time linear in the input, constant memory, for 1 <= N <= 1 000 000. EDITORIAL.md has the proof,
//! and linear.rs the bare method. Tested against a simulation.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::{env, process};

/// Reads the cells that follow N. A stone is 0 or 1.
fn last_stone(input: &mut Reader, size: usize) -> u8 {
    let corner = read_stone(input, 1, 1);
    let (mut p, mut previous) = (0, corner);
    for column in 2..=size {
        let stone = read_stone(input, 1, column);
        p += usize::from(stone == previous);
        previous = stone;
    }
    let (mut q, mut previous) = (0, corner);
    for row in 2..=size {
        let stone = read_stone(input, row, 1);
        q += usize::from(stone == previous);
        previous = stone;
        read_empty_cells(input, row, size);
    }
    corner ^ (p.max(q) % 2) as u8
}

const NAME: &str = "jogo-tabuleiro";
const MAX_SIZE: usize = 1_000_000;
const EMPTY: &str = "an empty input";
const HELP: &str = "usage: jogo-tabuleiro < INPUT    (typed input ends with Ctrl-D)
Reads N and N rows of N cells: 0 or 1 in the first row and column, 9 everywhere else.
Writes the colour of the bottom right stone of the filled board, 0 or 1.
Status: 0 answered, 1 input refused or output not written, 2 unknown argument.
";

fn main() {
    match env::args_os().nth(1) {
        Some(ref argument) if argument == "--help" => return print(HELP),
        Some(argument) => stop(2, format!("unknown argument {:?}; try --help", argument)),
        None => {}
    }
    let mut input = Reader {
        name: "standard input",
        bytes: BufReader::with_capacity(120 << 10, Box::new(io::stdin())),
        blanks: 0,
    };
    let size = input.size();
    let stone = last_stone(&mut input, size);
    let end = format!("the end of the input after row {0}, column {0}", size);
    input.expect(b"", end);
    print(format!("{}\n", stone));
}

fn read_stone(input: &mut Reader, row: usize, column: usize) -> u8 {
    input.expect(
        b"01",
        format_args!("0 or 1 at row {}, column {}", row, column),
    )
}

/// Checks the 9s that follow a row's stone.
fn read_empty_cells(input: &mut Reader, row: usize, size: usize) {
    let mut done = 1;
    while done < size {
        // Text is " 9 9 9..." if it starts so and equals itself two bytes on: one fast comparison.
        let text = input.bytes.buffer();
        let run = (text.len() / 2).min(size - done).max(1);
        if text.starts_with(b" 9") && text[2..2 * run] == text[..2 * run - 2] {
            input.bytes.consume(2 * run);
        } else {
            for column in done + 1..=done + run {
                input.expect(b"9", format_args!("9 at row {}, column {}", row, column));
            }
        }
        done += run;
    }
}

// From here on the solvers are the same, since each file must stand alone.

fn stop(status: i32, message: impl Display) -> ! {
    let _ = writeln!(io::stderr(), "{}: {}", NAME, message);
    process::exit(status)
}

fn print(text: impl Display) {
    if let Err(error) = write!(io::stdout(), "{}", text).and(io::stdout().flush()) {
        stop(1, format!("cannot write standard output: {}", error));
    }
}

/// Spaces, line ends and Ctrl-Z; or a piece of UTF-16, a byte-order mark or a no-break space.
fn is_blank(byte: u8) -> bool {
    let pieces = b"\0\xfe\xff\xef\xbb\xbf\xa0\xc2\xe2\x80\x87\xaf\x07\x2f";
    !byte.is_ascii_digit() && (b" \n\r\t\x1a".contains(&byte) || pieces.contains(&byte))
}

struct Reader {
    name: &'static str,
    bytes: BufReader<Box<dyn Read>>,
    blanks: usize, // in a row, up to here
}

impl Reader {
    /// N, which any blank ends but the zero byte of UTF-16.
    fn size(&mut self) -> usize {
        let wanted = format!("N from 1 to {}", MAX_SIZE);
        let first = self.next(is_blank, &wanted);
        let mut word = vec![first.unwrap_or_else(|| self.refuse("N", EMPTY))];
        while let Some(byte) = self.next(|byte| byte == 0, &wanted) {
            match byte {
                _ if is_blank(byte) || word.len() == 20 => break,
                b'0'..=b'9' if word == b"0" => word[0] = byte,
                _ => word.push(byte),
            }
        }
        let word = String::from_utf8_lossy(&word);
        match word.parse() {
            Ok(size @ 1..=MAX_SIZE) if !word.starts_with('+') => size,
            _ => self.refuse(wanted, format!("{:?}", word)),
        }
    }

    /// The next digit, which must be `allowed`. If none is, the input must end.
    fn expect(&mut self, allowed: &[u8], wanted: impl Display) -> u8 {
        match self.next(is_blank, &wanted) {
            Some(byte) if allowed.contains(&byte) => byte - b'0',
            Some(byte) if byte.is_ascii() => self.refuse(wanted, format!("{:?}", byte as char)),
            Some(byte) => self.refuse(wanted, format!("byte {:#x}", byte)),
            None if allowed.is_empty() => 0,
            None => self.refuse(wanted, "the end of the input"),
        }
    }

    fn next(&mut self, skip: impl Fn(u8) -> bool, wanted: impl Display) -> Option<u8> {
        while self.blanks <= 16 << 20 {
            let byte = match self.bytes.fill_buf() {
                Ok(bytes) => *bytes.first()?,
                Err(error) => stop(1, format!("cannot read {}: {}", self.name, error)),
            };
            self.bytes.consume(1);
            self.blanks = if is_blank(byte) { self.blanks + 1 } else { 0 };
            if !skip(byte) {
                return Some(byte);
            }
        }
        self.refuse(wanted, "over 16 MiB of blanks")
    }

    fn refuse(&self, wanted: impl Display, found: impl Display) -> ! {
        let message = format!("{}: expected {}, found {}", self.name, wanted, found);
        stop(1, message)
    }
}
