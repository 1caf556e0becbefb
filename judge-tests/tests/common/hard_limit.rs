//! The tests' caller may have a hard `ulimit -v` or `-d`, which no test can lift.

use std::fs;

pub fn is_set() -> bool {
    let limits = fs::read_to_string("/proc/self/limits").unwrap_or_default();
    limits.lines().any(|line| {
        let is_on_memory = line.starts_with("Max address space") || line.starts_with("Max data");
        is_on_memory && line.split_whitespace().nth(4) != Some("unlimited")
    })
}

/// How often a case runs that gets RE or WA.
pub fn runs_of_a_failure() -> usize {
    if is_set() { 2 } else { 1 }
}

/// What the judge printed, less the sentence that names such a limit and the stop before that.
pub fn without_mention(printed: &[u8]) -> String {
    let mut printed = super::text(printed);
    while let Some((before, rest)) = printed.split_once("The judge ran under a hard ") {
        assert!(is_set(), "{printed}");
        let (_limits, after) = rest.split_once("KiB.").unwrap();
        printed = before.trim_end().trim_end_matches('.').to_owned() + after;
    }
    printed
}
