//! An input's missing last line end is data, but nobody can see it.

use super::terminal::warn;
use crate::case::Case;
use crate::text::first_few_paths;

/// For the cases that a solution has failed, or that have got an answer. It is said once a run.
pub(crate) fn warn_of<'a>(cases: impl IntoIterator<Item = &'a Case>) {
    let mut paths = Vec::new();
    for case in cases {
        paths.extend(case.input.with_open_last_line());
    }
    if !paths.is_empty() {
        warn(&format!(
            "there is no final line end in {}, which fails a solution that reads up to one",
            first_few_paths(&paths)
        ));
    }
}
