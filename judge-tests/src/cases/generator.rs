//! Cases from a problem's `generator.rs`, with the answers of its `simulation.rs`.

use crate::internal::case::Case;
use crate::internal::judging::program::Program;
use crate::internal::judging::rules::Rules;
use std::ops::RangeInclusive;

const STANDARD_SEEDS: RangeInclusive<u64> = 1..=100;

pub struct Generator {
    pub inputs: Program,
    pub answers: Program,
}

impl Generator {
    /// The cases that every run has, shortest input first.
    pub fn standard_cases(&self, rules: &Rules) -> Result<Vec<Case>, String> {
        let mut cases = Vec::new();
        for seed in STANDARD_SEEDS {
            cases.push(self.case(rules, seed)?);
        }
        cases.sort_by_key(|case| case.input.len());
        Ok(cases)
    }

    pub fn case(&self, rules: &Rules, seed: u64) -> Result<Case, String> {
        let (name, mut command) = (format!("seed-{seed}"), self.inputs.start());
        command.arg(seed.to_string());
        let generated = rules.run_helper(command, b"")?;
        let input = generated.into_output("generator.rs", &name)?;
        let simulated = rules.run_helper(self.answers.start(), &input)?;
        Ok(Case {
            answer: simulated.into_output("simulation.rs", &name)?,
            name,
            input,
        })
    }
}
