//! Keeps a failed case where `--cases` can run it again, and says where.

use super::stop::Stop;
use super::terminal::print;
use crate::case::Case;
use crate::compiling::kept;
use crate::judging::rules::{Judgement, Rules};
use crate::problems::problem::Problem;
use crate::text::printable;
use crate::{files, workspace};
use std::env;
use std::path::PathBuf;

pub(crate) fn failure(
    problem: &Problem,
    case: &Case,
    judgement: &Judgement,
    rules: &Rules,
) -> Result<(), Stop> {
    let save = |what: &str, case| {
        let path = write(problem, case).map_err(Stop::Failed)?;
        let here = env::current_dir().unwrap_or_default();
        let nearby = path.strip_prefix(here).unwrap_or(&path).to_string_lossy();
        print(&format!("The {what} is saved in {}\n", printable(&*nearby)))
    };
    // It must fail again, and may need another's layout for that.
    if matches!(&judgement.hints.layout, Some(name) if *name != case.name) {
        if let Ok(Some(other)) = rules.exercise.first_with_layout() {
            save("case with the layout", other)?;
        }
    }
    save("input", case)
}

/// Gives the input's path.
fn write(problem: &Problem, case: &Case) -> Result<PathBuf, String> {
    let mut folder = workspace::build()?.join(&problem.name);
    // Under that name, the problems' programs are kept.
    if problem.is_bare && problem.name.eq_ignore_ascii_case(kept::FOLDER) {
        folder.set_extension("cases");
    }
    let name = case.name.trim_end_matches(".in");
    let input = folder.join(format!("{name}.in"));
    // Each is read whole first, since the case may have come from these very files.
    files::write(&input, case.input.read()?)?;
    files::write(&folder.join(format!("{name}.out")), case.answer.read()?)?;
    Ok(input)
}
