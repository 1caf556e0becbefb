//! colonie ("Jocul vieții 1D", Viorel Canja, 1999): the first generation at which a ring of N
//! cells under Rule 90 stops changing, if there is one.
//!
//! Mark the cells that change in the first generation. The marks obey Rule 90 too, and the colony
//! is stable once they die out. They do so exactly when they repeat every p cells, p being the
//! largest power of two that divides N. A generation is two half-steps, in which each mark is
//! XORed with the next, and halving the p marks again and again counts the half-steps they last.
//!
//!     colony 1110, marks 0100.   01|00 differ: 2 half-steps leave their XOR, 01.
//!     0|1 differ: 1 more leaves 1, which lasts 1 more.   4 half-steps are 2 generations.
//!
//! O(N) time, at most N/2 bits of memory, for 1 <= N <= 2^30. EDITORIAL.md has the proof.
//! Tested against a simulation, on every colony up to N = 10 and on seeded larger ones.

use std::fmt::Debug;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::{env, fs, iter, mem, process};

/// `colony` goes once round the ring and two words further, 64 cells a word, lowest bit first.
fn stable_generation(size: usize, mut colony: impl Iterator<Item = u64>) -> Option<usize> {
    // A cell changes when it and its neighbours XOR to 1. Turning the marks by one is harmless.
    let mut previous = colony.next()?;
    let mut marks = colony.map(|ahead| {
        let cells = mem::replace(&mut previous, ahead);
        cells ^ (cells >> 1 | ahead << 63) ^ (cells >> 2 | ahead << 62)
    });
    // On the ring, repeating every 64 cells is the same as repeating every p, if p is smaller.
    let period_words = (1usize << size.trailing_zeros()).max(64) / 64;

    let half_steps = if size == 64 * period_words && period_words > 1 {
        // The ring is one period. Folding it as it arrives halves the memory to be touched.
        let mut left: Vec<u64> = marks.by_ref().take(period_words / 2).collect();
        fold(&mut left, marks) + lifetime(&mut left)
    } else {
        let mut period: Vec<u64> = marks.by_ref().take(period_words).collect();
        if marks.zip(period.iter().cycle()).any(|(a, &b)| a != b) {
            return None;
        }
        lifetime(&mut period)
    };
    Some((half_steps + 1) / 2)
}

/// How many half-steps a ring of 2^k words of marks lasts (the Games-Chan algorithm).
fn lifetime(marks: &mut [u64]) -> usize {
    if let [word] = *marks {
        let half_steps = iter::successors(Some(word), |w| Some(w ^ w.rotate_right(1)));
        return half_steps.take_while(|&w| w != 0).count();
    }
    let (left, right) = marks.split_at_mut(marks.len() / 2);
    fold(left, right.iter().copied()) + lifetime(left)
}

/// Halves a ring and returns the half-steps that this took. Equal halves are one ring twice, and
/// take none. Others take as many as a half has cells, and leave their XOR in `left`.
fn fold(left: &mut [u64], right: impl Iterator<Item = u64>) -> usize {
    let mut first_difference = None;
    for (index, (kept, word)) in left.iter_mut().zip(right).enumerate() {
        if first_difference.is_some() || *kept != word {
            first_difference.get_or_insert(index);
            *kept ^= word;
        }
    }
    first_difference.map_or(0, |index| {
        left[..index].iter_mut().for_each(|kept| *kept = 0);
        64 * left.len()
    })
}

const NAME: &str = "colonie";
const MAX_SIZE: usize = 1 << 30;
const FILES: [(&str, &str); 2] = [("COLONIE.IN", "COLONIE.OUT"), ("colonie.in", "colonie.out")];
const EMPTY: &str = "expected N, found an empty input (without -, colonie looks for COLONIE.IN, \
                     then colonie.in, then reads standard input)";
const HELP: &str = "usage: colonie [-]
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
            _ => stop(2, &format!("unknown argument {:?}; try --help", argument)),
        }
    }
    if let Some(&(input, output)) = files {
        let file = fs::File::open(input)
            .unwrap_or_else(|error| stop(1, &format!("cannot read {}: {}", input, error)));
        // Written in place: a judge may allow no other file in the folder.
        if let Err(error) = fs::write(output, answer(Reader::new(input, Box::new(file)))) {
            stop(1, &format!("cannot write {}: {}", output, error));
        }
        let _ = writeln!(io::stderr(), "{}: read {}, wrote {}", NAME, input, output);
    } else {
        let input = Reader::new("standard input", Box::new(io::stdin()));
        print(&answer(input));
    }
}

fn answer(mut input: Reader) -> String {
    let size = input.size();
    let mut opening = Vec::new();
    let mut starts = (0..size + 128).step_by(64);
    let mut colony = iter::from_fn(|| {
        let start = starts.next()?;
        let plain = OPENING <= start && start + 64 <= size;
        match input.buffered().get(..64).filter(|_| plain).and_then(pack) {
            Some(word) => {
                input.bytes.consume(64);
                Some(word)
            }
            None => Some(read_word(&mut input, start, size, &mut opening)),
        }
    });
    let generation = stable_generation(size, &mut colony);
    colony.for_each(drop); // an early NU must not hide a bad cell
    if let found @ Some(_) = input.symbol() {
        input.refuse(&format!("the end of the input after cell {}", size), found);
    }
    generation.map_or("NU\n".into(), |generation| format!("DA\n{}\n", generation))
}

/// The cells that are kept, to go on with when the ring closes.
const OPENING: usize = 192;

/// 64 cells from `start` on, one at a time.
fn read_word(input: &mut Reader, start: usize, size: usize, opening: &mut Vec<u64>) -> u64 {
    let mut word = 0;
    for index in start..start + 64 {
        let cell = if index >= size {
            opening[index - size]
        } else {
            match input.symbol() {
                Some('0') => 0,
                Some('1') => 1,
                found => input.refuse(&format!("0 or 1 at cell {} of {}", index + 1, size), found),
            }
        };
        if index < OPENING {
            opening.push(cell);
        }
        word |= cell << (index - start);
    }
    word
}

/// 64 cells at once, if the text holds nothing else.
fn pack(text: &[u8]) -> Option<u64> {
    let only_cells = text.iter().fold(0, |seen, byte| seen | (byte ^ b'0')) <= 1;
    let parts = text.chunks_exact(16).map(lowest_bits);
    Some(parts.rev().fold(0, |word, part| word << 16 | part)).filter(|_| only_cells)
}

/// The lowest bit of each of 16 bytes, gathered by one instruction.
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
    bytes.chunks_exact(8).rev().fold(0, |bits, b| {
        let eight = u64::from_le_bytes([b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]]);
        bits << 8 | (eight & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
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
