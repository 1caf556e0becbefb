//! The problem, the rules and the cases that a call chooses.

use super::arguments::Arguments;
use super::stop::Stop;
use super::terminal::warn;
use crate::internal::case::Case;
use crate::internal::cases::stored;
use crate::internal::files;
use crate::internal::judging::rules::Rules;
use crate::internal::judging::system;
use crate::internal::problems::built_in::BuiltIn;
use crate::internal::problems::problem::{self, Cases, Problem};

/// The problem of that name, or else the one in that folder.
pub fn problem(arguments: &Arguments) -> Result<Problem, Stop> {
    let names = problem::names().map_err(Stop::NoVerdict)?;
    let known = names.join(", ");
    let Some(word) = &arguments.problem else {
        return Err(Stop::NoVerdict(format!("no problem given; known: {known}")));
    };
    let by_name = names.iter().find(|name| word == name.as_str());
    let folder = files::real(word.as_ref());
    let by_folder = || {
        names
            .iter()
            .find(|name| files::real(&problem::folder_of(name)) == folder)
    };
    let Some(name) = by_name.or_else(by_folder) else {
        return Err(Stop::NoVerdict(format!(
            "unknown problem {word:?}; known: {known}"
        )));
    };
    Problem::read(name, problem::folder_of(name)).map_err(Stop::NoVerdict)
}

/// `user` is the command or the option that needs it.
pub fn built_in<'a>(problem: &'a Problem, user: &str) -> Result<&'a BuiltIn, Stop> {
    let name = &problem.name;
    let fault = format!("{user} is built in for colonie and jogo-tabuleiro, and not for {name}");
    problem.built_in.as_ref().ok_or(Stop::NoVerdict(fault))
}

/// The problem's rules, but for the limits that the call sets.
pub fn rules(problem: &Problem, arguments: &Arguments) -> Result<Rules, Stop> {
    // From here on there are processes and folders to tidy.
    system::defer_interruptions();
    for warning in &problem.settings.warnings {
        warn(&format!("warning: {warning}"));
    }
    for path in problem.unused_programs() {
        warn(&format!(
            "warning: {path:?} is ignored: only Rust is used there"
        ));
    }
    let mut rules = problem.rules().map_err(Stop::NoVerdict)?;
    if let Some(limit) = arguments.time_limit {
        rules.time_limit = limit;
    }
    if let Some(limit) = arguments.memory_mebibytes {
        rules.memory_mebibytes = Some(limit.get());
    }
    Ok(rules)
}

/// The cases of `--cases` count as secret ones.
pub fn cases(problem: &Problem, rules: &Rules, arguments: &Arguments) -> Result<Cases, Stop> {
    let Some((folder, earlier)) = arguments.cases.split_last() else {
        return problem.cases(rules, warn).map_err(Stop::NoVerdict);
    };
    for unused in earlier {
        warn(&format!(
            "warning: {unused:?} is not used: only the last --cases counts"
        ));
    }
    let cases = stored::under(folder, warn).map_err(Stop::NoVerdict)?;
    Ok(Cases {
        secret: cases.into_iter().map(Case::from).collect(),
        ..Cases::default()
    })
}
