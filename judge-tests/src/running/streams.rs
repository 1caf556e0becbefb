//! Reads a process's standard output and standard error. They are pipes, which unlike files cannot
//! fill the disk.

use super::system::{self, PipeId};
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::process::Child;
use std::time::{Duration, Instant};

/// What a pipe holds on Linux.
const PIPE_BYTES: usize = 64 << 10;
/// Only an excerpt of standard error is ever shown.
const ERROR_BYTES: usize = 512 << 10;
/// A process that left the program's group may hold a pipe open for ever.
const LAST_WAIT: Duration = Duration::from_secs(1);

pub(super) struct Streams {
    pub output: Stream,
    pub errors: Stream,
}

impl Streams {
    pub(super) fn of(child: &mut Child, output_bytes: usize) -> Streams {
        let output = child.stdout.take().expect("it is piped");
        let errors = child.stderr.take().expect("it is piped");
        Streams {
            output: Stream::new(system::pipe_id(&output), output, output_bytes),
            errors: Stream::new(system::pipe_id(&errors), errors, ERROR_BYTES),
        }
    }

    pub(super) fn are_closed(&self) -> bool {
        self.output.id.is_none() && self.errors.id.is_none()
    }

    pub(super) fn have_unread_bytes(&self) -> bool {
        self.ready(Duration::ZERO).contains(&true)
    }

    /// Waits at most so long, and then reads all that the pipes hold.
    pub(super) fn read(&mut self, wait: Duration) {
        let [has_output, has_errors] = self.ready(wait);
        if has_output {
            self.output.read();
        }
        if has_errors {
            self.errors.read();
        }
    }

    /// For a program that has ended. However long the judge is paused, it reads once more.
    pub(super) fn read_to_end(&mut self) {
        let started = Instant::now();
        let mut is_late = false;
        while !self.are_closed() && !is_late {
            is_late = started.elapsed() > LAST_WAIT;
            self.read(LAST_WAIT.saturating_sub(started.elapsed()));
        }
    }

    fn ready(&self, wait: Duration) -> [bool; 2] {
        system::ready([self.output.id, self.errors.id], wait)
    }
}

pub(super) struct Stream {
    /// `None` once the pipe is closed.
    id: Option<PipeId>,
    pipe: BufReader<Box<dyn Read>>,
    /// Of far more than `limit` bytes both ends are kept, and together they are still more.
    pub bytes: Vec<u8>,
    limit: usize,
    /// Whether the judge had no memory for more, as under a hard `ulimit -v`.
    pub is_cut_short: bool,
}

impl Stream {
    fn new(id: PipeId, pipe: impl Read + 'static, limit: usize) -> Stream {
        Stream {
            id: Some(id),
            pipe: BufReader::with_capacity(PIPE_BYTES, Box::new(pipe)),
            bytes: Vec::new(),
            limit,
            is_cut_short: false,
        }
    }

    fn read(&mut self) {
        match self.pipe.fill_buf() {
            Ok(block @ [_, ..]) => {
                if self.bytes.try_reserve(block.len()).is_err() {
                    self.is_cut_short = true;
                }
                if !self.is_cut_short {
                    self.bytes.extend_from_slice(block);
                }
                let count = block.len();
                self.pipe.consume(count);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => self.id = None,
        }
        if self.bytes.len() / 3 > self.limit {
            self.bytes.drain(self.limit..2 * self.limit);
        }
    }
}
