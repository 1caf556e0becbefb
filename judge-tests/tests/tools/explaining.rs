//! A failure tells a beginner what to look at.

use crate::checkout::{Checkout, saved_cases};
use crate::common::hard_limit;
use crate::common::text;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

#[test]
fn a_failure_is_shown_and_saved() {
    let checkout = Checkout::new(&[
        ("saved/samples/1.in", "2 3\n"),
        ("saved/samples/1.out", "5\n"),
    ]);
    let saved = saved_cases("saved").join("sample-1.in");
    let _ = fs::remove_dir_all(saved.parent().unwrap());
    let report = format!(
        "WA on case 1, sample-1: wrong answer\ninput:\n  2 3\nexpected:\n  5\nactual:\n  6\n\
         standard error:\n  oh\\u{{1b}}no\\xff\nThe input is saved in {}\n",
        saved.display()
    );
    let script = r"echo 6; printf 'oh\033no\377\n' >&2";
    checkout
        .judge("test saved -- sh -c", &[script])
        .code(1)
        .stdout(report);
    assert_eq!(fs::read_to_string(&saved).unwrap(), "2 3\n");
    assert_eq!(
        fs::read_to_string(saved.with_extension("out")).unwrap(),
        "5\n"
    );
}

#[test]
fn each_mistake_is_named() {
    let checkout = Checkout::with_samples();
    for (script, verdict, words) in [
        (r"printf 'DA\n2\342\200\213\n'", "WA", r"2\u{200b}"),
        (r"printf 'DA\n2\302\240\n'", "WA", r"2\u{a0}"),
        (r"printf '\357\273\277DA\n2\n'", "WA", "byte-order mark"),
        (
            "echo >output.txt",
            "WA",
            "\"output.txt\", but the answer belongs in COLONIE.OUT",
        ),
        (
            r": >COLONIE.OUT; printf 'DA\n2\n'",
            "WA",
            "COLONIE.OUT is empty, and standard output does not count",
        ),
        (
            ": >COLONIE.OUT",
            "WA",
            "COLONIE.OUT is empty: was it closed?",
        ),
        (r"printf 'Da\n2\n'", "WA", "only in upper and lower case"),
        ("echo DA 2", "WA", "the line breaks are not"),
        (r"printf 'N? \nDA\n2\n'", "WA", "must print no prompt"),
        (r"printf 'Answer:DA\n2\n'", "WA", "must print no prompt"),
        (
            "cat input.txt",
            "RE",
            "The input is in COLONIE.IN and in colonie.in and on standard input",
        ),
        (
            ": >output.txt; kill -SEGV $$",
            "RE",
            "The input is in COLONIE.IN",
        ),
        (r"printf 'DA\n2\n' >&2", "WA", "went to standard error"),
        (r"printf 'DA\n2\n'; exit 1", "RE", "The output was right"),
        ("exit 1", "RE", r#"fresh folder, as: "sh" "-c" "exit 1""#),
    ] {
        let assert = checkout.judge_script(script);
        assert
            .code(1)
            .stdout(starts_with(verdict).and(contains(words)));
    }
    let wrong_and_crashed = checkout.judge_script("echo NU; exit 1");
    wrong_and_crashed.stdout(contains("was right").not());
}

#[test]
#[cfg(target_os = "linux")]
fn an_output_file_in_the_wrong_letter_case_is_named() {
    let assert = Checkout::with_samples().judge_script("echo >Colonie.out");
    assert.stdout(contains(
        "\"Colonie.out\", but the answer belongs in COLONIE.OUT",
    ));
}

#[test]
fn both_real_ends_of_a_long_standard_error_are_shown() {
    for noise in ["yes noise", "tr '\\0' x </dev/zero"] {
        let script =
            format!("{{ printf START; {noise} | head -c 4000000; echo END; }} >&2; exit 1");
        let assert = Checkout::with_samples().judge_script(&script).code(1);
        let report = hard_limit::without_mention(&assert.get_output().stdout);
        assert!(
            report.contains("error:\n  START") && report.contains("END\nIt ran"),
            "{report}"
        );
        assert!(report.len() < 2000);
    }
}

#[test]
fn a_difference_that_the_report_cuts_out_is_located() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.out", "a b\n".repeat(100));
    let assert = checkout.judge("test sum -- sh -c", &["yes a b | sed '50s/b/c/; 100q'"]);
    assert.code(1).stdout(contains("line 50, word 2"));
}

#[test]
#[ignore = "needs util-linux's script for a terminal; .ci/run runs it"]
fn a_terminal_gets_progress_and_colour() {
    let checkout = Checkout::with_samples();
    let on_terminal =
        |call: &str| checkout.shell(&format!("script -qec \"'$0' {call}\" /dev/null"));
    for (no_color, coloured) in [("", true), ("1", false)] {
        let assert = checkout.run(on_terminal("test sum -- true").env("NO_COLOR", no_color));
        let assert = assert.code(1).stdout(contains("case 1: sample-1"));
        assert_eq!(text(&assert.get_output().stdout).contains('\x1b'), coloured);
    }
    checkout.script("mine", "");
    let assert = checkout.run(&mut on_terminal("grade sum mine --csv >table"));
    assert
        .code(0)
        .stdout(contains("1 of 1: mine").and(contains("1 of 1, case 1 of 1: mine")));
    assert!(checkout.read("table").starts_with("solution,"));
}

#[test]
fn a_prompt_is_seen_within_the_tolerance() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.out", "7.5000");
    for (code, hint) in [
        (
            "echo The mean of your numbers is: 7.5",
            "must print no prompt",
        ),
        ("echo 7.5; exit 1", "The output was right"),
    ] {
        checkout.script("mine", code);
        let assert = checkout.judge("grade sum mine --explain --tolerance 1e-6", &[]);
        assert.stdout(contains(hint));
    }
}

#[test]
fn a_reason_shows_the_difference_whatever_else_it_says() {
    let checkout = Checkout::with_samples();
    let long = "\u{200b}".repeat(99);
    checkout.add("sum/samples/1.out", format!("{long}RIGHT{long}"));
    for code in [
        format!("echo {long}WRONG{long}"),
        format!("echo {long}WRONG{long}; echo {long}RIGHT{long} >&2; : >other.txt"),
    ] {
        checkout.script("mine", &code);
        let assert = checkout.judge("grade sum mine --explain", &[]);
        assert.stdout(contains("RIGHT").and(contains("WRONG")));
    }
}
