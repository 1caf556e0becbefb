//! Where blanks count, a package has a checker that judges as the judge does.

use crate::checkout::{Checkout, OBEDIENT};
use crate::common::text;
use crate::three_runners::Expected::{Gets, Passes};
use crate::three_runners::all_three;
use assert_cmd::assert::Assert;
use judge_tests::files;
use judge_tests::problems::random::Random;
use judge_tests::workspace::workspace;
use predicates::prelude::*;
use predicates::str::contains;

const WARNING: &str = "needs rustc";
const CHECKER: &str = "output_validator/checker";

fn with_secret_answer(answer: &str) -> Checkout {
    Checkout::new(&[
        ("toy/README.md", "# Toy"),
        ("toy/input.ctd", ""),
        // A package has no input files to check.
        ("toy/src/main.rs", &OBEDIENT.replace("assert_eq!", "// ")),
        ("toy/linear.rs", OBEDIENT),
        ("toy/samples/1.in", "print\nyes \n\n"),
        ("toy/samples/1.out", "yes"),
        ("toy/secret/1.in", &format!("print\n{answer}")),
        ("toy/secret/1.out", answer),
    ])
}

fn export(checkout: &Checkout, folder: &str) -> Assert {
    checkout
        .run(checkout.command().args(["export", "toy", folder]))
        .code(0)
}

#[test]
fn only_a_layout_brings_our_checker_and_it_changes_nothing_else() {
    let checkout = with_secret_answer(" @ \r\n@@");
    let has = |path: &str| checkout.folder().join(path).exists();
    export(&checkout, "words").stderr("");
    let flags = checkout.read("words/data/secret/testdata.yaml");
    assert_eq!(flags, "output_validator_flags: case_sensitive\n");
    assert!(!has("words/output_validator"));

    checkout.add("toy/secret/1.in", "print\n  @\n@@");
    checkout.add("toy/secret/1.out", "  @ \r\n@@");
    let warned = contains(WARNING).and(contains("the answer of secret/1.in has a layout"));
    export(&checkout, "drawn").stderr(warned.and(contains("\n").count(1)));
    assert_eq!(checkout.read("drawn/data/sample/001-sample-1.ans"), "yes\n");
    assert_eq!(checkout.read("drawn/data/secret/001-1.ans"), "  @ \n@@\n");
    assert!(has("drawn/submissions/accepted/linear.rs"));
    assert!(!has("drawn/data/secret/testdata.yaml"));

    checkout.add("toy/samples/1.in", "print\n yes");
    export(&checkout, "shifted").stderr(contains("main.rs gets WA on sample-1"));

    checkout.add("toy/checker.rs", "fn main() {}");
    export(&checkout, "checked").stderr(contains(WARNING).not());
    assert!(!has("checked/data/secret/testdata.yaml"));
    assert_eq!(
        checkout.read(&format!("checked/{CHECKER}/checker.rs")),
        "fn main() {}\n"
    );
}

#[test]
fn our_checker_builds_under_every_edition() {
    let checkout = with_secret_answer("  @\n@@\n");
    export(&checkout, "drawn");
    for edition in [2015, 2018, 2021, 2024] {
        let build = format!(
            "rustc -D warnings --emit metadata --edition {edition} drawn/{CHECKER}/checker.rs"
        );
        checkout.shell(&build).assert().code(0);
    }
}

#[test]
fn a_problem_that_copies_our_checker_makes_blanks_count() {
    let checker = files::read(&workspace().join("judge-tests/src/kattis/checker.rs")).unwrap();
    let with_input = |input: &'static [u8]| {
        [
            ("checker.rs", &checker[..]),
            ("samples/1.in", input),
            ("samples/1.out", b"\xef\xbb\xbf     5\r\n    80\r\n"),
        ]
    };
    all_three(&with_input(b"print\n     5 \n    80"), Passes);
    all_three(&with_input(b"print\n5\n80\n"), Gets("WA", "blanks count"));
}

#[test]
fn our_checker_agrees_with_the_judge() {
    const SEED: u64 = 51;
    const COUNT: usize = 150;
    let pieces = [
        "a", "A", " ", "  ", "\t", "\n", "\n", "\x0b", "\x0c", "\u{feff}", "é",
    ];
    let checkout = with_secret_answer("  @\n@@\n");
    export(&checkout, "drawn");
    checkout
        .shell(&format!("drawn/{CHECKER}/build"))
        .assert()
        .code(0);
    checkout.write("feedback/.keep", "");

    let mut random = Random::new(SEED);
    let mut accepted = 0;
    for _ in 0..COUNT {
        let mut parts: Vec<&str> = (0..random.below(6))
            .map(|_| *random.pick(&pieces))
            .collect();
        let answer = parts.concat().replace('\u{feff}', "");
        for _ in 0..random.below(3) {
            let piece = if random.below(4) == 0 {
                "\r"
            } else {
                *random.pick(&pieces)
            };
            parts.insert(random.below(parts.len() + 1), piece);
        }
        let output = parts.concat();
        checkout.write("cases/1.in", "");
        checkout.write("cases/1.out", &answer);
        checkout.write("output", &output);
        let judge = checkout.judge("test toy --cases cases --blanks count -- cat output", &[]);
        let is_right = judge.get_output().status.success();
        accepted += usize::from(is_right);
        checkout
            .shell(&format!(
                "drawn/{CHECKER}/run cases/1.in cases/1.out feedback/ <output"
            ))
            .assert()
            .append_context(
                "case",
                format!("seed {SEED}: answer {answer:?}, output {output:?}"),
            )
            .append_context("judge", text(&judge.get_output().stdout))
            .code(if is_right { 42 } else { 43 });
    }
    assert!(
        accepted > COUNT / 5 && accepted < COUNT * 4 / 5,
        "{accepted}"
    );
}
