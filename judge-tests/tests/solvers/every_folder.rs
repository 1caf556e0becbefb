//! Every problem on disk passes its cases, and its wrong solutions get their verdicts.

use crate::common::folder::examine;
use judge_tests::problems::folder::Folder;
use std::io::{self, Write};

#[test]
fn every_problem_passes() {
    let problems = Folder::all().unwrap();
    assert!(!problems.is_empty(), "there is no folder under problems/");
    let mut failures = Vec::new();
    for problem in &problems {
        let findings = examine(env!("CARGO_BIN_EXE_judge").as_ref(), &problem.path);
        // Unlike `eprint!`, this shows from a test that passes.
        io::stderr()
            .write_all(findings.warnings.as_bytes())
            .unwrap();
        failures.extend(findings.failures);
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
