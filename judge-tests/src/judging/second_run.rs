//! Under a hard limit on memory no one stack serves every solution, so a failure may try the other.

use super::rules::Judgement;
use super::verdict::Verdict;
use crate::compiling::program::Program;
use crate::languages::last_error;
use crate::running::process::Ending;
use crate::running::ulimits::{self, Stack};

/// An AC of either run counts, and otherwise the first run.
pub(super) fn if_needed(
    solution: &Program,
    judge_with: impl Fn(Stack) -> Result<Judgement, String>,
) -> Result<Judgement, String> {
    let mut first = judge_with(solution.stack)?;
    let Some(limit) = ulimits::hard_limit_on_memory() else {
        return Ok(first);
    };
    let may_lack_stack = match first.run.ending {
        Ending::Finished => first.verdict == Verdict::WrongAnswer,
        Ending::Failed(_) | Ending::OverProcesses { .. } | Ending::Overdue { .. } => true,
        _ => false,
    };
    if !may_lack_stack {
        return Ok(first);
    }
    let mut is_always_wrong = first.verdict == Verdict::WrongAnswer;
    if solution.stack == Stack::Callers {
        let second = judge_with(Stack::Large)?;
        if second.verdict == Verdict::Accepted {
            return Ok(second);
        }
        is_always_wrong &= second.verdict == Verdict::WrongAnswer;
    }
    // A thread may have died for lack of memory in both runs.
    let errors = String::from_utf8_lossy(&first.run.errors);
    if !is_always_wrong || last_error(solution.language(), &errors).is_some() {
        first.hints.facts.push(limit);
    }
    Ok(first)
}
