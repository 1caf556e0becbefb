//! jogo-tabuleiro ("Jogo de Tabuleiro", OBI 2017, phase 2): the last stone of an N x N board on
//! which each stone opposes the majority of those to its left, above it and above to the left.
//!
//! Draw a wall between equal neighbours. The p walls of the first row run straight down, the q of
//! the first column straight right, and two that meet both end. So the way from the corner to the
//! last stone crosses max(p, q) walls, and changes colour at each other step of an even number.
//!
//!     first row 0|0 1 0|0|0 has p = 3, first column 0 1 0|0 1|1 has q = 2.
//!     The corner, 0, flipped max(3, 2) times gives 1.
//!
//! Time linear in the input, constant memory, for 1 <= N <= 1 000 000. EDITORIAL.md has the proof.
//! Tested against a simulation, on every board up to N = 5 and on seeded larger ones.

use std::fmt::Debug;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::{env, iter, mem, process};

/// A stone is true when it is black.
fn last_stone(corner: bool, row_walls: usize, column_walls: usize) -> bool {
    corner ^ (row_walls.max(column_walls) % 2 == 1)
}

/// The equal neighbours along an edge whose `stones` follow the `corner`.
fn count_walls(corner: bool, stones: impl Iterator<Item = bool>) -> usize {
    let mut previous = corner;
    stones
        .filter(|&stone| stone == mem::replace(&mut previous, stone))
        .count()
}

const NAME: &str = "jogo-tabuleiro";
const MAX_SIZE: usize = 1_000_000;
const EMPTY: &str = "expected N, found an empty input";
const HELP: &str = "usage: jogo-tabuleiro < INPUT
Reads N and N rows of N cells: 0 or 1 in the first row and column, 9 everywhere else.
Writes the colour of the bottom right stone of the filled board, 0 or 1.
Status: 0 answered, 1 input refused or output not written, 2 unknown argument.
";

fn main() {
    match env::args_os().nth(1) {
        Some(ref argument) if argument == "--help" => return print(HELP),
        Some(argument) => stop(2, &format!("unknown argument {:?}; try --help", argument)),
        None => {}
    }
    let input = &mut Reader::new("standard input", Box::new(io::stdin()));
    let size = input.size();

    let corner = read_stone(input, 1, 1);
    let row_walls = count_walls(corner, (2..=size).map(|at| read_stone(input, 1, at)));
    let column = (2..=size).map(|row| read_row(input, row, size));
    let column_walls = count_walls(corner, column);
    if let found @ Some(_) = input.symbol() {
        let wanted = format!("the end of the input after row {0}, column {0}", size);
        input.refuse(&wanted, found);
    }
    let black = last_stone(corner, row_walls, column_walls);
    print(if black { "1\n" } else { "0\n" });
}

fn read_stone(input: &mut Reader, row: usize, column: usize) -> bool {
    match input.symbol() {
        Some('0') => false,
        Some('1') => true,
        found => input.refuse(&format!("0 or 1 at row {}, column {}", row, column), found),
    }
}

/// Returns the stone of a row below the first, and checks its empty cells.
fn read_row(input: &mut Reader, row: usize, size: usize) -> bool {
    let stone = read_stone(input, row, 1);
    let mut done = 1;
    while done < size {
        // Text is " 9 9 9..." if it starts so and equals itself two bytes on: one fast comparison.
        let text = input.buffered();
        let run = (text.len() / 2).min(size - done).max(1);
        if text.starts_with(b" 9") && text[2..2 * run] == text[..2 * run - 2] {
            input.bytes.consume(2 * run);
        } else {
            for column in done + 1..=done + run {
                match input.symbol() {
                    Some('9') => {}
                    found => input.refuse(&format!("9 at row {}, column {}", row, column), found),
                }
            }
        }
        done += run;
    }
    stone
}

// From here on the solvers are the same, since each file must stand alone.

fn stop(status: i32, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{}: {}", NAME, message);
    process::exit(status)
}

fn print(text: &str) {
    let mut out = io::stdout();
    if let Err(error) = out.write_all(text.as_bytes()).and_then(|_| out.flush()) {
        stop(1, &format!("cannot write standard output: {}", error));
    }
}

