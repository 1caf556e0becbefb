//! The files in a problem's `wrong/`.

use crate::files;
use crate::judging::promise;
use crate::judging::verdict::Verdict;
use std::path::{Path, PathBuf};

pub struct WrongSolution {
    pub source: PathBuf,
    pub promise: Verdict,
}

/// `problem` is its folder.
pub fn solutions(problem: &Path) -> Result<Vec<WrongSolution>, String> {
    let folder = problem.join("wrong");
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
