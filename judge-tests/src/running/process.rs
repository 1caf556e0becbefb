//! Runs a stranger's program to its end, within limits.

use super::interruption::interrupted;
use super::system;
use crate::files::cannot;
use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{fs, mem, thread};

const SECOND: Duration = Duration::from_secs(1);
/// How often a running program is looked at.
const POLL: Duration = Duration::from_millis(1);
/// What a pipe holds on Linux.
const PIPE_BYTES: usize = 64 << 10;
/// Only an excerpt of standard error is ever shown.
const ERROR_BYTES: usize = 512 << 10;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// CPU time.
    pub time: Duration,
    /// For standard output, and for each output file.
    pub output_mebibytes: usize,
    /// For the peak of resident memory.
    pub memory_mebibytes: Option<u64>,
}

impl Limits {
    /// The cap on the clock, which ends a program that only waits.
    fn clock(self) -> Duration {
        self.time.saturating_mul(2).saturating_add(SECOND)
    }

    fn allows_memory(self, kibibytes: u64) -> bool {
        self.memory_mebibytes
            .is_none_or(|limit| kibibytes <= limit.saturating_mul(1024))
    }

    pub(crate) fn output_bytes(self) -> usize {
        self.output_mebibytes.saturating_mul(1 << 20)
    }
}

/// How a process ended.
pub(crate) enum Ending {
    /// With status 0, within its limits.
    Finished,
    /// With another status or by a signal, within its limits.
    Failed(ExitStatus),
    Flooded {
        mebibytes: usize,
    },
    OverMemory {
        mebibytes: u64,
    },
    OverTime {
        limit: Duration,
    },
    /// Stopped at the cap on the clock.
    Overdue {
        cap: Duration,
        cpu_time: Duration,
    },
}

impl Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Finished => write!(formatter, "finished"),
            Ending::Failed(status) => write!(formatter, "ended with {status}"),
            Ending::Flooded { mebibytes } => write!(formatter, "over {mebibytes} MiB of output"),
            Ending::OverTime { limit } => write!(formatter, "over {limit:?} of CPU time"),
            Ending::OverMemory { mebibytes } => write!(formatter, "over {mebibytes} MiB of memory"),
            Ending::Overdue { cap, cpu_time } => write!(
                formatter,
                "still running after {cap:?}, with {:.3} s of CPU time: \
                 it waited, or the machine is busy",
                cpu_time.as_secs_f64()
            ),
        }
    }
}

pub(crate) struct Run {
    pub ending: Ending,
    /// CPU time, on Unix.
    pub time: Duration,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

impl Run {
    /// What it wrote to both streams.
    pub(crate) fn printed(&self) -> String {
        String::from_utf8_lossy(&[&self.output[..], &self.errors].concat()).into()
    }