/// The last three are the no-break spaces, which come with text pasted from a web page.
fn is_blank(found: char) -> bool {
    [' ', '\t', '\r', '\n', '\u{a0}', '\u{2007}', '\u{202f}'].contains(&found)
}

/// The characters of an input, however an editor or a shell saved them.
struct Reader {
    name: &'static str,
    bytes: BufReader<Box<dyn Read>>,
    utf16: Option<fn([u8; 2]) -> u16>,
}

impl Reader {
    fn new(name: &'static str, source: Box<dyn Read>) -> Reader {
        // Large reads save system calls, but from 128 KiB on they measure slower.
        let (bytes, utf16) = (BufReader::with_capacity(120 << 10, source), None);
        Reader { name, bytes, utf16 }
    }

    /// Reads the byte-order mark, if there is one, and N.
    fn size(&mut self) -> usize {
        self.utf16 = match self.peek_byte() {
            Some(0xff) => Some(u16::from_le_bytes),
            Some(0xfe) => Some(u16::from_be_bytes),
            Some(_) => None,
            None => stop(1, &format!("{}: {}", self.name, EMPTY)),
        };
        let first = self
            .character()
            .filter(|&c| c != '\u{feff}' && !is_blank(c));
        let mut word = match first.or_else(|| self.symbol()) {
            Some(first) => first.to_string(),
            None => stop(1, &format!("{}: {}", self.name, EMPTY)),
        };
        while let Some(next) = self.character().filter(|&c| !is_blank(c)) {
            if word == "0" && next.is_ascii_digit() {
                word.clear();
            } else if word.len() >= 20 {
                word.push_str("...");
                break;
            }
            word.push(next);
        }
        match word.parse() {
            Ok(size @ 1..=MAX_SIZE) if !word.starts_with('+') => size,
            _ => self.refuse(&format!("N from 1 to {}", MAX_SIZE), Some(word)),
        }
    }

    /// The next character that is not a blank.
    fn symbol(&mut self) -> Option<char> {
        iter::from_fn(|| self.character()).find(|&c| !is_blank(c))
    }

    /// Bytes at hand, for a fast path that knows only ASCII.
    fn buffered(&self) -> &[u8] {
        self.utf16.map_or(self.bytes.buffer(), |_| &[])
    }

    fn refuse(&self, expected: &str, found: Option<impl Debug>) -> ! {
        let found = found.map_or("the end of the input".into(), |it| format!("{:?}", it));
        let message = format!("{}: expected {}, found {}", self.name, expected, found);
        stop(1, &message)
    }

    fn character(&mut self) -> Option<char> {
        // Ctrl-Z may end a file. Elsewhere it is refused, so reading past it loses nothing.
        self.decode()
            .filter(|&c| c != '\u{1a}' || !iter::from_fn(|| self.decode()).all(is_blank))
    }

    fn decode(&mut self) -> Option<char> {
        let first = self.byte()?;
        if let Some(unit) = self.utf16 {
            let half = if first == 0x1a { 0x1a } else { 0xfffd }; // DOS appends Ctrl-Z as one byte
            let code = self.byte().map_or(half, |second| unit([first, second]));
            return std::char::from_u32(code.into()).or(Some('\u{fffd}'));
        }
        if first < 0xc0 {
            return Some(first as char); // ASCII, or Latin-1 with its one-byte no-break space
        }
        let mut utf8 = vec![first];
        utf8.extend((1..(!first).leading_zeros()).filter_map(|_| self.byte()));
        String::from_utf8_lossy(&utf8).chars().next()
    }

    fn byte(&mut self) -> Option<u8> {
        let byte = self.peek_byte()?;
        self.bytes.consume(1);
        Some(byte)
    }

    fn peek_byte(&mut self) -> Option<u8> {
        match self.bytes.fill_buf() {
            Ok(bytes) => bytes.first().copied(),
            Err(error) => stop(1, &format!("cannot read {}: {}", self.name, error)),
        }
    }
}
