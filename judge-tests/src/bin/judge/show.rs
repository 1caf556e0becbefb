//! `judge.sh show`: draws an input.

use crate::call::{Stop, find_problem, is_option, module_for, unexpected};
use crate::terminal::print;
use judge_tests::reader;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};

const MAX_SIZE: usize = 256;
/// The simple reader holds the whole input, so an endless one must be cut off.
const MAX_MEBIBYTES: u64 = 64;

pub fn main(arguments: &[OsString]) -> Result<(), Stop> {
    let (svg, words): (Vec<_>, Vec<_>) = arguments.iter().partition(|word| *word == "--svg");
    if let Some(word) = words.iter().find(|word| is_option(word)).or(words.get(2)) {
        return Err(unexpected(word));
    }
    let problem = module_for("show", &find_problem(words.first().copied())?)?;
    let (source, bytes) = match words.get(1).filter(|file| **file != "-") {
        Some(file) => (format!("{file:?}"), File::open(file).and_then(read_bounded)),
        None => ("standard input".into(), read_bounded(io::stdin())),
    };
    let bytes = bytes.map_err(|error| Stop::Failed(format!("cannot read {source}: {error}")))?;
    let givens = reader::read(problem, &bytes, MAX_SIZE)
        .map_err(|fault| Stop::Failed(format!("{source}: {fault}")))?;
    let drawing = (problem.draw)(&givens);
    print(if svg.is_empty() {
        &drawing.text
    } else {
        &drawing.svg
    })
}

fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), MAX_MEBIBYTES << 20);
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let fault = format!("it is over {MAX_MEBIBYTES} MiB, and show draws N up to {MAX_SIZE}");
        return Err(io::Error::other(fault));
    }
    Ok(bytes)
}
