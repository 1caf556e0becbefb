//! `judge.sh grade`: judges many solutions on every case.

use super::class::{self, Entry};
use super::mark::{Mark, mark};
use super::stop::Stop;
use super::table;
use super::terminal::{print, show_progress, warn};
use super::{arguments, choice};
use crate::internal::case::Case;
use crate::internal::judging::rules::Rules;
use crate::internal::judging::system::interrupted;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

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
    let rows: Vec<OnceLock<Mark>> = entries.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(entry) = entries.get(index) else {
                break;
            };
            let name = entry.path().display();
            let place = format!("{} of {}", index + 1, entries.len());
            show_progress(&format!("{place}: {name}"));
            // The name comes last, since a long one is cut.
            let row = row(entry, rules, cases, |number| {
                show_progress(&format!(
                    "{place}, case {number} of {}: {name}",
                    cases.len()
                ));
            });
            if interrupted() {
                break; // the row may be cut short
            }
            rows[index].get_or_init(|| row);
        }
    };
    thread::scope(|scope| {
        for _ in 0..jobs.min(entries.len()) {
            scope.spawn(work);
        }
    });
    show_progress("");
    rows.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn row(entry: &Entry, rules: &Rules, cases: &[Case], on_case: impl Fn(usize)) -> Mark {
    match entry {
        Entry::NoSource { folder, instead } => Mark::unjudged(folder, cases, instead),
        Entry::Solution(file) => mark(file, rules, cases, on_case)
            .unwrap_or_else(|fault| Mark::unjudged(file, cases, &fault)),
    }
}
