//! Where an input has several answers, it must not matter which one was chosen.

use super::check::Standard;
use super::hints::Check;
use super::rules::{Rules, output_mebibytes};
use crate::case::{Case, Content};
use crate::files;
use std::path::Path;

const ADVICE: &str = "delete or move the one that is not the answer";

/// An error has a line for each further answer of the exercise that does not get AC.
pub(super) fn require_right(rules: &Rules) -> Result<(), String> {
    let mut faults = Vec::new();
    for case in &rules.exercise.cases {
        for further in &case.further_answers {
            let chosen = case.answer.path().expect("only a stored case has several");
            let both = format!("the answers {chosen:?} and {further:?}");
            match is_right(rules, case, further) {
                Ok(true) => {}
                Ok(false) => faults.push(format!("{both} disagree: {ADVICE}")),
                // A checker that hangs would take its time on each.
                Err(cause) => {
                    let cause = cause.trim_end();
                    return Err(format!("{both} cannot be compared ({cause}): {ADVICE}"));
                }
            }
        }
    }
    if faults.is_empty() {
        return Ok(());
    }
    Err(faults.join("\n"))
}

fn is_right(rules: &Rules, case: &Case, further: &Path) -> Result<bool, String> {
    files::require_file(further)?;
    let output = Content::Stored(further.into());
    let answer = case.answer.read()?;
    if output.size()? > (output_mebibytes(answer.len() as u64) as u64) << 20 {
        return Ok(false);
    }
    let check = Standard::new(rules, case, &answer, b"").check(&output.read()?)?;
    Ok(matches!(check, Check::Right { .. }))
}
