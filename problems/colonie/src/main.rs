//! colonie ("Jocul vieții 1D", Romania, 1999): the first generation S at which a ring of N cells
//! under Rule 90 stops changing, if there is one.
//!
//! Mark the cells that change in the first generation. The marks obey Rule 90 too, and the colony
//! is stable once they die out. They do so exactly when they repeat every p cells, p being the
//! largest power of two that divides N. A generation is two half-steps, in which each mark is
//! XORed with the next, and halving the p marks again and again counts the half-steps they last.
//!
//!     colony 1110, marks 0100.   01|00 differ: 2 half-steps leave their XOR, 01.
//!     0|1 differ: 1 more leaves 1, which lasts 1 more.   4 half-steps are 2 generations.
//!
//! O(N) time, at most N/2 bits of memory, for 1 <= N <= 2^30. The steps are those of EDITORIAL.md;
//! linear.rs takes them a cell at a time. Tested against a simulation.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::{env, fs, process};

/// `block_from(i)` must give cells from i on, 64 a word, lowest bit first, and just one word for
/// i = 0. It is asked in order for all of the ring, and for up to three words round it again.
fn stable_generation(size: usize, mut block_from: impl FnMut(usize) -> Vec<u64>) -> Option<usize> {
    // One period of marks is kept, or one word if p < 64. If the ring is a single period, only its
    // first half A is kept, and step 5 begins as the second half B arrives.
    let p = 1usize << size.trailing_zeros();
    let halving = p == size && p > 64;
    let kept = if halving { p / 128 } else { p.max(64) / 64 };
    let words = if halving { 2 * kept } else { size / 64 + 2 };

    let (mut marks, mut repeats) = (Vec::new(), true);
    let (mut cells, mut i) = (block_from(0)[0], 0);
    while i < words && (repeats || halving) {
        for ahead in block_from(64 * (i + 1)) {
            // Step 1: mark the changes, turned by one cell, which is harmless.
            let word = cells ^ (cells >> 1 | ahead << 63) ^ (cells >> 2 | ahead << 62);
            // Step 4: the kept marks must repeat. If `halving`, a difference turns A into A XOR B.
            let at = i & (kept - 1); // i % kept, without a division
            if i < kept {
                marks.push(word);
            } else if !repeats {
                marks[at] ^= word;
            } else if word != marks[at] {
                repeats = false;
                marks[at] ^= word;
                for earlier in &mut marks[..at] {
                    *earlier = 0; // A and B agreed up to here
                }
            }
            cells = ahead;
            i += 1;
        }
    }
    while i < words {
        i += block_from(64 * (i + 1)).len(); // an early NU must not hide a bad cell
    }
    let half_steps = match (repeats, halving) {
        (true, _) => count_half_steps(&mut marks),
        (false, true) => p / 2 + count_half_steps(&mut marks),
        (false, false) => return None,
    };
    Some((half_steps + 1) / 2) // step 2
}

/// Step 5: how long a ring of marks lasts. It must have 2^k words.
fn count_half_steps(mut marks: &mut [u64]) -> usize {
    let mut half_steps = 0;
    while marks.len() > 1 {
        let (a, b) = marks.split_at_mut(marks.len() / 2);
        if a != b {
            half_steps += 64 * a.len();
            for i in 0..a.len() {
                a[i] ^= b[i];
            }
        }
        marks = a;
    }
    while marks[0] != 0 {
        marks[0] ^= marks[0].rotate_right(1); // inside one word, a half-step at a time
        half_steps += 1;
    }
    half_steps
}

const NAME: &str = "colonie";
const MAX_SIZE: usize = 1 << 30;
const FILES: [(&str, &str); 2] = [("COLONIE.IN", "COLONIE.OUT"), ("colonie.in", "colonie.out")];
const EMPTY: &str = "an empty input (without -, colonie looks for COLONIE.IN, then colonie.in, \
                     then reads standard input)";
