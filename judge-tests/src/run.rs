//! Runs a stranger's program on one case, with bounds on its time and output.

use crate::compare::same_answer;
use crate::folders::{self, Scratch, cannot};
use crate::problem::{Case, Problem};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{iter, thread};

const OUTPUT_LIMIT: u64 = 1 << 20;
/// How long to wait for a pipe that a child of the solution may hold open.
const PIPE_GRACE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    AC,
    WA,
    RE,
    TLE,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub reason: String,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub time: Duration,
}

pub struct Solution {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
}

impl Solution {
    /// An error means that the case could not be run at all.
    pub fn run(&self, problem: &Problem, case: &Case) -> Result<Outcome, String> {
        let scratch = Scratch::new()?;
        let (mut child, folder) = self.start(problem, case, &scratch.0)?;
        let started = Instant::now();
        let mut stdout = Capture::new(child.stdout.take(), false);
        let stderr = Capture::new(child.stderr.take(), true);
        let files: Vec<PathBuf> = problem.files.iter().map(|f| folder.join(f.1)).collect();
        let flooded = |stdout: &[u8]| {
            let sizes = files.iter().flat_map(fs::metadata).map(|file| file.len());
            sizes
                .chain([stdout.len() as u64])
                .any(|size| size > OUTPUT_LIMIT)
        };

        while let Ok(None) = child.try_wait() {
            if started.elapsed() > self.time_limit || flooded(stdout.so_far()) {
                let _ = child.kill();
                break;
            }
            thread::sleep(Duration::from_micros(500));
        }
        let time = started.elapsed();
        let status = child
            .wait()
            .map_err(|error| format!("lost the solution: {error}"))?;
        let deadline = Instant::now() + PIPE_GRACE;
        let (mut output, errors) = (stdout.finish(deadline), stderr.finish(deadline));
        let flooded = flooded(&output);
        if let Some(path) = files.iter().find(|path| path.is_file()) {
            output.clear();
            File::open(path)
                .and_then(|file| file.take(OUTPUT_LIMIT + 1).read_to_end(&mut output))
                .map_err(|error| cannot("read", path, error))?;
        }

        let (verdict, reason) = if flooded {
            (Verdict::WA, "over 1 MiB of output".into())
        } else if time > self.time_limit {
            (
                Verdict::TLE,
                format!("still running after {:?}", self.time_limit),
            )
        } else if !status.success() {
            (Verdict::RE, format!("ended with {status}"))
        } else if same_answer(&case.answer, &output) {
            (Verdict::AC, "right answer".into())
        } else {
            (Verdict::WA, "wrong answer".into())
        };
        Ok(Outcome {
            verdict,
            reason,
            output,
            errors,
            time,
        })
    }

    fn start(
        &self,
        problem: &Problem,
        case: &Case,
        scratch: &Path,
    ) -> Result<(Child, PathBuf), String> {
        let (input, folder) = (scratch.join("input"), scratch.join("case"));
        fs::create_dir(&folder).map_err(|error| cannot("create", &folder, error))?;
        for (name, _) in problem.files {
            folders::write(&folder.join(name), &case.input)?;
        }
        // A file, since writing to a pipe would block on a solution that never reads.
        folders::write(&input, &case.input)?;
        let child = Command::new(&self.program)
            .args(&self.arguments)
            .current_dir(&folder)
            .stdin(File::open(&input).map_err(|error| cannot("read", &input, error))?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(|error| cannot("start", self.program.as_ref(), error))?;
        Ok((child, folder))
    }
}

/// The start of what a pipe carries. Unlike a file, a pipe cannot go on filling the disk through
/// a child that outlives the solution.
struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Capture {
    /// Past the limit the pipe is closed or, with `drain`, read and thrown away.
    fn new(pipe: Option<impl Read + Send + 'static>, drain: bool) -> Capture {
        let (sender, chunks) = mpsc::channel();
        let mut pipe = pipe.expect("the stream is piped").take(OUTPUT_LIMIT + 1);
        thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
            drop(sender);
            if drain {
                let _ = io::copy(pipe.get_mut(), &mut io::sink());
            }
        });
        Capture {
            chunks,
            bytes: Vec::new(),
        }
    }

    fn so_far(&mut self) -> &[u8] {
        self.bytes.extend(self.chunks.try_iter().flatten());
        &self.bytes
    }

    fn finish(mut self, deadline: Instant) -> Vec<u8> {
        let time_left = || deadline.saturating_duration_since(Instant::now());
        let rest = iter::from_fn(|| self.chunks.recv_timeout(time_left()).ok());
        self.bytes.extend(rest.flatten());
        self.bytes
    }
}
