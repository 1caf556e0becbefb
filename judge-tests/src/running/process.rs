//! Runs a stranger's program to its end, within limits.

use super::interruption::interrupted;
use super::memory::{self, Inherited};
use super::streams::Streams;
use super::system;
use super::tree::{self, Tree};
use crate::files::{cannot, without_scratch_paths};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

const SECOND: Duration = Duration::from_secs(1);
/// How often a running program is held against its limits.
const POLL: Duration = Duration::from_millis(1);
pub(super) const NO_MEMORY: &str = "the judge has no memory for so long an output";

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// CPU time.
    pub time: Duration,
    /// For standard output, and for each output file.
    pub output_mebibytes: usize,
    pub memory: Memory,
}

/// A limit on the peak of resident memory, in MiB.
#[derive(Clone, Copy)]
pub(crate) enum Memory {
    Unlimited,
    /// On the process, and on each of its children by itself.
    OfProcess(u64),
    /// On the process and its children together.
    OfTree(u64),
}

impl Memory {
    pub(crate) fn mebibytes(self) -> Option<u64> {
        match self {
            Memory::Unlimited => None,
            Memory::OfProcess(limit) | Memory::OfTree(limit) => Some(limit),
        }
    }

    fn allows(self, kibibytes: u64) -> bool {
        self.mebibytes()
            .is_none_or(|limit| kibibytes <= limit.saturating_mul(1024))
    }
}

impl Limits {
    /// The cap on the clock, which ends a program that only waits. `tree.rs` says what counts.
    pub(crate) fn clock(self) -> Duration {
        self.time.saturating_mul(2).saturating_add(SECOND)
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
    OverProcesses {
        count: usize,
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
            Ending::OverProcesses { count } => write!(formatter, "over {count} processes"),
            Ending::Overdue { cap, cpu_time } => write!(
                formatter,
                "still running after {cap:?}, with {:.3} s of CPU time: {}",
                cpu_time.as_secs_f64(),
                tree::cause_of_delay()
            ),
        }
    }
}

pub(crate) struct Run {
    pub ending: Ending,
    /// CPU time, on Unix.
    pub time: Duration,
    pub output: Vec<u8>,
    /// Without the paths of temporary folders.
    pub errors: Vec<u8>,
    /// Whether the judge ended it.
    was_stopped: bool,
}

impl Run {
    /// What it wrote to both streams.
    pub(crate) fn printed(&self) -> String {
        let output = without_scratch_paths(&self.output);
        String::from_utf8_lossy(&[&output[..], &self.errors].concat()).into()
    }

    /// How it failed, if it did so within its limits, and not by the judge's hand.
    pub(crate) fn own_failure(&self) -> Option<ExitStatus> {
        match self.ending {
            Ending::Failed(status) if !self.was_stopped => Some(status),
            _ => None,
        }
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

/// `most_processes` is for its group, at one time. `output_files` count towards the limit on output.
/// An error is no verdict, and that is also what comes of a program that has become unwanted.
pub(crate) fn run(
    command: &mut Command,
    limits: Limits,
    most_processes: Option<usize>,
    output_files: &[PathBuf],
    is_unwanted: impl Fn() -> bool,
) -> Result<Run, String> {
    let program = PathBuf::from(command.get_program());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let limit = limits.memory.mebibytes().unwrap_or(u64::MAX);
    // While it runs, the judge grows by what it keeps of the output.
    let more = 4 * limits.output_bytes() as u64 / 1024;
    let inherited = Inherited::arrange(command, limit.saturating_mul(1024), more);
    let inherited = inherited.map_err(|error| cannot_start(&program, error))?;
    let child = system::start(command, limits.clock());
    let mut child = child.map_err(|error| cannot_start(&program, error))?;
    let started = Instant::now();
    let mut streams = Streams::of(&mut child, limits.output_bytes());
    let mut tree = Tree::new(child.id(), most_processes);
    let flooded = |printed: usize| {
        let mut files = output_files.iter().flat_map(fs::symlink_metadata);
        let most = limits.output_bytes();
        printed > most || files.any(|file| file.len() > most as u64)
    };

    // Only a solution's memory needs so close a watch.
    let period = match limits.memory {
        Memory::OfProcess(_) => POLL,
        _ => 10 * POLL,
    };
    let mut peak_kibibytes = 0;
    let mut was_stopped = false;
    let mut last_check = started;
    let mut pause = POLL / 64;
    let exit = loop {
        // The pipes close just before the program ends, so a quick one is not kept waiting.
        if streams.are_closed() {
            thread::sleep(pause);
            pause = POLL.min(2 * pause);
        } else {
            streams.read(period);
        }
        let exit = system::exit(&mut child, started.elapsed());
        if let Some(exit) = exit.map_err(|error| cannot("wait for", &program, error))? {
            break exit;
        }
        if last_check.elapsed() < period {
            continue;
        }
        last_check = Instant::now();
        tree.watch(|| streams.have_unread_bytes());
        peak_kibibytes = peak_kibibytes.max(match limits.memory {
            Memory::Unlimited => 0,
            Memory::OfProcess(_) => {
                let own_peak = memory::peak_so_far(child.id()).unwrap_or(0);
                own_peak.max(tree.single_peak_kibibytes)
            }
            Memory::OfTree(_) => tree.joint_peak_kibibytes,
        });
        let over_time = started.elapsed() > limits.time
            && tree::time_so_far(child.id()).is_some_and(|time| time > limits.time);
        let overdue = tree.counted_time() > limits.clock();
        let too_much = tree.has_too_many_processes
            || flooded(streams.output.bytes.len())
            || streams.output.is_cut_short
            || !limits.memory.allows(peak_kibibytes);
        if overdue || over_time || too_much || interrupted() || is_unwanted() {
            system::stop(&mut child);
            was_stopped = true;
        }
    };
    if interrupted() || is_unwanted() {
        return Err("interrupted".into());
    }

    // Polling misses a short program, or a short child.
    let final_peak = exit.peak_kibibytes;
    if !limits.memory.allows(final_peak) && inherited.is_below(final_peak) {
        peak_kibibytes = final_peak;
    }
    // At the cap, it may have been waiting for a child that never ends.
    let overdue = tree.counted_time() > limits.clock();
    let time = if overdue {
        exit.time.max(tree.cpu_time)
    } else {
        exit.time
    };
    streams.read_to_end();
    let ending = if tree.has_too_many_processes {
        Ending::OverProcesses {
            count: most_processes.unwrap_or_default(),
        }
    } else if flooded(streams.output.bytes.len()) {
        Ending::Flooded {
            mebibytes: limits.output_mebibytes,
        }
    } else if streams.output.is_cut_short {
        return Err(NO_MEMORY.into());
    } else if !limits.memory.allows(peak_kibibytes) {
        Ending::OverMemory {
            mebibytes: limits.memory.mebibytes().unwrap_or_default(),
        }
    } else if time > limits.time {
        Ending::OverTime { limit: limits.time }
    } else if overdue {
        Ending::Overdue {
            cap: limits.clock(),
            cpu_time: time,
        }
    } else if exit.status.success() {
        Ending::Finished
    } else {
        Ending::Failed(exit.status)
    };
    Ok(Run {
        ending,
        time,
        output: streams.output.bytes,
        errors: without_scratch_paths(&streams.errors.bytes).into(),
        was_stopped,
    })
}

pub(crate) fn cannot_start(program: &Path, error: io::Error) -> String {
    if program.to_string_lossy().contains(' ') && !program.exists() {
        return format!("cannot start {program:?}: if that is several words, drop the quotes");
    }
    cannot("start", program, error)
}
