//! Every problem on disk passes its cases, and its wrong solutions get their verdicts.

use crate::common::Program;
use crate::common::folder::examine;
use judge_tests::problems::folders;
use std::io::{self, Write};

#[test]
fn every_problem_passes() {
    let problems = folders::names().unwrap();
    assert!(!problems.is_empty(), "there is no folder under problems/");
    let mut failures = Vec::new();
    for problem in &problems {
        let findings = examine(&Program::judge().path, &folders::folder_of(problem));
        // Unlike `eprint!`, this shows from a test that passes.
        io::stderr()
            .write_all(findings.warnings.as_bytes())
            .unwrap();
        failures.extend(findings.failures);
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
