//! One solution's result on all the cases.

use crate::internal::case::Case;
use crate::internal::judging::compiler::BuildError;
use crate::internal::judging::rules::Rules;
use crate::internal::judging::verdict::Verdict;
use crate::internal::problems::problem;
use std::path::Path;

const TLES_IN_A_ROW: usize = 5;

pub struct Mark {
    /// That of the first failure.
    pub verdict: Verdict,
    pub passed: usize,
    pub first_failure: String,
}

/// An error means that there is no verdict.
pub fn mark(file: &Path, rules: &Rules, cases: &[Case]) -> Result<Mark, String> {
    let compile_error = |why: String| Mark {
        verdict: Verdict::CompileError,
        passed: 0,
        first_failure: why,
    };
    let program = match problem::compile(file) {
        Ok(program) => program,
        Err(BuildError::Rejected(_)) => return Ok(compile_error("does not compile".into())),
        Err(BuildError::Stopped(reason)) => return Ok(compile_error(reason)),
        Err(BuildError::Fault(fault)) => return Err(fault),
    };

    let mut mark = Mark {
        verdict: Verdict::Accepted,
        passed: 0,
        first_failure: String::new(),
    };
    // The sizes of the inputs in the current row of TLEs.
    let mut slow_sizes = Vec::new();
    // An input of this size or more fails without a run, so a slow solution holds up no class.
    let mut hopeless_size = None;
    for case in cases {
        if let Some(size) = hopeless_size {
            if case.input.size()? >= size {
                continue;
            }
        }
        let verdict = rules.judge(&program, case)?.verdict;
        if verdict == Verdict::Accepted {
            mark.passed += 1;
        } else if mark.verdict == Verdict::Accepted {
            mark.verdict = verdict;
            mark.first_failure = case.name.clone();
        }
        if verdict == Verdict::TimeLimit {
            slow_sizes.push(case.input.size()?);
        } else {
            slow_sizes.clear();
        }
        if slow_sizes.len() == TLES_IN_A_ROW {
            hopeless_size = slow_sizes.drain(..).min();
        }
    }
    Ok(mark)
}
