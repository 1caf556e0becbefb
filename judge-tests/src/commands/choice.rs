//! The problem, the rules and the cases that a call chooses.

use super::arguments::Arguments;
use super::stop::Stop;
use super::terminal::{MESSAGES, say, warn};
use crate::case::Case;
use crate::cases::stored::{self, LoneInput, StoredCase};
use crate::files;
use crate::judging::layout::Blanks;
use crate::judging::rules::Rules;
use crate::languages::is_source;
use crate::problems::built_in::BuiltIn;
use crate::problems::folders;
use crate::problems::problem::{Cases, Problem};
use crate::running::{interruption, ulimits};
use std::ffi::OsStr;
use std::path::Path;

/// The problem of that name, or the one in that folder, or else with `--cases` a bare name.
pub(crate) fn problem(arguments: &Arguments) -> Result<Problem, Stop> {
    let names = folders::names().map_err(Stop::NoVerdict)?;
    let known = names.join(", ");
    let Some(word) = &arguments.problem else {
        return Err(Stop::NoVerdict(format!("no problem given; known: {known}")));
    };
    let by_name = names.iter().find(|name| word == name.as_str());
    let folder = files::real(word.as_ref());
    let by_folder = || {
        names
            .iter()
            .find(|name| files::real(&folders::folder_of(name)) == folder)
    };
    if let Some(name) = by_name.or_else(by_folder) {
        return Problem::read(name).map_err(Stop::NoVerdict);
    }
    let has_solution = !arguments.paths.is_empty() || arguments.after_dashes.is_some();
    let name = match arguments.cases.last() {
        Some(cases) => bare_name(word, cases, has_solution),
        None => Err("test and grade take any name with --cases FOLDER"),
    };
    let unknown = |why| Stop::NoVerdict(format!("unknown problem {word:?}; known: {known}; {why}"));
    name.map(Problem::bare).map_err(unknown)
}

/// The word as the name of a problem that has no folder, or why it cannot be one.
fn bare_name<'a>(
    word: &'a OsStr,
    cases: &Path,
    has_solution: bool,
) -> Result<&'a str, &'static str> {
    let mut name = word.to_str().unwrap_or_default();
    let path = Path::new(word);
    // A teacher may have built a program of that name.
    let is_built = has_solution && path.is_file() && !is_source(path);
    if path.symlink_metadata().is_ok() && !is_built {
        let own = files::real(word.as_ref());
        let is_above = |cases: &Path| cases.ancestors().any(|it| files::real(it) == own);
        if !is_above(cases) && !is_above(&files::real(cases)) {
            return Err("that is a file or a folder, so was PROBLEM left out?");
        }
        name = name.trim_end_matches('/'); // as a shell completes it
    }
    let is_allowed = |found: char| found.is_alphanumeric() || found == '-' || found == '_';
    if name.is_empty() || !name.chars().all(is_allowed) {
        return Err("another name may have only letters, digits, - and _");
    }
    Ok(name)
}

/// `user` is the command or the option that needs it.
pub(crate) fn built_in(problem: &Problem, user: &str) -> Result<&'static BuiltIn, Stop> {
    let name = &problem.name;
    let fault = format!("{user} is built in for colonie and jogo-tabuleiro, and not for {name}");
    problem.built_in.ok_or(Stop::NoVerdict(fault))
}

/// The problem's rules, but for what the call sets.
pub(crate) fn rules(problem: &Problem, arguments: &Arguments) -> Result<Rules, Stop> {
    let name = &problem.name;
    let has_checker = problem.file("checker.rs").is_some();
    let no_checker = |option: &str| {
        Stop::NoVerdict(format!(
            "{option} does not go with a checker, and {name} has one"
        ))
    };
    if has_checker && arguments.tolerance.is_some() {
        return Err(no_checker("--tolerance"));
    }
    let blanks = match arguments.blanks {
        Some(Blanks::Count) if has_checker => return Err(no_checker("--blanks count")),
        Some(Blanks::Count) if arguments.tolerance.is_some() => {
            return Err(Stop::usage("--blanks count does not go with --tolerance"));
        }
        Some(chosen) => chosen,
        None if has_checker || arguments.tolerance.is_some() => Blanks::Ignore,
        None => Blanks::ByLayout,
    };
    // From here on there are processes and folders to tidy.
    interruption::defer_interruptions();
    ulimits::lift_soft_limits();
    if problem.is_bare {
        let known = folders::names().map_err(Stop::NoVerdict)?.join(", ");
        say(&format!(
            "{name} is no known problem, so it has the default settings; known: {known}"
        ));
    }
    for warning in &problem.settings.warnings {
        warn(warning);
    }
    for path in problem.unused_programs() {
        warn(&format!("{path:?} is ignored: only Rust is used there"));
    }
    let mut rules = problem.rules().map_err(Stop::NoVerdict)?;
    if let Some(limit) = arguments.time_limit {
        rules.time_limit = limit;
    }
    if let Some(limit) = arguments.memory_mebibytes {
        rules.memory_mebibytes = limit.get();
    }
    rules.tolerance = arguments.tolerance.clone();
    rules.blanks = blanks;
    Ok(rules)
}

/// They become the exercise of the rules. Those of `--cases` count as secret ones.
pub(crate) fn cases(
    problem: &Problem,
    rules: &mut Rules,
    arguments: &Arguments,
) -> Result<Cases, Stop> {
    let Some((folder, earlier)) = arguments.cases.split_last() else {
        return problem.cases(rules, MESSAGES).map_err(Stop::NoVerdict);
    };
    for unused in earlier {
        warn(&format!(
            "{unused:?} is not used: only the last --cases counts"
        ));
    }
    let lone_input = if arguments.write_answers {
        LoneInput::GetsAnswer
    } else {
        LoneInput::IsFault
    };
    let found = stored::under(folder, lone_input, MESSAGES).map_err(Stop::NoVerdict)?;
    let unanswered = found
        .unanswered
        .into_iter()
        .map(StoredCase::into_unanswered);
    let cases = Cases {
        secret: found.cases.into_iter().map(Case::from).collect(),
        unanswered: unanswered.collect(),
        halves_not_run: found.halves_not_run,
        ..Cases::default()
    };
    rules
        .set_exercise(cases.exercise())
        .map_err(Stop::NoVerdict)?;
    Ok(cases)
}
