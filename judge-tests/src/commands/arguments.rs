//! Parses a command's arguments, and does nothing else.

use super::stop::Stop;
use crate::judging::layout::Blanks;
use crate::judging::tolerance::Tolerance;
use std::ffi::{OsStr, OsString};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

/// The options that `test` and `grade` share.
pub(crate) const OF_JUDGING: &[&str] = &[
    "--",
    "--time-limit",
    "--memory-limit",
    "--cases",
    "--tolerance",
    "--blanks",
    "--unconfined",
];

#[derive(Default)]
pub(crate) struct Arguments {
    /// The first word that is no option.
    pub problem: Option<OsString>,
    /// The other such words.
    pub paths: Vec<OsString>,
    /// What follows `--`.
    pub after_dashes: Option<Vec<OsString>>,
    pub time_limit: Option<Duration>,
    pub memory_mebibytes: Option<NonZeroU64>,
    /// Every folder that `--cases` names. The last one counts.
    pub cases: Vec<PathBuf>,
    pub tolerance: Option<Tolerance>,
    pub blanks: Option<Blanks>,
    pub unconfined: bool,
    pub stress: Option<usize>,
    pub seed: Option<u64>,
    pub large: bool,
    pub write_answers: bool,
    pub csv: bool,
    pub explain: bool,
    pub only: Vec<String>,
    pub jobs: Option<NonZeroUsize>,
    pub svg: bool,
}

impl Arguments {
    /// With those after `--`.
    pub(crate) fn all_paths(&self) -> Vec<PathBuf> {
        let words = self.paths.iter().chain(self.after_dashes.iter().flatten());
        words.map(PathBuf::from).collect()
    }
}

/// `options` are those that the command takes.
pub(crate) fn parse(words: &[OsString], options: &[&str]) -> Result<Arguments, Stop> {
    let mut arguments = Arguments::default();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        if !is_option(word) {
            match arguments.problem {
                None => arguments.problem = Some(word.clone()),
                Some(_) => arguments.paths.push(word.clone()),
            }
            continue;
        }
        let option = word.to_str().unwrap_or_default();
        if !options.contains(&option) {
            return Err(Stop::unexpected(word));
        }
        match option {
            "--" => arguments.after_dashes = Some(words.by_ref().cloned().collect()),
            "--time-limit" => {
                let limit = value(option, words.next(), "seconds above 0", seconds)?;
                arguments.time_limit = Some(limit);
            }
            "--memory-limit" => {
                let limit = value(option, words.next(), "whole MiB above 0", number)?;
                arguments.memory_mebibytes = Some(limit);
            }
            "--cases" => match words.next() {
                Some(folder) if !is_option(folder) => arguments.cases.push(folder.into()),
                _ => return Err(Stop::usage("--cases needs a FOLDER")),
            },
            "--tolerance" => {
                let wanted = "a number that is not negative, such as 1e-6";
                arguments.tolerance = Some(value(option, words.next(), wanted, Tolerance::parse)?);
            }
            "--blanks" => {
                arguments.blanks = Some(value(option, words.next(), "count or ignore", blanks)?)
            }
            "--stress" => arguments.stress = Some(value(option, words.next(), "a count", number)?),
            "--seed" => {
                arguments.seed = Some(value(option, words.next(), "a whole number", number)?);
            }
            "--unconfined" => arguments.unconfined = true,
            "--large" => arguments.large = true,
            "--write-answers" => arguments.write_answers = true,
            "--csv" => arguments.csv = true,
            "--explain" => arguments.explain = true,
            "--only" => arguments
                .only
                .push(value(option, words.next(), "a NAME", name)?),
            "--jobs" => {
                arguments.jobs = Some(value(option, words.next(), "a count above 0", number)?)
            }
            "--svg" => arguments.svg = true,
            _ => return Err(Stop::unexpected(word)),
        }
    }
    Ok(arguments)
}

fn is_option(word: &OsStr) -> bool {
    word != "-" && word.as_encoded_bytes().starts_with(b"-")
}

fn value<T>(
    option: &str,
    word: Option<&OsString>,
    wanted: &str,
    parse: fn(&str) -> Option<T>,
) -> Result<T, Stop> {
    let Some(word) = word else {
        return Err(Stop::usage(&format!(
            "{option} needs {wanted}, found nothing"
        )));
    };
    let value = word.to_str().and_then(parse);
    value.ok_or_else(|| Stop::usage(&format!("{option} needs {wanted}, found {word:?}")))
}

fn number<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

fn name(word: &str) -> Option<String> {
    (!word.is_empty() && !is_option(word.as_ref())).then(|| word.into())
}

fn blanks(word: &str) -> Option<Blanks> {
    match word {
        "count" => Some(Blanks::Count),
        "ignore" => Some(Blanks::Ignore),
        _ => None,
    }
}

fn seconds(word: &str) -> Option<Duration> {
    let limit = Duration::try_from_secs_f64(word.parse().ok()?).ok()?;
    (!limit.is_zero()).then_some(limit)
}
