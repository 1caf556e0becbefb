//! The files in a problem's `wrong/`.

use super::problem::Problem;
use crate::internal::files;
use crate::internal::judging::promise;
use crate::internal::judging::verdict::Verdict;
use std::path::PathBuf;

pub struct WrongSolution {
    pub source: PathBuf,
    pub promise: Verdict,
}

pub fn solutions(problem: &Problem) -> Result<Vec<WrongSolution>, String> {
    let folder = problem.folder.join("wrong");
    let mut solutions = Vec::new();
    if folder.exists() {
        for source in files::entries(&folder)? {
            if files::ending(&source) == "rs" {
                let promise = promise::made_by(&files::read(&source)?);
                let promise = promise.map_err(|lack| format!("{source:?} {lack}"))?;
                solutions.push(WrongSolution { source, promise });
            }
        }
    }
    Ok(solutions)
}
