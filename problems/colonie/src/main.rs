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
//! O(N) time and N bits of memory, for 1 <= N <= 2^30. `stable_generation` is the four steps of
//! EDITORIAL.md on 64 cells at a time, as linear.rs is on one. Tested against a simulation.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::{env, fs, process};

/// The cells in a word. The first of them is its lowest bit.
const WORD: usize = 64;

/// `ring` holds the n cells and goes on round the ring, to fill its last word and one more.
fn stable_generation(n: usize, mut ring: Vec<u64>) -> Option<usize> {
    // Step 1: mark the changes. The marks replace the cells, turned by one, which is harmless.
    let words = ring.len() - 1;
    for i in 0..words {
        let next = ring[i] >> 1 | ring[i + 1] << (WORD - 1);
        let after_next = ring[i] >> 2 | ring[i + 1] << (WORD - 2);
        ring[i] ^= next ^ after_next;
    }
    let marks = &mut ring[..words];

    // Step 2: check the period. One that is shorter than a word must also hold inside the word.
    let p = 1usize << n.trailing_zeros();
    let period_words = (p / WORD).max(1);
    if marks[period_words..] != marks[..words - period_words] {
        return None;
    }
    if p < WORD && marks[0] != marks[0].rotate_right(p as u32) {
        return None;
    }

    // Step 3: count by halving, down to one word, whose half-steps are then taken one by one.
    let mut half_steps = 0;
    let mut h = period_words / 2;
    while h > 0 {
        let (a, b) = marks[..2 * h].split_at_mut(h);
        if a != b {
            half_steps += WORD * h;
            for i in 0..h {
                a[i] ^= b[i];
            }
        }
        h /= 2;
    }
    while marks[0] != 0 {
        marks[0] ^= marks[0].rotate_right(1);
        half_steps += 1;
    }

    // Step 4: round up to generations.
    Some(half_steps / 2 + half_steps % 2)
}

const NAME: &str = "colonie";
const MAX_SIZE: usize = 1 << 30;
/// Large enough for few system calls, and small enough to stay in the cache.
const BUFFER_BYTES: usize = 96 << 10;
/// The statement's names, and those of judges that write them in lower case.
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
    let mut input = Reader::new(name, source);
    let n = input.size();
    let ring = read_ring(&mut input, n);
    input.end(format_args!("cell {}", n));
    match stable_generation(n, ring) {
        Some(generation) => format!("DA\n{}\n", generation),
        None => "NU\n".to_string(),
    }
}

/// The ring grows as its cells arrive, so a false N costs no memory.
fn read_ring(input: &mut Reader, n: usize) -> Vec<u64> {
    let mut ring = Vec::new();
    while WORD * ring.len() < n {
        // Whole words at once, for as long as the buffer has them with no blank inside.
        let packed = pack_words(input.buffered(), n / WORD - ring.len(), &mut ring);
        input.skip_checked(WORD * packed);

        // Then one word cell by cell, which skips the blanks and refills the buffer.
        let first = WORD * ring.len();
        let mut word = 0;
        for i in first..n.min(first + WORD) {
            let cell = input.digit(b"01", format_args!("0 or 1 at cell {} of {}", i + 1, n));
            word |= u64::from(cell) << (i - first);
        }
        ring.push(word);
    }

    // After the last cell come the first ones again.
    let last_word = (n - 1) / WORD;
    ring.resize(last_word + 2, 0);
    for i in n..WORD * ring.len() {
        let cell = ring[(i - n) / WORD] >> ((i - n) % WORD) & 1;
        ring[i / WORD] |= cell << (i % WORD);
    }
    ring
}

/// Adds at most `most` words from the start of `text` to the ring, and returns how many.
#[inline(never)] // alone, this loop keeps its values in registers
fn pack_words(text: &[u8], most: usize, ring: &mut Vec<u64>) -> usize {
    let before = ring.len();
    let end = text.len().min(WORD * most);
    for cells in text[..end].chunks_exact(WORD) {
        match pack(cells) {
            Some(word) => ring.push(word),
            None => break,
        }
    }
    ring.len() - before
}

/// Packs 64 bytes into a word if each is '0' or '1', that is, if subtracting '0' leaves 0 or 1.
#[cfg(target_arch = "x86_64")]
fn pack(cells: &[u8]) -> Option<u64> {
    use std::arch::x86_64::*;
    /// The bytes in an SSE2 register.
    const PART: usize = 16;
    // SAFETY: each load is of a slice of 16 bytes, and every x86-64 has these instructions.
    unsafe {
        let (mut word, mut seen) = (0, _mm_setzero_si128());
        for (i, part) in cells[..WORD].chunks_exact(PART).enumerate() {
            let bytes = _mm_loadu_si128(part.as_ptr().cast());
            let values = _mm_sub_epi8(bytes, _mm_set1_epi8(b'0' as i8));
            seen = _mm_or_si128(seen, values);
            // `movemask` gathers the top bit of each byte, so the lowest is moved up there.
            word |= (_mm_movemask_epi8(_mm_slli_epi16(values, 7)) as u64) << (PART * i);
        }
        // Adding 126 sets the top bit of any byte above 1.
        if _mm_movemask_epi8(_mm_adds_epu8(seen, _mm_set1_epi8(126))) == 0 {
            Some(word)
        } else {
            None
        }
    }
}

/// The same for other processors, 8 bytes at a time and a little slower. XOR stands in for the
/// subtraction, which would borrow from the next byte.
#[cfg(not(target_arch = "x86_64"))]
fn pack(cells: &[u8]) -> Option<u64> {
    /// The bytes in a word.
    const PART: usize = 8;
    const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;
    /// A product with this has the lowest bits of all 8 bytes in its top byte, with no carries.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (mut word, mut seen) = (0, 0);
    for (i, part) in cells[..WORD].chunks_exact(PART).enumerate() {
        let mut bytes = [0; PART];
        bytes.copy_from_slice(part);
        let values = u64::from_le_bytes(bytes) ^ u64::from_le_bytes([b'0'; PART]);
        seen |= values;
        word |= values.wrapping_mul(GATHER) >> (WORD - PART) << (PART * i);
    }
    if seen & !LOWEST_BITS == 0 {
        Some(word)
    } else {
        None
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