    /// For a problem's own programs, whose failure is a fault and not a verdict.
    pub(crate) fn into_output(self, program: &str, case: &str) -> Result<Vec<u8>, String> {
        if let Ending::Finished = self.ending {
            return Ok(self.output);
        }
        let words = String::from_utf8_lossy(self.errors.trim_ascii()).replace('\n', " ");
        let ending = self.ending;
        Err(format!(
            "{program} failed on {case}: {ending}. {words:.200}"
        ))
    }
}

/// `output_files` count towards the limit on output. An error is no verdict, and that is also what
/// comes of a program that has become unwanted.
pub(crate) fn run(
    command: &mut Command,
    limits: Limits,
    output_files: &[PathBuf],
    is_unwanted: impl Fn() -> bool,
) -> Result<Run, String> {
    let program = PathBuf::from(command.get_program());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = system::start(command, limits.clock());
    let mut child = child.map_err(|error| cannot_start(&program, error))?;
    let started = Instant::now();
    let stdout = Capture::new(child.stdout.take(), limits.output_bytes());
    let stderr = Capture::new(child.stderr.take(), ERROR_BYTES);
    let flooded = |printed: usize| {
        let mut files = output_files.iter().flat_map(fs::symlink_metadata);
        let most = limits.output_bytes();
        printed > most || files.any(|file| file.len() > most as u64)
    };

    let mut overdue = false;
    let mut peak_kibibytes = 0;
    let mut pause = POLL / 64;
    let exit = loop {
        // The pipe closes just before the program ends, so a quick one is not kept waiting.
        if stdout.closes_within(POLL) {
            thread::sleep(pause);
            pause = POLL.min(2 * pause);
        }
        let exit = system::exit(&mut child, started.elapsed());
        if let Some(exit) = exit.map_err(|error| cannot("wait for", &program, error))? {
            break exit;
        }
        overdue = started.elapsed() > limits.clock();
        let over_time = started.elapsed() > limits.time
            && system::time_so_far(&child).is_some_and(|time| time > limits.time);
        if limits.memory_mebibytes.is_some() {
            peak_kibibytes = peak_kibibytes.max(system::peak_so_far(&child).unwrap_or(0));
        }
        let too_much = flooded(stdout.length()) || !limits.allows_memory(peak_kibibytes);
        if overdue || over_time || too_much || interrupted() || is_unwanted() {
            let _ = child.kill();
        }
    };
    if interrupted() || is_unwanted() {
        return Err("interrupted".into());
    }

    // Polling misses a short program, and children.
    let final_peak = exit.peak_kibibytes;
    if !limits.allows_memory(final_peak) && system::is_above_own_peak(final_peak) {
        peak_kibibytes = final_peak;
    }
    let output = stdout.finish();
    let ending = if flooded(output.len()) {
        Ending::Flooded {
            mebibytes: limits.output_mebibytes,
        }
    } else if !limits.allows_memory(peak_kibibytes) {
        Ending::OverMemory {
            mebibytes: limits.memory_mebibytes.unwrap_or_default(),
        }
    } else if exit.time > limits.time {
        Ending::OverTime { limit: limits.time }
    } else if overdue {
        Ending::Overdue {
            cap: limits.clock(),
            cpu_time: exit.time,
        }
    } else if exit.status.success() {
        Ending::Finished
    } else {
        Ending::Failed(exit.status)
    };
    Ok(Run {
        ending,
        time: exit.time,
        output,
        errors: stderr.finish(),
    })
}

pub(crate) fn cannot_start(program: &Path, error: io::Error) -> String {
    if program.to_string_lossy().contains(' ') && !program.exists() {
        return format!("cannot start {program:?}: if that is several words, drop the quotes");
    }
    cannot("start", program, error)
}

/// What a pipe carries. Unlike a file, a pipe cannot fill the disk.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Capture {
    /// Of far more than `limit` bytes both ends are kept, and together they are still more.
    fn new(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Capture {
        let mut pipe = BufReader::with_capacity(PIPE_BYTES, pipe.expect("the stream is piped"));
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::downgrade(&bytes);
        let (open, closed) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(block @ [_, ..]) = pipe.fill_buf() {
                let Some(bytes) = shared.upgrade() else { break };
                let mut bytes = bytes.lock().unwrap();
                bytes.extend_from_slice(block);
                let count = block.len();
                pipe.consume(count);
                if bytes.len() / 3 > limit {
                    bytes.drain(limit..2 * limit);
                }
            }
            drop(open);
        });
        Capture { bytes, closed }
    }

    fn length(&self) -> usize {
        self.bytes.lock().unwrap().len()
    }

    fn closes_within(&self, time: Duration) -> bool {
        self.closed.recv_timeout(time) == Err(mpsc::RecvTimeoutError::Disconnected)
    }

    fn finish(self) -> Vec<u8> {
        // A process that left the program's group may hold the pipe open for ever.
        self.closes_within(SECOND);
        mem::take(&mut self.bytes.lock().unwrap())
    }
}
