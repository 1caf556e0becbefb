//! Cases from a problem's `generator.rs`, with the answers of its `simulation.rs`.

use crate::case::{Case, Content, LoadedCase};
use crate::compiling::program::Program;
use crate::files::Scratch;
use crate::judging::rules::Rules;
use std::ops::RangeInclusive;
use std::sync::Arc;

const STANDARD_SEEDS: RangeInclusive<u64> = 1..=100;

pub(crate) struct Generator {
    pub inputs: Program,
    pub answers: Program,
}

struct Waiting {
    case: Case,
    input_size: usize,
}

impl Generator {
    /// The cases that every run has, shortest input first. They wait in a temporary folder.
    pub(crate) fn standard_cases(&self, rules: &Rules) -> Result<Vec<Case>, String> {
        let folder = Arc::new(Scratch::new()?);
        let mut waiting = Vec::new();
        for seed in STANDARD_SEEDS {
            let made = self.case(rules, seed)?;
            let input = Content::waiting(&made.input, &folder, &format!("{seed}.in"))?;
            let answer = Content::waiting(&made.answer, &folder, &format!("{seed}.out"))?;
            waiting.push(Waiting {
                input_size: made.input.len(),
                case: Case::new(made.name, input, answer),
            });
        }
        waiting.sort_by_key(|it| it.input_size);
        Ok(waiting.into_iter().map(|it| it.case).collect())
    }

    pub(crate) fn case(&self, rules: &Rules, seed: u64) -> Result<LoadedCase, String> {
        let name = format!("seed-{seed}");
        let mut command = self.inputs.start();
        command.arg(seed.to_string());
        let generated = rules.run_helper(command, &Content::EMPTY)?;
        let input = generated.into_output("generator.rs", &name)?;
        let simulated = rules.run_helper(self.answers.start(), &Content::Bytes(input.clone()))?;
        Ok(LoadedCase {
            answer: simulated.into_output("simulation.rs", &name)?,
            name,
            input,
        })
    }
}
