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
/// Large enough for few system calls, and small enough to stay in the cache.
const BUFFER_BYTES: usize = 120 << 10;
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
    let mut input = Reader::new("standard input", Box::new(io::stdin()));
    let size = input.size();
    let stone = last_stone(&mut input, size);
    input.end(format_args!("row {0}, column {0}", size));
    print(format!("{}\n", stone));
}

fn read_stone(input: &mut Reader, row: usize, column: usize) -> u8 {
    input.digit(
        b"01",
        format_args!("0 or 1 at row {}, column {}", row, column),
    )
}

/// Checks the 9s that follow a row's stone.
fn read_empty_cells(input: &mut Reader, row: usize, size: usize) {
    let mut done = 1;
    while done < size {
        // Text is " 9 9 9..." if it starts so and equals itself two bytes on: one fast comparison.
        let text = input.buffered();
        let run = (text.len() / 2).min(size - done).max(1);
        if text.starts_with(b" 9") && text[2..2 * run] == text[..2 * run - 2] {
            input.skip_checked(2 * run);
        } else {
            for column in done + 1..=done + run {
                input.digit(b"9", format_args!("9 at row {}, column {}", row, column));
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

// The input is never decoded: a digit keeps its byte in every encoding, and these are skipped.
const SPACES: &[u8] = b" \n\r\t";
/// DOS ends a file with it.
const CTRL_Z: u8 = 0x1a;
/// The other half of an ASCII character in UTF-16.
const UTF16_ZERO: u8 = 0;
/// U+FEFF is ef bb bf in UTF-8, and fe ff in UTF-16.
const BYTE_ORDER_MARK: &[u8] = &[0xef, 0xbb, 0xbf, 0xfe, 0xff];
/// U+00A0 is c2 a0 in UTF-8, and a0 in Latin-1 and UTF-16.
const NO_BREAK_SPACE: &[u8] = &[0xc2, 0xa0];
/// U+2007 is e2 80 87 in UTF-8, and 20 07 in UTF-16.
const FIGURE_SPACE: &[u8] = &[0xe2, 0x80, 0x87, 0x07];
/// U+202F is e2 80 af in UTF-8, and 20 2f in UTF-16.
const NARROW_SPACE: &[u8] = &[0xe2, 0x80, 0xaf, 0x2f];

/// No real file has so many blanks in a row, and an endless input such as /dev/zero must end.
const MAX_BLANK_MEBIBYTES: usize = 16;
/// The digits of the largest 64-bit number. A longer N is refused on this much of it.
const MAX_DIGITS: usize = 20;

#[inline(always)] // it is asked of every byte of a spaced input
fn is_blank(byte: u8) -> bool {
    if byte.is_ascii_digit() {
        return false; // the usual case, decided quickly
    }
    SPACES.contains(&byte)
        || byte == CTRL_Z
        || byte == UTF16_ZERO
        || BYTE_ORDER_MARK.contains(&byte)
        || NO_BREAK_SPACE.contains(&byte)
        || FIGURE_SPACE.contains(&byte)
        || NARROW_SPACE.contains(&byte)
}

/// Where a method takes `wanted`, a refusal says that this was expected.
struct Reader {
    name: &'static str,
    bytes: BufReader<Box<dyn Read>>,
    blanks_in_a_row: usize,
}

impl Reader {
    fn new(name: &'static str, source: Box<dyn Read>) -> Reader {
        Reader {
            name,
            bytes: BufReader::with_capacity(BUFFER_BYTES, source),
            blanks_in_a_row: 0,
        }
    }

    /// N, which any blank ends but the zero byte of UTF-16.
    fn size(&mut self) -> usize {
        let wanted = format!("N from 1 to {}", MAX_SIZE);
        let mut digits = match self.next_after_blanks(&wanted) {
            Some(byte) => vec![byte],
            None => self.refuse("N", EMPTY),
        };
        while let Some(byte) = self.next_byte(&wanted) {
            if byte == UTF16_ZERO {
                continue;
            }
            if is_blank(byte) || digits.len() == MAX_DIGITS {
                break;
            }
            if digits == b"0" && byte.is_ascii_digit() {
                digits.clear(); // a leading zero
            }
            digits.push(byte);
        }
        let text = String::from_utf8_lossy(&digits);
        match text.parse() {
            Ok(size @ 1..=MAX_SIZE) if !text.starts_with('+') => size,
            _ => self.refuse(wanted, format!("{:?}", text)),
        }
    }

    /// The value of the next digit, which must be one of `allowed`.
    fn digit(&mut self, allowed: &[u8], wanted: impl Display) -> u8 {
        match self.next_after_blanks(&wanted) {
            Some(byte) if allowed.contains(&byte) => byte - b'0',
            Some(byte) => self.refuse(wanted, describe(byte)),
            None => self.refuse(wanted, "the end of the input"),
        }
    }

    /// Only blanks may follow the last cell.
    fn end(&mut self, last_cell: impl Display) {
        let wanted = format!("the end of the input after {}", last_cell);
        if let Some(byte) = self.next_after_blanks(&wanted) {
            self.refuse(wanted, describe(byte));
        }
    }

    /// The bytes that have arrived and are not yet taken. There may be none.
    fn buffered(&self) -> &[u8] {
        self.bytes.buffer()
    }

    /// Takes buffered bytes that the caller has checked. The last of them must be a digit.
    fn skip_checked(&mut self, count: usize) {
        if count > 0 {
            self.bytes.consume(count);
            self.blanks_in_a_row = 0;
        }
    }

    fn next_after_blanks(&mut self, wanted: impl Display) -> Option<u8> {
        loop {
            let byte = self.next_byte(&wanted)?;
            if self.blanks_in_a_row == 0 {
                return Some(byte);
            }
        }
    }

    fn next_byte(&mut self, wanted: impl Display) -> Option<u8> {
        if self.blanks_in_a_row > MAX_BLANK_MEBIBYTES << 20 {
            self.refuse(
                wanted,
                format!("over {} MiB of blanks", MAX_BLANK_MEBIBYTES),
            );
        }
        let byte = match self.bytes.fill_buf() {
            Ok(bytes) => *bytes.first()?,
            Err(error) => stop(1, format!("cannot read {}: {}", self.name, error)),
        };
        self.bytes.consume(1);
        if is_blank(byte) {
            self.blanks_in_a_row += 1;
        } else {
            self.blanks_in_a_row = 0;
        }
        Some(byte)
    }

    fn refuse(&self, wanted: impl Display, found: impl Display) -> ! {
        let message = format!("{}: expected {}, found {}", self.name, wanted, found);
        stop(1, message)
    }
}

fn describe(byte: u8) -> String {
    if byte.is_ascii() {
        format!("{:?}", char::from(byte))
    } else {
        format!("byte {:#x}", byte)
    }
}
