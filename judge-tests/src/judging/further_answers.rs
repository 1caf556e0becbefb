//! Where an input has several answers, it must not matter which one was chosen.

use super::check::Standard;
use super::hints::Check;
use super::layout::{Blanks, has_layout};
use super::rules::{Rules, output_mebibytes};
use crate::case::{Case, Content};
use crate::text::first_few;
use std::path::Path;

/// Deleting the chosen one may leave the other in no case.
const ADVICE: &str = "copy the true answer over the other file";

/// An error names the further answers of the exercise that do not agree with the chosen ones.
pub(super) fn require_right(rules: &Rules) -> Result<(), String> {
    let mut disagreeing = Vec::new();
    for case in &rules.exercise.cases {
        for further in &case.further_answers {
            let chosen = case.answer.path().expect("only a stored case has several");
            let both = format!("{chosen:?} and {further:?}");
            match agrees(rules, case, further) {
                Ok(true) => {}
                Ok(false) => disagreeing.push(both),
                // A checker that hangs would take its time on each.
                Err(cause) => {
                    let cause = cause.trim_end();
                    return Err(format!(
                        "the answers {both} cannot be compared ({cause}): {ADVICE}"
                    ));
                }
            }
        }
    }
    if disagreeing.is_empty() {
        return Ok(());
    }
    let names = first_few(disagreeing);
    Err(format!("the answers {names} disagree: {ADVICE}"))
}

/// Whether each gets AC against the other.
fn agrees(rules: &Rules, case: &Case, further_path: &Path) -> Result<bool, String> {
    let swapped = Case::new(
        case.name.clone(),
        case.input.clone(),
        Content::Stored(further_path.into()),
    );
    // Before either is held in memory, since one may come from a program that never stopped.
    let (size, other_size) = (case.answer.size()?, swapped.answer.size()?);
    let most_bytes = (output_mebibytes(size.min(other_size)) as u64) << 20;
    if size.max(other_size) > most_bytes {
        return Ok(false);
    }
    let (chosen, further) = (case.answer.read()?, swapped.answer.read()?);
    let mut blanks = rules.blanks;
    // The exercise's own guess sees only the chosen answers.
    if blanks == Blanks::ByLayout && further != chosen && has_layout(&further) {
        blanks = Blanks::Count;
    }
    let gets_ac = |output: &[u8], case: &Case, answer: &[u8]| {
        let standard = Standard::new(rules, case, answer, b"").with_blanks(blanks);
        let check = standard.check(output);
        check.map(|check| matches!(check, Check::Right { .. }))
    };
    let further_passes = gets_ac(&further, case, &chosen)?;
    // A checker trusts its answer, so it is not given one that it has rejected. Without a checker,
    // the second direction may still show that the further answer is in another encoding.
    if !further_passes && rules.checker.is_some() {
        return Ok(false);
    }
    let chosen_passes = gets_ac(&chosen, &swapped, &further)?;
    Ok(further_passes && chosen_passes)
}
