//! Cases from a problem's `generator.rs`, with the answers of its `simulation.rs`.

use crate::case::Case;
use crate::judging::{Program, Rules};

pub struct Generator {
    pub(crate) inputs: Program,
    pub(crate) answers: Program,
}

impl Generator {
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
