//! The arguments of `test` and `grade`, and the cases that they choose.

use crate::call::{Stop, is_option, unexpected, wrong_call};
use crate::terminal::warn;
use judge_tests::cases::stored;
use judge_tests::judging::{self, Rules};
use judge_tests::problem::Case;
use judge_tests::problems::folder::Folder;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

#[derive(Default)]
pub struct Options {
    /// The words that are no options: the problem, and then paths.
    pub words: Vec<OsString>,
    /// What follows `--`.
    pub command: Option<Vec<OsString>>,
    pub time_limit: Option<Duration>,
    pub cases: Option<PathBuf>,
    pub stress: Option<usize>,
    pub seed: Option<u64>,
    pub large: bool,
    pub csv: bool,
}

impl Options {
    /// `own` are the options that only this command takes.
    pub fn parse(arguments: &[OsString], own: &[&str]) -> Result<Options, Stop> {
        let mut options = Options::default();
        let mut words = arguments.iter();
        while let Some(word) = words.next() {
            let name = word.to_str().unwrap_or_default();
            match name {
                _ if !is_option(word) => options.words.push(word.clone()),
                "--" => options.command = Some(words.by_ref().cloned().collect()),
                "--time-limit" => {
                    options.time_limit = value(name, words.next(), "seconds above 0", seconds)?
                }
                "--cases" => {
                    let folder = words.next().filter(|word| !is_option(word));
                    options.cases = Some(folder.ok_or(wrong_call("--cases needs a FOLDER"))?.into())
                }
                _ if !own.contains(&name) => return Err(unexpected(word)),
                "--stress" => options.stress = value(name, words.next(), "a count", number)?,
                "--seed" => options.seed = value(name, words.next(), "a whole number", number)?,
                "--large" => options.large = true,
                _ => options.csv = true,
            }
        }
        if options.cases.is_some() && (options.stress.is_some() || options.large) {
            return Err(wrong_call("--cases goes with neither --stress nor --large"));
        }
        Ok(options)
    }

    /// The cases are those of `--cases`, or else the samples, the named and the generated ones.
    pub fn prepare(&self, problem: &Folder) -> Result<(Rules, Vec<Case>), String> {
        judging::defer_interruptions();
        let rules = problem.rules(self.time_limit)?;
        if let Some(folder) = &self.cases {
            return Ok((rules, stored::under(folder, warn)?));
        }
        let mut cases = problem.samples(warn)?;
        if let Some(module) = problem.module {
            cases.extend(module.named_cases());
        }
        if let Some(generator) = problem.generator()? {
            let first = cases.len();
            for seed in 1..=100 {
                cases.push(generator.case(&rules, seed)?);
            }
            cases[first..].sort_by_key(|case| case.input.len());
        }
        Ok((rules, cases))
    }
}

fn value<T>(
    option: &str,
    word: Option<&OsString>,
    wanted: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>, Stop> {
    let found = word.map_or("nothing".into(), |word| format!("{word:?}"));
    let fault = wrong_call(&format!("{option} needs {wanted}, found {found}"));
    let value = word.and_then(|word| parse(word.to_str()?));
    value.map(Some).ok_or(fault)
}

fn number<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

fn seconds(word: &str) -> Option<Duration> {
    let limit = Duration::try_from_secs_f64(word.parse().ok()?).ok()?;
    (!limit.is_zero()).then_some(limit)
}
