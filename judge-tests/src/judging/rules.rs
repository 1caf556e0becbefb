//! One case, as a problem has it judged: the limits, the files, and what is right.

use super::hints::{Check, Failure, Hints};
use super::tolerance::Tolerance;
use super::verdict::Verdict;
use super::{compare, difference, explain};
use crate::case::{Case, Content};
use crate::compiling::program::Program;
use crate::files::{self, Scratch, without_scratch_paths};
use crate::running::fresh_folder::{self, FileNames, FolderRun};
use crate::running::process::{Ending, Limits, Memory, Run};
use crate::running::rights::Rights;
use crate::running::ulimits::{self, Stack};
use crate::running::{memory, system};
use crate::text::{self, MARK, without_mark};
use std::process::Command;
use std::time::Duration;

/// A generator, a simulation or a checker need not be fast or brief.
const HELPER_TIME: Duration = Duration::from_secs(5);
const HELPER_OUTPUT_MEBIBYTES: usize = 256;
/// More than the rest of a case's folder takes.
const SPARE_BYTES: usize = 1 << 20;
const NOT_ITS_OWN_ANSWER: &str =
    "The output is no answer, since it would fail against itself once saved.";

pub(crate) struct Rules {
    pub files: FileNames,
    pub time_limit: Duration,
    /// For solutions alone.
    pub memory_mebibytes: u64,
    pub checker: Option<Program>,
    /// For the comparison, which a checker replaces.
    pub tolerance: Option<Tolerance>,
    /// Where the large stack may be what fails a solution, the one that it then gets.
    pub second_stack: Option<Stack>,
}

pub(crate) struct Judgement {
    pub verdict: Verdict,
    pub run: Run,
    pub hints: Hints,
}

/// Leaves room for a right output that is spaced or rounded otherwise than the answer.
pub(crate) fn output_mebibytes(answer_bytes: u64) -> usize {
    (4 * answer_bytes).div_ceil(1 << 20).max(1) as usize
}

/// `check` is that of the output. It decides only where the program finished.
fn verdict(ending: &Ending, check: Option<&Check>) -> Verdict {
    match ending {
        Ending::Finished if matches!(check, Some(Check::Right)) => Verdict::Accepted,
        Ending::Finished | Ending::Flooded { .. } => Verdict::WrongAnswer,
        Ending::Failed(_) | Ending::OverProcesses { .. } => Verdict::RuntimeError,
        Ending::OverMemory { .. } => Verdict::MemoryLimit,
        Ending::OverTime { .. } | Ending::Overdue { .. } => Verdict::TimeLimit,
    }
}

/// An output file may have been cut short, unless one of this size would have fitted.
fn require_disk_space(case: &Case, bytes: usize) -> Result<(), String> {
    let scratch = Scratch::new()?;
    case.input.save(&scratch.0.join("input"))?;
    let path = scratch.0.join("answer");
    files::write_filler(&path, bytes as u64).map_err(|error| files::cannot("write", &path, error))
}

impl Rules {
    /// An error is no verdict on the solution.
    pub(crate) fn judge(&self, solution: &Program, case: &Case) -> Result<Judgement, String> {
        let mut first = self.judge_with(Stack::Large, solution, case)?;
        let Some(stack) = self.second_stack else {
            return Ok(first);
        };
        if matches!(first.verdict, Verdict::RuntimeError | Verdict::WrongAnswer) {
            let second = self.judge_with(stack, solution, case)?;
            if second.verdict == Verdict::Accepted {
                return Ok(second);
            }
        }
        if first.verdict == Verdict::RuntimeError {
            first.hints.facts.extend(ulimits::hard_limit_on_memory());
        }
        Ok(first)
    }

    fn judge_with(
        &self,
        stack: Stack,
        solution: &Program,
        case: &Case,
    ) -> Result<Judgement, String> {
        let done = self.run(stack, solution, case)?;
        solution.require_fair(&done.run, self.memory_mebibytes)?;
        if !case.has_answer() {
            return self.judge_against_itself(solution, case, done);
        }
        // Only now, since a solution's peak of memory starts from the judge's memory.
        let answer = case.answer.read()?;
        let answer = without_mark(&answer);
        let check_output = |output: &[u8]| self.check(case, answer, output, &done.run.errors);
        let check = match done.run.ending {
            Ending::Finished => Some(check_output(&done.run.output)?),
            // Only for a hint, so the checker's own failure does not matter here.
            Ending::Failed(_) | Ending::OverTime { .. } | Ending::Overdue { .. } => {
                check_output(&done.run.output).ok()
            }
            _ => None,
        };
        let verdict = verdict(&done.run.ending, check.as_ref());
        if verdict != Verdict::Accepted && done.output_file.is_some() {
            require_disk_space(case, answer.len())?;
        }
        let failure = Failure {
            solution,
            names: &self.files,
            input: &case.input,
            done: &done,
            is_right: &|output| matches!(check_output(output), Ok(Check::Right)),
        };
        Ok(Judgement {
            verdict,
            hints: explain::hints(&failure, check),
            run: done.run,
        })
    }

