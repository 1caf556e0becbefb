//! Every problem on disk passes its cases, and its wrong solutions get their verdicts.

use crate::common::folder::failures;
use judge_tests::problems::folder::Folder;
use std::io::{self, Write};

#[test]
fn every_problem_passes() {
    let problems = Folder::all().unwrap();
    assert!(!problems.is_empty(), "there is no folder under problems/");
    let (mut found, mut warnings) = (Vec::new(), String::new());
    for problem in &problems {
        found.extend(failures(problem, &mut warnings));
    }
    // Unlike `eprint!`, this shows from a test that passes.
    io::stderr().write_all(warnings.as_bytes()).unwrap();
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}
