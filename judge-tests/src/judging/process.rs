//! Runs a stranger's program to its end, with bounds on its time and output.

use super::system;
use super::verdict::{Outcome, Verdict};
use crate::files::cannot;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{fs, mem, thread};

const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// For standard output, and for each output file.
    pub mebibytes: usize,
}

pub struct Run {
    /// AC here means only that the program ended well.
    pub outcome: Outcome,
    pub status: ExitStatus,
    pub hints: Vec<String>,
}

impl Run {
    /// For a problem's own programs, whose failure is a fault and not a verdict.
    pub fn into_output(self, program: &str, case: &str) -> Result<Vec<u8>, String> {
        let Outcome { reason, errors, .. } = self.outcome;
        let words = String::from_utf8_lossy(errors.trim_ascii()).replace('\n', " ");
        match self.outcome.verdict {
            Verdict::AC => Ok(self.outcome.output),
            _ => Err(format!(
                "{program} failed on {case}: {reason}. {words:.200}"
            )),
        }
    }
}

/// `outputs` are the files to watch. An error is no verdict.
pub fn run(command: &mut Command, limits: Limits, outputs: &[PathBuf]) -> Result<Run, String> {
    let (time_limit, mebibytes) = (limits.time, limits.mebibytes);
    let program = PathBuf::from(command.get_program());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let clock_limit = time_limit.saturating_mul(2).saturating_add(SECOND);
    let child = system::start(command, clock_limit);
    let mut child = child.map_err(|error| cannot_start(&program, error))?;
    let started = Instant::now();
    let stdout = Capture::new(child.stdout.take(), mebibytes << 20);
    let stderr = Capture::new(child.stderr.take(), 1 << 19);
    let flooded = |printed: usize| {
        let files = outputs.iter().flat_map(fs::metadata);
        let mut sizes = files.map(|file| file.len() as usize).chain([printed]);
        sizes.any(|size| size > mebibytes << 20)
    };

    let mut overdue = false;
    let (status, time) = loop {
        let ended = system::ended(&mut child, started.elapsed());
        if let Some(end) = ended.map_err(|error| cannot("wait for", &program, error))? {
            break end;
        }
        overdue = started.elapsed() > clock_limit;
        let late = started.elapsed() > time_limit && system::time_so_far(&child) > Some(time_limit);
        let printed = stdout.bytes.lock().unwrap().len();
        if overdue || late || flooded(printed) || system::interrupted() {
            let _ = child.kill();
        }
        thread::sleep(Duration::from_micros(500));
    };
    if system::interrupted() {
        return Err("interrupted".into());
    }

    let (output, errors) = (stdout.finish(), stderr.finish());
    let (verdict, reason) = if flooded(output.len()) {
        (Verdict::WA, format!("over {mebibytes} MiB of output"))
    } else if time > time_limit {
        (Verdict::TLE, format!("over {time_limit:?} of CPU time"))
    } else if overdue {
        (Verdict::TLE, format!("still running after {clock_limit:?}"))
    } else if !status.success() {
        (Verdict::RE, format!("ended with {status}"))
    } else {
        (Verdict::AC, "right answer".into())
    };
    Ok(Run {
        outcome: Outcome {
            verdict,
            reason,
            output,
            errors,
            time,
        },
        status,
        hints: Vec::new(),
    })
}

fn cannot_start(program: &Path, error: io::Error) -> String {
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
        let mut pipe = pipe.expect("the stream is piped");
        let (bytes, (open, closed)) = (Arc::<Mutex<Vec<u8>>>::default(), mpsc::channel());
        let shared = Arc::downgrade(&bytes);
        thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let (Ok(count @ 1..), Some(bytes)) = (pipe.read(&mut buffer), shared.upgrade()) {
                let mut bytes = bytes.lock().unwrap();
                bytes.extend(&buffer[..count]);
                if bytes.len() > 3 * limit {
                    bytes.drain(limit..2 * limit);
                }
            }
            drop(open);
        });
        Capture { bytes, closed }
    }

    fn finish(self) -> Vec<u8> {
        // A process that left the program's group may hold the pipe open for ever.
        let _ = self.closed.recv_timeout(SECOND);
        mem::take(&mut self.bytes.lock().unwrap())
    }
}
