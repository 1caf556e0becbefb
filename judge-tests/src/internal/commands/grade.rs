//! `judge.sh grade`: judges many solutions on every case.

use super::class::{self, Entry};
use super::mark::{Mark, mark};
use super::stop::Stop;
use super::table;
use super::terminal::{print, show_progress, warn};
use super::{arguments, choice};
use crate::internal::case::Case;
use crate::internal::jobs;
use crate::internal::judging::rules::Rules;
use crate::internal::judging::system::interrupted;
use crate::internal::judging::ways::Manner;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

const OPTIONS: &[&str] = &[
    "--",
    "--time-limit",
    "--memory-limit",
    "--cases",
    "--csv",
    "--jobs",
];

pub fn main(words: &[OsString]) -> Result<ExitCode, Stop> {
    let arguments = arguments::parse(words, OPTIONS)?;
    let problem = choice::problem(&arguments)?;
    let paths = arguments
        .paths
        .iter()
        .chain(arguments.after_dashes.iter().flatten());
    let class = class::find(&paths.map(PathBuf::from).collect::<Vec<_>>());
    let is_solution = |entry: &Entry| matches!(entry, Entry::Solution(_));
    if !class.entries.iter().any(is_solution) {
        return Err(Stop::usage("grade needs a PATH with a solution in it"));
    }
    let rules = choice::rules(&problem, &arguments)?;
    let jobs = arguments.jobs.map_or(1, NonZeroUsize::get);
    let rows = match choice::cases(&problem, &rules, &arguments) {
        Ok(cases) => finished_rows(&class.entries, &rules, &cases.all(), jobs),
        Err(_) if interrupted() => Vec::new(),
        Err(stop) => return Err(stop),
    };

    let table = if arguments.csv {
        table::csv(&rows)
    } else {
        table::aligned(&rows)
    };
    if !rows.is_empty() {
        print(&table)?;
    }
    if rows.len() < class.entries.len() {
        let (finished, all) = (rows.len(), class.entries.len());
        warn(&format!(
            "interrupted: the table is incomplete, with {finished} of {all} rows"
        ));
        return Ok(ExitCode::FAILURE);
    }
    let is_unjudged = |(entry, row): (&Entry, &Mark)| is_solution(entry) && row.verdict.is_none();
    if class.has_unread_folder || class.entries.iter().zip(&rows).any(is_unjudged) {
        return Ok(ExitCode::from(2));
    }
    Ok(ExitCode::SUCCESS)
}

/// In the order of the entries. All are finished, unless the judge is interrupted.
fn finished_rows(entries: &[Entry], rules: &Rules, cases: &[Case], jobs: usize) -> Vec<Mark> {
    // With one job, no solution runs while a file is compiled.
    let manner = Manner {
        side_by_side: jobs == 1,
        warn,
    };
    let rows = jobs::run(entries, jobs, |index, entry| {
        if interrupted() {
            return None;
        }
        let name = entry.path().display();
        let place = format!("{} of {}", index + 1, entries.len());
        show_progress(&format!("{place}: {name}"));
        // The name comes last, since a long one is cut.
        let on_case = |number| {
            show_progress(&format!(
                "{place}, case {number} of {}: {name}",
                cases.len()
            ));
        };
        let row = match entry {
            Entry::NoSource { folder, instead } => Mark::unjudged(folder, cases, instead),
            Entry::Solution(file) => mark(file, rules, cases, manner, on_case)
                .unwrap_or_else(|fault| Mark::unjudged(file, cases, &fault)),
        };
        // An interruption may have cut the row short.
        (!interrupted()).then_some(row)
    });
    show_progress("");
    rows
}
