//! An input's missing last line end is data, but nobody can see it.

use super::terminal::warn;
use crate::case::Case;
use crate::text::first_few_paths;

#[derive(Clone, Copy)]
pub(crate) enum Inputs {
    /// `--write-answers` gives them their answers.
    Own,
    /// Right solutions to these may rely on the lack.
    MaybePublished,
}

/// For the cases that a solution has failed, or that have got an answer. It is said once a run.
pub(crate) fn warn_of<'a>(cases: impl IntoIterator<Item = &'a Case>, inputs: Inputs) {
    let mut paths = Vec::new();
    for case in cases {
        paths.extend(case.input.with_open_last_line());
    }
    let advice = match inputs {
        Inputs::Own => ": add it, delete any answer to such an input, and write that answer again",
        Inputs::MaybePublished => "",
    };
    if !paths.is_empty() {
        warn(&format!(
            "there is no final line end in {}, which fails a solution that reads up to one{advice}",
            first_few_paths(&paths)
        ));
    }
}
