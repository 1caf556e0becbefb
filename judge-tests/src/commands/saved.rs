//! Keeps a failed case.

use crate::case::Case;
use crate::compiling::kept;
use crate::problems::problem::Problem;
use crate::{files, workspace};
use std::path::PathBuf;

/// Saves the input and the answer where `--cases` can run them again, and gives the input's path.
pub(crate) fn case(problem: &Problem, case: &Case) -> Result<PathBuf, String> {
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
