//! The named cases reject every wrong solution, and no right one.

pub mod common;

use common::Program;
use judge_tests::PROBLEMS;
use predicates::str::starts_with;

#[test]
fn wrong_solutions_pass_the_samples_and_then_get_their_verdict() {
    for problem in PROBLEMS {
        for (source, verdict) in problem.wrong_solutions().unwrap() {
            let wrong = Program::compiled(&source);
            wrong.check_samples(problem);
            let judge = Program::judge();
            let assert = judge
                .command()
                .args(["test", problem.name, "--"])
                .arg(&wrong.path)
                .assert();
            let assert = assert.append_context("solution", source.display().to_string());
            assert
                .code(1)
                .stdout(starts_with(format!("{verdict:?} on case")));
        }
    }
}

#[test]
fn the_solvers_and_the_simple_solutions_get_ac() {
    for problem in PROBLEMS {
        let count = problem.samples().unwrap().len() + problem.named_cases().len();
        for source in
            ["src/main.rs", "linear.rs", "simulation.rs"].map(|file| problem.folder().join(file))
        {
            let (right, judge) = (Program::compiled(&source), Program::judge());
            let mut command = judge.command();
            command
                .args(["test", problem.name, "--time-limit", "20", "--"])
                .arg(&right.path);
            let summary = starts_with(format!("AC on all {count} cases; the slowest was "));
            command.assert().code(0).stdout(summary).stderr("");
        }
    }
}
