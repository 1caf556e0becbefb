//! `judge.sh grade`: judges many solutions on every case.

use super::class::{self, Entry, Wanted};
use super::last_lines::{self, Inputs};
use super::mark::{Mark, mark};
use super::stop::Stop;
use super::table;
use super::terminal::{MESSAGES, print, say, show_progress, warn};
use super::{arguments, choice, confining, report};
use crate::case::{Case, Content};
use crate::compiling::toolchain::{Options, Toolchains};
use crate::jobs;
use crate::judging::rules::Rules;
use crate::judging::verdict::Verdict;
use crate::problems::problem::Cases;
use crate::running::interruption::interrupted;
use crate::running::rights::ADVICE;
use crate::running::ulimits::require_cpu_time;
use crate::text::first_few_paths;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::process::ExitCode;

const OPTIONS: &[&str] = &["--csv", "--explain", "--only", "--jobs"];
/// Fewer WAs than this on a case cast no doubt on its answer.
const LEAST_WRONG: usize = 3;

pub(crate) fn main(words: &[OsString]) -> Result<ExitCode, Stop> {
    let arguments = arguments::parse(words, &[arguments::OF_JUDGING, OPTIONS].concat())?;
    let problem = choice::problem(&arguments)?;
    let wanted = Wanted {
        only: &arguments.only,
        loose_files: arguments.explain,
    };
    let class = class::find(&arguments.all_paths(), wanted);
    let no_solution = Stop::usage("grade needs a PATH with a solution in it");
    if class.entries.is_empty() {
        return Err(no_solution);
    }
    let kernel = confining::kernel(&arguments).map_err(|lack| {
        Stop::NoVerdict(format!("{lack}: to run a class with your rights, {ADVICE}"))
    })?;
    let mut rules = choice::rules(&problem, &arguments)?;
    require_cpu_time(rules.time_limit).map_err(Stop::NoVerdict)?;
    let cases = match choice::cases(&problem, &mut rules, &arguments) {
        Err(_) if interrupted() => Cases::default(), // no row will be started
        other => other?,
    };
    let jobs = arguments.jobs.map_or(1, NonZeroUsize::get);
    let options = Options {
        // With one job, no solution runs while a file is compiled.
        side_by_side: jobs == 1,
        shows_first_error: false,
        messages: MESSAGES,
    };
    let toolchains = confining::toolchains(kernel, options, &problem, &arguments, &class.places)?;
    let rows = finished_rows(&class.entries, &toolchains, &rules, jobs);

    let table = if arguments.csv {
        table::csv(&rows, arguments.explain)
    } else {
        table::aligned(&rows, arguments.explain)
    };
    if !rows.is_empty() {
        print(&table)?;
    }
    say_more(&rows, &rules, cases.halves_not_run);
    if rows.len() < class.entries.len() {
        let (finished, all) = (rows.len(), class.entries.len());
        say(&format!(
            "interrupted: the table is incomplete, with {finished} of {all} rows"
        ));
        return Ok(ExitCode::FAILURE);
    }
    let is_solution = |entry: &Entry| entry.objection.is_none();
    if !class.entries.iter().any(is_solution) {
        return Err(no_solution);
    }
    let is_unjudged = |(entry, row): (&Entry, &Mark)| is_solution(entry) && row.verdict.is_none();
    if class.has_unread_folder || class.entries.iter().zip(&rows).any(is_unjudged) {
        return Ok(ExitCode::from(2));
    }
    Ok(ExitCode::SUCCESS)
}

/// What the table has no place for.
fn say_more(rows: &[Mark], rules: &Rules, halves_not_run: usize) {
    doubt_cases(rows, &rules.exercise.cases);
    if let Some(halves) = report::halves_not_run(halves_not_run) {
        warn(&halves);
    }
    if let Some(count) = count_of(rows, |row| row.blames_confinement) {
        say(&format!(
            "the confinement may have decided {count}; --explain shows which, and why"
        ));
    }
    if let Some(count) = count_of(rows, |row| row.blames_layout) {
        say(&format!(
            "an answer has a layout, so blanks alone made a line wrong in {count}; if they {}",
            report::UNLESS_MEANT
        ));
    }
    let mut forgiven = Vec::new();
    for row in rows {
        if row.is_forgiven {
            forgiven.push(&row.solution);
        }
    }
    if let Some(count) = in_words(forgiven.len()) {
        report::forgiven_blanks(&format!("{count}: {}", first_few_paths(forgiven)));
    }
}

/// Names the cases that may themselves be why solutions failed.
fn doubt_cases(rows: &[Mark], cases: &[Case]) {
    let (mut failed, mut passed_by_nobody) = (Vec::new(), Vec::new());
    for (index, case) in cases.iter().enumerate() {
        let mut verdicts: Vec<Verdict> = Vec::new();
        for row in rows {
            verdicts.extend(row.case_verdicts.get(index));
        }
        let count = |wanted: Verdict| verdicts.iter().filter(|it| **it == wanted).count();
        let (right, wrong) = (count(Verdict::Accepted), count(Verdict::WrongAnswer));
        if right < verdicts.len() {
            failed.push(case);
        }
        if right == 0 && wrong >= LEAST_WRONG && matches!(case.answer, Content::Stored(_)) {
            passed_by_nobody.push(&case.name);
        }
    }
    last_lines::warn_of(failed, Inputs::MaybePublished);
    if !passed_by_nobody.is_empty() {
        say(&format!(
            "nobody passed these cases, and at least {LEAST_WRONG} solutions got WA on each, \
             so their answers are worth checking: {}",
            first_few_paths(passed_by_nobody)
        ));
    }
}

fn count_of(rows: &[Mark], is_such: fn(&Mark) -> bool) -> Option<String> {
    in_words(rows.iter().filter(|row| is_such(row)).count())
}

/// `None` where there is no row to speak of.
fn in_words(rows: usize) -> Option<String> {
    match rows {
        0 => None,
        1 => Some("1 row".into()),
        _ => Some(format!("{rows} rows")),
    }
}

/// In the order of the entries. All are finished, unless the judge is interrupted.
fn finished_rows(
    entries: &[Entry],
    toolchains: &Toolchains,
    rules: &Rules,
    jobs: usize,
) -> Vec<Mark> {
    let cases = &rules.exercise.cases;
    let rows = jobs::run(entries, jobs, |index, entry| {
        if interrupted() {
            return None;
        }
        let name = entry.path.display();
        let place = format!("{} of {}", index + 1, entries.len());
        show_progress(&format!("{place}: {name}"));
        // The name comes last, since a long one is cut.
        let on_case = |number| {
            show_progress(&format!(
                "{place}, case {number} of {}: {name}",
                cases.len()
            ));
        };
        let row = match &entry.objection {
            Some(objection) => Mark::unjudged(&entry.path, cases, objection),
            None => mark(&entry.path, rules, toolchains, on_case),
        };
        // An interruption may have cut the row short.
        (!interrupted()).then_some(row)
    });
    show_progress("");
    rows
}
