//! One case, as a problem has it judged: the limits, the files, and what is right.

use super::check::Standard;
use super::hints::{Check, Failure, Hints};
use super::layout::{Blanks, Exercise};
use super::tolerance::Tolerance;
use super::verdict::Verdict;
use super::{explain, further_answers, second_run};
use crate::case::{Case, Content};
use crate::compiling::program::Program;
use crate::files::{self, Scratch};
use crate::running::fresh_folder::{self, FileNames, FolderRun};
use crate::running::process::{Ending, Limits, Memory, Run};
use crate::running::rights::Rights;
use crate::running::ulimits::{self, Stack};
use crate::running::{memory, system};
use std::process::Command;
use std::time::Duration;

/// A generator, a simulation or a checker need not be fast or brief.
const HELPER_TIME: Duration = Duration::from_secs(5);
pub(super) const HELPER_OUTPUT_MEBIBYTES: usize = 256;

pub(crate) struct Rules {
    pub files: FileNames,
    pub time_limit: Duration,
    /// For solutions alone.
    pub memory_mebibytes: u64,
    pub checker: Option<Program>,
    /// For the comparison, which a checker replaces.
    pub tolerance: Option<Tolerance>,
    pub blanks: Blanks,
    /// It is empty until the cases are made, which takes the other rules.
    pub exercise: Exercise,
}

pub(crate) struct Judgement {
    pub verdict: Verdict,
    pub run: Run,
    pub hints: Hints,
    /// Whether other blanks than the answer's have passed, for lack of a layout.
    pub is_forgiven: bool,
}

/// Leaves room for a right output that is spaced or rounded otherwise than the answer.
pub(crate) fn output_mebibytes(answer_bytes: u64) -> usize {
    (4 * answer_bytes).div_ceil(1 << 20).max(1) as usize
}

/// `check` is that of the output. It decides only where the program finished.
pub(super) fn verdict(ending: &Ending, check: Option<&Check>) -> Verdict {
    match ending {
        Ending::Finished if matches!(check, Some(Check::Right { .. })) => Verdict::Accepted,
        Ending::Finished | Ending::Flooded { .. } => Verdict::WrongAnswer,
        Ending::Failed(_) | Ending::OverProcesses { .. } => Verdict::RuntimeError,
        Ending::OverMemory { .. } => Verdict::MemoryLimit,
        Ending::OverTime { .. } | Ending::Overdue { .. } => Verdict::TimeLimit,
    }
}

/// An output file may have been cut short, unless one of this size would have fitted.
pub(super) fn require_disk_space(case: &Case, bytes: usize) -> Result<(), String> {
    let scratch = Scratch::new()?;
    case.input.save(&scratch.0.join("input"))?;
    let path = scratch.0.join("answer");
    files::write_filler(&path, bytes as u64).map_err(|error| files::cannot("write", &path, error))
}

impl Rules {
    /// Its further answers are judged now, since its layout decides how.
    pub(crate) fn set_exercise(&mut self, exercise: Exercise) -> Result<(), String> {
        self.exercise = exercise;
        further_answers::require_right(self)
    }

    /// An error is no verdict on the solution.
    pub(crate) fn judge(&self, solution: &Program, case: &Case) -> Result<Judgement, String> {
        second_run::if_needed(solution, |stack| self.judge_with(stack, solution, case))
    }

    fn judge_with(
        &self,
        stack: Stack,
        solution: &Program,
        case: &Case,
    ) -> Result<Judgement, String> {
        let most_output = output_mebibytes(case.answer.size()?);
        let done = self.run(stack, solution, &case.input, most_output)?;
        let run = &done.run;
        solution.require_fair(run, self.memory_mebibytes)?;
        // Only now, since a solution's peak of memory starts from the judge's memory.
        let answer = case.answer.read()?;
        let standard = Standard::new(self, case, &answer, &run.errors);
        let check = match run.ending {
            Ending::Finished => Some(standard.check(&run.output)?),
            // Only for a hint, so the checker's own failure does not matter here.
            Ending::Failed(_) | Ending::OverTime { .. } | Ending::Overdue { .. } => {
                standard.check(&run.output).ok()
            }
            _ => None,
        };
        let verdict = verdict(&run.ending, check.as_ref());
        if done.output_file.is_some() && verdict != Verdict::Accepted {
            require_disk_space(case, answer.len())?;
        }
        let failure = Failure {
            solution,
            names: &self.files,
            input: &case.input,
            done: &done,
            stack,
            is_right: &|output| matches!(standard.check(output), Ok(Check::Right { .. })),
        };
        Ok(Judgement {
            verdict,
            is_forgiven: matches!(check, Some(Check::Right { is_forgiven: true })),
            hints: explain::hints(&failure, check),
            run: done.run,
        })
    }

    /// A SIGKILL may be the machine's, or the solution's own. The second counts as the solution's,
    /// unless the kernel has killed something for lack of memory, or a hard `ulimit -t` is near. The
    /// kernel holds that against a count of ticks, which on a busy machine runs ahead of the true time.
    pub(super) fn run(
        &self,
        stack: Stack,
        solution: &Program,
        input: &Content,
        output_mebibytes: usize,
    ) -> Result<FolderRun, String> {
        let limits = Limits {
            time: self.time_limit,
            output_mebibytes,
            memory: Memory::OfProcess(self.memory_mebibytes),
        };
        let was_killed = |done: &FolderRun| done.run.own_failure().is_some_and(system::is_kill);
        let done = solution.run(input, &self.files, limits, stack)?;
        if !was_killed(&done) {
            return Ok(done);
        }
        drop(done);
        let kills = memory::kills();
        let done = solution.run(input, &self.files, limits, stack)?;
        if !was_killed(&done) {
            return Ok(done);
        }
        if memory::kills() > kills {
            return Err("it was killed twice, while the machine ran out of memory".into());
        }
        match ulimits::hard_cpu_seconds() {
            Some(seconds) if seconds <= limits.clock().as_secs() => Err(format!(
                "it was killed twice, perhaps by a hard `ulimit -t` of {seconds} s"
            )),
            _ => Ok(done),
        }
    }

    /// Runs a generator, a simulation or a checker.
    pub(crate) fn run_helper(&self, command: Command, input: &Content) -> Result<Run, String> {
        let limits = Limits {
            time: self.time_limit.max(HELPER_TIME),
            output_mebibytes: HELPER_OUTPUT_MEBIBYTES,
            memory: Memory::Unlimited,
        };
        Ok(fresh_folder::run(command, &Rights::Own, None, input, &self.files, limits)?.run)
    }
}