    /// AC means that the output may be saved as the answer.
    fn judge_against_itself(
        &self,
        solution: &Program,
        case: &Case,
        done: FolderRun,
    ) -> Result<Judgement, String> {
        let run = &done.run;
        if done.output_file.is_some() {
            require_disk_space(case, run.output.len() + SPARE_BYTES)?;
        }
        let mut check = None;
        if let Ending::Finished = run.ending {
            check = Some(if text::is_utf16(&run.output) {
                Check::Wrong(Hints {
                    causes: vec!["The output is UTF-16: print UTF-8.".into()],
                    ..Hints::default()
                })
            } else {
                self.check(case, &text::tidied(&run.output), &run.output, b"")?
            });
        }
        if let Some(Check::Wrong(hints)) = &mut check {
            hints.facts.insert(0, NOT_ITS_OWN_ANSWER.into());
        }
        let failure = Failure {
            solution,
            names: &self.files,
            input: &case.input,
            done: &done,
            is_right: &|_| false,
        };
        Ok(Judgement {
            verdict: verdict(&run.ending, check.as_ref()),
            hints: explain::hints(&failure, check),
            run: done.run,
        })
    }

    /// A SIGKILL may be the machine's, or the solution's own. The second counts as the solution's,
    /// unless the kernel has killed something for lack of memory, or a hard `ulimit -t` is near. The
    /// kernel holds that against a count of ticks, which on a busy machine runs ahead of the true time.
    fn run(&self, stack: Stack, solution: &Program, case: &Case) -> Result<FolderRun, String> {
        let output_mebibytes = if case.has_answer() {
            output_mebibytes(case.answer.size()?)
        } else {
            HELPER_OUTPUT_MEBIBYTES
        };
        let limits = Limits {
            time: self.time_limit,
            output_mebibytes,
            memory: Memory::OfProcess(self.memory_mebibytes),
        };
        let was_killed = |done: &FolderRun| done.run.own_failure().is_some_and(system::is_kill);
        let done = solution.run(&case.input, &self.files, limits, stack)?;
        if !was_killed(&done) {
            return Ok(done);
        }
        drop(done);
        let kills = memory::kills();
        let done = solution.run(&case.input, &self.files, limits, stack)?;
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

    fn check(
        &self,
        case: &Case,
        answer: &[u8],
        output: &[u8],
        errors: &[u8],
    ) -> Result<Check, String> {
        let tolerance = self.tolerance.as_ref();
        let differences =
            || difference::hints(answer, &without_scratch_paths(output), errors, tolerance);
        if output.starts_with(MARK) {
            return Ok(Check::Wrong(Hints {
                causes: vec![explain::MARK.into()],
                ..differences()
            }));
        }
        if let Some(checker) = &self.checker {
            return self.ask_checker(checker, case, answer, output);
        }
        let Some(difference) = compare::first_difference(answer, output, tolerance) else {
            return Ok(Check::Right);
        };
        match &case.answer {
            Content::Stored(path) if difference.may_be_of_encodings() => Err(format!(
                "cannot compare line {} with {path:?}, which is not UTF-8: save it and its input as UTF-8",
                difference.number
            )),
            _ => Ok(Check::Wrong(differences())),
        }
    }

    fn ask_checker(
        &self,
        checker: &Program,
        case: &Case,
        answer: &[u8],
        output: &[u8],
    ) -> Result<Check, String> {
        let scratch = Scratch::new()?;
        let input_path = scratch.0.join("input");
        let output_path = scratch.0.join("output");
        let answer_path = scratch.0.join("answer");
        // Written anew, since the solution may have changed its own copy.
        case.input.save(&input_path)?;
        files::write(&output_path, output)?;
        files::write(&answer_path, answer)?;
        let mut command = checker.start();
        command.args([input_path, output_path, answer_path]);

        let run = self.run_helper(command, &Content::EMPTY)?;
        match run.ending {
            Ending::Failed(status) if matches!(status.code(), Some(1 | 2)) => {
                let fact = format!("The checker rejects it. {}", run.printed().trim_ascii());
                Ok(Check::Wrong(Hints {
                    facts: vec![fact],
                    beyond_ascii: difference::hints(answer, output, b"", None).beyond_ascii,
                    ..Hints::default()
                }))
            }
            _ => {
                run.into_output("checker.rs", &case.name)?;
                Ok(Check::Right)
            }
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
