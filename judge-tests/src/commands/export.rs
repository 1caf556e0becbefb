//! `judge.sh export`: writes a package into a folder, and tries the solution on it.

use super::stop::Stop;
use super::terminal::{MESSAGES, print, say, warn};
use super::{arguments, choice, reason};
use crate::case::{Case, Content};
use crate::compiling::error::BuildError;
use crate::files::{self, cannot};
use crate::judging::rules::Rules;
use crate::judging::verdict::Verdict;
use crate::kattis::{Entry, Kind, Package, statement};
use crate::problems::problem::Problem;
use crate::running::fresh_folder::FileNames;
use crate::running::interruption::interrupted;
use crate::running::ulimits;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

pub(crate) fn main(words: &[OsString]) -> Result<ExitCode, Stop> {
    let arguments = arguments::parse(words, &[])?;
    if let Some(word) = arguments.paths.get(1) {
        return Err(Stop::unexpected(word));
    }
    let problem = choice::problem(&arguments)?;
    let folder = match arguments.paths.first() {
        Some(folder) if !folder.is_empty() => Path::new(folder),
        _ => return Err(Stop::usage("export needs a FOLDER")),
    };
    statement::pages::find(&problem).map_err(Stop::NoVerdict)?;
    require_unused(folder)?;

    let statements = statement::all(&problem, MESSAGES).map_err(Stop::Failed)?;
    let mut rules = choice::rules(&problem, &arguments)?;
    let cases = problem.cases(&mut rules, MESSAGES).map_err(Stop::Failed)?;
    let package =
        Package::new(&problem, statements, cases, &rules.exercise).map_err(Stop::Failed)?;
    for entry in &package.entries {
        write(entry, folder).map_err(Stop::Failed)?;
    }
    for warning in &package.warnings {
        warn(warning);
    }
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    let is_allowed = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if !name.iter().all(is_allowed) {
        say("Kattis allows only a-z and 0-9 in a package's folder name: rename it before use");
    }
    print(&format!(
        "Wrote {} files to {}\n",
        package.entries.len(),
        folder.display()
    ))?;
    match first_failure(&problem, rules, &package, folder) {
        Ok(None) => {}
        Ok(Some(failure)) => warn(&format!("src/main.rs {failure}")),
        Err(_) if interrupted() => {}
        Err(fault) => warn(&format!("src/main.rs was not tried on every case: {fault}")),
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs the solution as a contest system will: on the written inputs, with the streams alone.
fn first_failure(
    problem: &Problem,
    mut rules: Rules,
    package: &Package,
    folder: &Path,
) -> Result<Option<String>, String> {
    ulimits::require_cpu_time(rules.time_limit)?;
    rules.files = FileNames::default();
    let solution = match problem.compile(&problem.solution()) {
        Ok(program) => program,
        Err(BuildError::Fault(fault)) => return Err(fault),
        Err(error) => {
            let error = reason::one_line(&error.into_line());
            return Ok(Some(format!("does not compile: {error}")));
        }
    };
    for place in &package.cases {
        let input = Content::Stored(folder.join(&place.input));
        let case = Case::new(place.name.clone(), input, place.answer.clone());
        let judgement = rules.judge(&solution, &case)?;
        let place = format!("{}, which is {}", place.name, place.input);
        let verdict = judgement.verdict;
        if verdict != Verdict::Accepted {
            let reason = reason::of_run(&judgement, &solution.warnings);
            return Ok(Some(format!("gets {verdict} on {place}: {reason}")));
        }
    }
    Ok(None)
}

fn write(entry: &Entry, folder: &Path) -> Result<(), String> {
    let path = folder.join(&entry.path);
    files::write(&path, entry.bytes()?)?;
    if entry.kind == Kind::Script {
        files::make_program(&path).map_err(|error| cannot("write", &path, error))?;
    }
    Ok(())
}

fn require_unused(folder: &Path) -> Result<(), Stop> {
    match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(Some(_)) => Err(Stop::NoVerdict(format!("{folder:?} is not empty"))),
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Stop::NoVerdict(cannot("use", folder, error)))
        }
        _ => Ok(()),
    }
}
