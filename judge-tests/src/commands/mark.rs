//! One solution's result on all the cases.

use super::reason;
use crate::case::Case;
use crate::compiling::error::BuildError;
use crate::compiling::toolchain::Toolchains;
use crate::files::without_scratch_paths;
use crate::judging::rules::Rules;
use crate::judging::verdict::Verdict;
use crate::problems::folders;
use crate::running::rights;
use crate::running::ulimits::with_limit_on_memory;
use std::path::Path;

pub(crate) struct Mark {
    pub solution: String,
    /// That of the first failure. What could not be judged has none.
    pub verdict: Option<Verdict>,
    pub passed: usize,
    pub cases: usize,
    /// Those of the cases that were judged, in order. A row with no verdict may have some.
    pub case_verdicts: Vec<Verdict>,
    /// A case's name, or why there is none.
    pub first_failure: String,
    /// One line on the first failure, which is safe to print.
    pub reason: String,
    /// Whether the row has the advice on `--unconfined`.
    pub blames_confinement: bool,
    /// Whether a layout has made a line wrong, in any case.
    pub blames_layout: bool,
    /// Whether other blanks than the answer's have passed for lack of one, in any case.
    pub is_forgiven: bool,
}

impl Mark {
    /// With no verdict, for this cause.
    pub(crate) fn unjudged(path: &Path, cases: &[Case], cause: &str) -> Mark {
        let cause = without_scratch_paths(cause.as_bytes());
        let cause = String::from_utf8_lossy(&cause);
        Mark {
            solution: path.display().to_string(),
            verdict: None,
            passed: 0,
            cases: cases.len(),
            case_verdicts: Vec::new(),
            reason: reason::one_line(&cause),
            first_failure: cause.into(),
            blames_confinement: false,
            blames_layout: false,
            is_forgiven: false,
        }
    }

    /// For a solution that could not be judged.
    fn of_fault(path: &Path, cases: &[Case], fault: String) -> Mark {
        Mark {
            blames_confinement: rights::has_advice(&fault),
            ..Mark::unjudged(path, cases, &with_limit_on_memory(fault))
        }
    }
}

/// `on_case` hears the number of each case that starts.
pub(crate) fn mark(
    file: &Path,
    rules: &Rules,
    toolchains: &Toolchains,
    on_case: impl Fn(usize),
) -> Mark {
    let cases = &rules.exercise.cases;
    let compile_error = |why: &str| Mark {
        verdict: Some(Verdict::CompileError),
        ..Mark::unjudged(file, cases, why)
    };
    let program = match folders::compile(toolchains, file) {
        Ok(program) => program,
        Err(BuildError::Rejected(errors)) => {
            return Mark {
                reason: reason::of_compile_error(&errors),
                blames_confinement: errors.blames_confinement,
                ..compile_error("does not compile")
            };
        }
        Err(BuildError::Stopped(limit)) => return compile_error(&limit),
        Err(BuildError::Fault(fault)) => return Mark::of_fault(file, cases, fault),
    };

    let mut mark = Mark::unjudged(file, cases, "");
    mark.verdict = Some(Verdict::Accepted);
    for (index, case) in cases.iter().enumerate() {
        on_case(index + 1);
        let judgement = match rules.judge(&program, case) {
            Ok(judgement) => judgement,
            Err(fault) => {
                return Mark {
                    case_verdicts: mark.case_verdicts,
                    ..Mark::of_fault(file, cases, fault)
                };
            }
        };
        mark.case_verdicts.push(judgement.verdict);
        if judgement.verdict == Verdict::Accepted {
            mark.passed += 1;
            mark.is_forgiven |= judgement.is_forgiven;
            continue;
        }
        if mark.verdict == Some(Verdict::Accepted) {
            mark.verdict = Some(judgement.verdict);
            mark.reason = reason::of_run(&judgement, &program.warnings);
            mark.blames_confinement = judgement.hints.blames_confinement;
            mark.first_failure = case.name.clone();
        } else if judgement.hints.layout.is_some() && !mark.blames_layout {
            // The guess may have cost a mark here too.
            mark.reason = reason::with_later_failure(&mark.reason, case, &judgement);
        }
        mark.blames_layout |= judgement.hints.layout.is_some();
    }
    mark
}
