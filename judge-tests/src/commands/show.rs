//! `judge.sh show`: draws an input.

use super::stop::Stop;
use super::terminal::print;
use super::{arguments, choice};
use crate::problems::built_in;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::process::ExitCode;

const MAX_SIZE: usize = 256;
/// The simple reader holds the whole input, so an endless one must be cut off.
const MAX_MEBIBYTES: u64 = 64;

pub(crate) fn main(words: &[OsString]) -> Result<ExitCode, Stop> {
    let arguments = arguments::parse(words, &["--svg"])?;
    if let Some(word) = arguments.paths.get(1) {
        return Err(Stop::unexpected(word));
    }
    let problem = choice::problem(&arguments)?;
    let built_in = choice::built_in(&problem, "show")?;
    let (source, bytes) = match arguments.paths.first() {
        Some(file) if file != "-" => (format!("{file:?}"), File::open(file).and_then(read_bounded)),
        _ => ("standard input".into(), read_bounded(io::stdin())),
    };
    let bytes = bytes.map_err(|error| Stop::Failed(format!("cannot read {source}: {error}")))?;
    let givens = built_in::read(built_in, &bytes, MAX_SIZE)
        .map_err(|fault| Stop::Failed(format!("{source}: {fault}")))?;
    let drawing = (built_in.draw)(&givens);
    print(if arguments.svg {
        &drawing.svg
    } else {
        &drawing.text
    })?;
    Ok(ExitCode::SUCCESS)
}

fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), MAX_MEBIBYTES << 20);
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let fault = format!("it is over {MAX_MEBIBYTES} MiB, and show draws N up to {MAX_SIZE}");
        return Err(io::Error::other(fault));
    }
    Ok(bytes)
}
