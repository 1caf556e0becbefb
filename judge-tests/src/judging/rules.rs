//! One case, as a problem has it judged: where the input and the answer go, and what is right.

use super::compile::Program;
use super::process::{self, Limits, Run};
use super::verdict::{Outcome, Verdict};
use super::{compare, explain};
use crate::case::Case;
use crate::files::{self, Scratch, cannot};
use crate::text::{MARK, without_mark};
use std::fs::{self, File};
use std::io::Read;
use std::process::Command;
use std::time::Duration;

pub struct Rules {
    /// Input and output files that a solution may use in place of the streams.
    pub files: Vec<[String; 2]>,
    pub(crate) time_limit: Duration,
    pub(crate) checker: Option<Program>,
}

impl Rules {
    /// The outcome, and hints at the cause of a failure. An error is no verdict on the solution.
    pub fn judge(&self, solution: &Program, case: &Case) -> Result<(Outcome, Vec<String>), String> {
        // Room for a right output that is spaced or rounded otherwise than the answer.
        let mebibytes = (4 * case.answer.len()).div_ceil(1 << 20).max(1);
        let time = self.time_limit;
        let mut run = self.run(solution.start(), &case.input, Limits { time, mebibytes })?;
        if run.outcome.verdict == Verdict::RE {
            run.hints = Vec::from_iter(explain::crash(solution, &run));
            if self.objection(case, &run) == Ok(None) {
                run.hints.push(explain::RIGHT_OUTPUT.into());
            }
        } else if run.outcome.verdict != Verdict::AC {
            run.hints.clear();
        } else if let Some(objection) = self.objection(case, &run)? {
            (run.outcome.verdict, run.outcome.reason) = (Verdict::WA, "wrong answer".into());
            run.hints.extend(objection);
        }
        Ok((run.outcome, run.hints))
    }

    /// `None` for a right output. Otherwise, what there is to say of it.
    fn objection(&self, case: &Case, run: &Run) -> Result<Option<Vec<String>>, String> {
        let (answer, output) = (without_mark(&case.answer), &run.outcome.output[..]);
        if output.starts_with(MARK) {
            return Ok(Some(vec![explain::MARK.into()]));
        }
        let Some(checker) = &self.checker else {
            let wrong = !compare::same_words(answer, output);
            return Ok(wrong.then(|| Vec::from_iter(explain::difference(answer, run))));
        };
        let (scratch, mut command) = (Scratch::new()?, checker.start());
        let texts = [&case.input, output, answer];
        for (name, text) in ["input", "output", "answer"].into_iter().zip(texts) {
            files::write(&scratch.0.join(name), text)?;
            command.arg(scratch.0.join(name));
        }
        let checked = self.run_helper(command, b"")?;
        if let Some(1 | 2) = checked.status.code() {
            let words = [checked.outcome.output, checked.outcome.errors].concat();
            let words = String::from_utf8_lossy(words.trim_ascii());
            return Ok(Some(vec![format!("The checker rejects it. {words}")]));
        }
        checked.into_output("checker.rs", &case.name).map(|_| None)
    }

    /// Runs a generator, a simulation or a checker, none of which need be fast.
    pub(crate) fn run_helper(&self, command: Command, input: &[u8]) -> Result<Run, String> {
        let (time, mebibytes) = (self.time_limit.max(Duration::from_secs(5)), 256);
        self.run(command, input, Limits { time, mebibytes })
    }

    /// Runs a program in a fresh folder. An output file takes the place of standard output.
    fn run(&self, mut command: Command, input: &[u8], limits: Limits) -> Result<Run, String> {
        let scratch = Scratch::new()?;
        let (stdin, folder) = (scratch.0.join("input"), scratch.0.join("case"));
        fs::create_dir(&folder).map_err(|error| cannot("create", &folder, error))?;
        let mut outputs = Vec::new();
        for [input_name, output_name] in &self.files {
            files::write(&folder.join(input_name), input)?;
            outputs.push(folder.join(output_name));
        }
        // A file, since writing to a pipe would block on a program that never reads.
        files::write(&stdin, input)?;
        command.stdin(File::open(&stdin).map_err(|error| cannot("read", &stdin, error))?);
        let mut run = process::run(command.current_dir(&folder), limits, &outputs)?;

        if let Some(index) = outputs.iter().position(|path| path.is_file()) {
            let (mut written, most) = (Vec::new(), (limits.mebibytes as u64) << 20);
            File::open(&outputs[index])
                .and_then(|file| file.take(most).read_to_end(&mut written))
                .map_err(|error| cannot("read", &outputs[index], error))?;
            let hint = explain::output_file(&self.files[index][1], &written, &run.outcome.output);
            run.hints.extend(hint);
            run.outcome.output = written;
        }
        let left = files::entries(&folder).unwrap_or_default().into_iter();
        let strays = left.filter_map(|path| explain::stray_file(&path, &self.files));
        run.hints.extend(strays.take(3));
        Ok(run)
    }
}