const HELP: &str = "usage: colonie [-]    (typed input ends with Ctrl-D)
Reads N and a ring of N cells, 0 or 1. Writes DA and the first stable generation, or NU.
Uses COLONIE.IN and COLONIE.OUT if the first is in this folder, else colonie.in and
colonie.out, else standard input and output. With - it always uses those streams.
Status: 0 answered, 1 input refused or output not written, 2 unknown argument.
";

fn main() {
    let mut files = FILES.iter().find(|f| fs::symlink_metadata(f.0).is_ok());
    for argument in env::args_os().skip(1) {
        match argument.to_str() {
            Some("-") => files = None,
            Some("--help") => return print(HELP),
            _ => stop(2, format!("unknown argument {:?}; try --help", argument)),
        }
    }
    if let Some(&(input, output)) = files {
        let file = fs::File::open(input)
            .unwrap_or_else(|error| stop(1, format!("cannot read {}: {}", input, error)));
        // Written in place: a judge may allow no other file in the folder.
        match fs::write(output, answer(input, Box::new(file))) {
            Ok(()) => stop(0, format!("read {}, wrote {}", input, output)),
            Err(error) => stop(1, format!("cannot write {}: {}", output, error)),
        }
    }
    print(answer("standard input", Box::new(io::stdin())));
}

fn answer(name: &'static str, source: Box<dyn Read>) -> String {
    let mut input = Reader {
        name,
        bytes: BufReader::with_capacity(96 << 10, source), // few system calls, and still in cache
        blanks: 0,
    };
    let size = input.size();
    let mut opening = Vec::new();
    let block_from = |start| read_block(&mut input, start, size, &mut opening);
    let generation = stable_generation(size, block_from);
    input.expect(b"", format!("the end of the input after cell {}", size));
    generation.map_or("NU\n".into(), |generation| format!("DA\n{}\n", generation))
}

/// Packs the buffered cells, 64 at once while nothing stands between them, then 64 more one by one.
/// The first 192 all go one by one into `opening`, to go on with when the ring closes.
fn read_block(input: &mut Reader, start: usize, size: usize, opening: &mut Vec<u8>) -> Vec<u64> {
    let mut block = Vec::with_capacity(input.bytes.buffer().len() / 64 + 1);
    let words_left = size.saturating_sub(start) / 64;
    for text in input.bytes.buffer().chunks_exact(64).take(words_left) {
        let stray = text.iter().fold(false, |seen, b| seen | (b | 1 != b'1'));
        if stray || start < 192 {
            break;
        }
        let part = |at: usize| lowest_bits(&text[at..]) << at;
        block.push(part(0) | part(16) | part(32) | part(48));
    }
    input.bytes.consume(64 * block.len());

    let (first, mut cells) = (start + 64 * block.len(), 0);
    for i in first..first + 64 {
        let cell = if i < size {
            input.expect(b"01", format_args!("0 or 1 at cell {} of {}", i + 1, size))
        } else {
            opening[i - size]
        };
        if i < 192 {
            opening.push(cell);
        }
        cells |= u64::from(cell) << (i - first);
    }
    block.push(cells);
    block
}

/// The lowest bit of each of the first 16 bytes, gathered by one instruction.
#[cfg(target_arch = "x86_64")]
fn lowest_bits(bytes: &[u8]) -> u64 {
    use std::arch::x86_64::{_mm_loadu_si128, _mm_movemask_epi8, _mm_slli_epi16};
    let start = bytes[..16].as_ptr().cast();
    // SAFETY: 16 bytes follow `start`, and every x86-64 has these instructions.
    unsafe { _mm_movemask_epi8(_mm_slli_epi16(_mm_loadu_si128(start), 7)) as u64 }
}

/// Elsewhere, a little slower: a product gathers 8 such bits in its top byte, with no carries.
#[cfg(not(target_arch = "x86_64"))]
fn lowest_bits(bytes: &[u8]) -> u64 {
    let eight = |b: &[u8]| {
        let word = u64::from_le_bytes([b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]]);
        (word & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    eight(bytes) | eight(&bytes[8..]) << 8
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
