//! `judge.sh export` writes a whole package, and harms nothing. `.ci/run` has Kattis verify it.

pub mod common;

use common::{Program, refused, text};
use judge_tests::PROBLEMS;
use judge_tests::export::package;
use judge_tests::folders;
use predicates::str::contains;

#[test]
fn a_package_is_whole_and_always_the_same() {
    for problem in PROBLEMS {
        let judge = Program::judge();
        judge
            .command()
            .args(["export", problem.name, "new/one"])
            .assert()
            .code(0)
            .stderr("");
        let files = package(problem).unwrap();
        for (path, content) in &files {
            assert_eq!(
                judge.read(&format!("new/one/{path}")),
                text(content),
                "{path}"
            );
        }

        let count = |folder: &str| {
            files
                .iter()
                .filter(|(path, _)| path.starts_with(folder))
                .count()
        };
        assert_eq!(count("data/sample/"), 2 * problem.samples().unwrap().len());
        assert_eq!(count("data/secret/"), 2 * problem.named_cases().len());
        assert_eq!(count("submissions/accepted/"), 1);
        assert_eq!(
            count("submissions/"),
            1 + problem.wrong_solutions().unwrap().len()
        );

        let statement = judge.read("new/one/statement/problem.en.md");
        assert!(statement.contains("N ≤ 100") && statement.contains("standard input"));
        assert!(
            !statement.contains(".IN") && !statement.contains(".md"),
            "{statement}"
        );
    }
}

#[test]
fn a_folder_in_use_is_refused() {
    let judge = Program::judge();
    judge.write("mine/.notes", "keep");
    let export = |folder| judge.command().args(["export", "colonie", folder]).assert();
    refused(export("mine"), 2, "is not empty");
    refused(export("mine/.notes"), 2, "cannot use");
    assert_eq!(judge.read("mine/.notes"), "keep");
    assert!(folders::list(&judge.folder().join("mine"), "yaml").is_err());
}

#[test]
fn a_name_that_kattis_rejects_gets_a_warning() {
    let judge = Program::judge();
    let assert = judge
        .command()
        .args(["export", "jogo-tabuleiro", "jogo-tabuleiro"])
        .assert();
    assert.code(0).stderr(contains("only a-z and 0-9"));
}
