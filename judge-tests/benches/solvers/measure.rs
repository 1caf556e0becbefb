//! Time and peak memory of whole processes.

use std::error::Error;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 101;
/// A program that has used this much time sits out the remaining rounds.
const SECONDS_EACH: f64 = 8.0;

pub struct Measure {
    /// The median.
    pub seconds: f64,
    pub peak_mebibytes: Option<f64>,
}

/// Each program comes with the output that it must give.
pub fn in_turn(programs: &[(PathBuf, &str)], input: &Path) -> Result<Vec<Measure>, Box<dyn Error>> {
    // Writing a new file to disk in the background would slow some runs and not others.
    File::options().write(true).open(input)?.sync_all()?;
    for (program, answer) in programs {
        let output = command(program, input)?.output()?;
        if !output.status.success() || output.stdout != answer.as_bytes() {
            return Err(format!("expected {answer:?} from {program:?}, found {output:?}").into());
        }
    }

    let mut times = vec![Vec::new(); programs.len()];
    let mut order: Vec<usize> = (0..programs.len()).collect();
    for _ in 0..ROUNDS {
        // The first two take turns to follow a slower program, which leaves the caches cold.
        order.swap(0, 1);
        for &index in &order {
            if times[index].iter().sum::<f64>() < SECONDS_EACH {
                let mut command = command(&programs[index].0, input)?;
                let started = Instant::now();
                command.stdout(Stdio::null()).status()?;
                times[index].push(started.elapsed().as_secs_f64());
            }
        }
    }
    let measures = programs.iter().zip(times).map(|((program, _), mut times)| {
        times.sort_by(f64::total_cmp);
        Measure {
            seconds: times[times.len() / 2],
            peak_mebibytes: peak_mebibytes(program, input),
        }
    });
    Ok(measures.collect())
}

fn command(program: &Path, input: &Path) -> io::Result<Command> {
    let mut command = Command::new(program);
    // Cargo's library path would slow every start, and so flatter the ratios.
    command.env_remove("LD_LIBRARY_PATH");
    command
        .current_dir(input.with_file_name(""))
        .stdin(File::open(input)?);
    Ok(command)
}

fn peak_mebibytes(program: &Path, input: &Path) -> Option<f64> {
    // GNU time counts KiB, and that of macOS counts bytes.
    let (flag, unit) = if cfg!(target_os = "macos") {
        ("-l", 1 << 20)
    } else {
        ("-v", 1 << 10)
    };
    let output = command("time".as_ref(), input)
        .ok()?
        .arg(flag)
        .arg(program)
        .output()
        .ok()?;
    let report = String::from_utf8_lossy(&output.stderr).to_lowercase();
    let line = report
        .lines()
        .find(|line| line.contains("maximum resident set size"))?;
    let count: f64 = line.split_whitespace().find_map(|word| word.parse().ok())?;
    Some(count / f64::from(unit))
}
