//! Time and peak memory of whole processes, and a table to show them in.

use judge_tests::compiling::kept;
use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, io};

const ROUNDS: usize = 101;
/// A contender that has used this much time sits out the remaining rounds.
const SECONDS_EACH: f64 = 8.0;

pub struct Contender {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// Its standard input. It runs in that file's folder.
    pub input: PathBuf,
    pub output: Expected,
}

/// Besides status 0.
pub enum Expected {
    Exactly(String),
    Holding(String),
}

pub struct Measure {
    /// The median.
    pub seconds: f64,
    pub peak_mebibytes: Option<f64>,
}

/// `cargo test --all-targets` starts a benchmark too, without the flag.
pub fn is_wanted() -> bool {
    env::args().any(|argument| argument == "--bench")
}

/// `target/judge`, where the script's judge keeps what it builds.
pub fn build_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("judge")
}

pub fn compile(source: &Path) -> Result<PathBuf, String> {
    kept::executable(source, &build_folder())
}

pub fn in_turn(contenders: &[Contender]) -> Result<Vec<Measure>, Box<dyn Error>> {
    let mut measures = times_in_turn(contenders, SECONDS_EACH)?;
    for (measure, contender) in measures.iter_mut().zip(contenders) {
        measure.peak_mebibytes = contender.peak_mebibytes();
    }
    Ok(measures)
}

/// Without the memory, which takes one more run.
pub fn times_in_turn(
    contenders: &[Contender],
    seconds_each: f64,
) -> Result<Vec<Measure>, Box<dyn Error>> {
    // Writing new files to disk in the background would slow some runs and not others.
    let _ = Command::new("sync").status();
    for contender in contenders {
        contender.check()?;
    }
    let mut times = vec![Vec::new(); contenders.len()];
    let mut order: Vec<usize> = (0..contenders.len()).collect();
    for _ in 0..ROUNDS {
        // The first two take turns to follow a slower program, which leaves the caches cold.
        order.swap(0, 1);
        for &index in &order {
            if times[index].iter().sum::<f64>() < seconds_each {
                let mut command = contenders[index].command(&[])?;
                command.stdout(Stdio::null()).stderr(Stdio::null());
                let started = Instant::now();
                if !command.status()?.success() {
                    return Err(format!("{command:?} failed").into());
                }
                times[index].push(started.elapsed().as_secs_f64());
            }
        }
    }
    let mut measures = Vec::new();
    for mut times in times {
        times.sort_by(f64::total_cmp);
        measures.push(Measure {
            seconds: times[times.len() / 2],
            peak_mebibytes: None,
        });
    }
    Ok(measures)
}

impl Contender {
    /// `wrapper` is a command to put in front.
    fn command(&self, wrapper: &[&str]) -> io::Result<Command> {
        let mut words: Vec<OsString> = wrapper.iter().map(OsString::from).collect();
        words.extend(self.words.clone());
        let mut command = Command::new(&words[0]);
        // Cargo's library path would slow every start, and so flatter the ratios.
        command.args(&words[1..]).env_remove("LD_LIBRARY_PATH");
        command.current_dir(self.input.with_file_name(""));
        command.stdin(File::open(&self.input)?);
        Ok(command)
    }

    fn check(&self) -> Result<(), Box<dyn Error>> {
        let result = self.command(&[])?.output()?;
        let printed = String::from_utf8_lossy(&result.stdout);
        let is_right = match &self.output {
            Expected::Exactly(text) => printed == *text,
            Expected::Holding(text) => printed.contains(text),
        };
        if !result.status.success() || !is_right {
            return Err(format!("{:?} gave the wrong result: {result:?}", self.words).into());
        }
        Ok(())
    }

    fn peak_mebibytes(&self) -> Option<f64> {
        // GNU time counts KiB, and that of macOS counts bytes.
        let (flag, unit) = if cfg!(target_os = "macos") {
            ("-l", 1 << 20)
        } else {
            ("-v", 1 << 10)
        };
        let result = self.command(&["time", flag]).ok()?.output().ok()?;
        let report = String::from_utf8_lossy(&result.stderr).to_lowercase();
        let line = report
            .lines()
            .find(|line| line.contains("maximum resident set size"))?;
        let count: f64 = line.split_whitespace().find_map(|word| word.parse().ok())?;
        Some(count / f64::from(unit))
    }
}

impl Measure {
    pub fn time_over(&self, baseline: &Measure) -> String {
        let ratio = self.seconds / baseline.seconds;
        let decimals = if ratio < 0.1 {
            3
        } else if ratio < 10.0 {
            2
        } else {
            0
        };
        format!("{ratio:.decimals$}×")
    }

    pub fn memory(&self) -> String {
        self.peak_mebibytes
            .map_or(String::new(), |peak| format!("{peak:.1}"))
    }
}

/// A Markdown table that is printed a row at a time, so its titles set the widths.
pub struct Table(pub &'static [&'static str]);

impl Table {
    pub fn print_head(&self) {
        let titles = self.0.iter();
        self.print_row(&Vec::from_iter(
            titles.clone().map(|title| title.trim().into()),
        ));
        self.print_row(&Vec::from_iter(titles.map(|title| "-".repeat(title.len()))));
    }

    pub fn print_row(&self, cells: &[String]) {
        for (column, title) in self.0.iter().enumerate() {
            let cell = cells.get(column).map_or("", String::as_str);
            let width = title.len();
            match column {
                0 => print!("| {cell:<width$} |"),
                _ => print!(" {cell:>width$} |"),
            }
        }
        println!();
    }
}
