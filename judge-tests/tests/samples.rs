//! Every sample on disk gets its answer.

pub mod common;

use common::{COLONIE, Program};
use judge_tests::PROBLEMS;
use judge_tests::compare::same_answer;
use judge_tests::folders;
use std::fs;

#[test]
fn every_problem_on_disk_passes_its_samples() {
    for entry in fs::read_dir(folders::workspace().join("problems")).unwrap() {
        let folder = entry.unwrap().path();
        if folder.is_dir() {
            let listed = PROBLEMS.iter().find(|problem| problem.folder() == folder);
            let problem = listed.unwrap_or_else(|| panic!("{folder:?} is not in PROBLEMS"));
            Program::solver(problem).check_samples(problem);
        }
    }
}

#[test]
fn colonie_passes_its_samples_through_files() {
    for (input, output) in COLONIE.files {
        for sample in COLONIE.samples().unwrap() {
            let solver = Program::solver(&COLONIE);
            solver.write(input, &sample.input);
            let assert = solver.command().assert().code(0).stdout("");
            // Where names ignore case, the upper-case pair serves both.
            if *input == "COLONIE.IN" || !solver.folder().join("COLONIE.IN").exists() {
                assert.stderr(format!("colonie: read {input}, wrote {output}\n"));
            }
            let written = solver.read(output);
            assert!(
                same_answer(&sample.answer, written.as_bytes()),
                "{}: {written:?}",
                sample.name
            );
        }
    }
}
