//! With `--cases`, a problem needs no folder, and real numbers need no checker.

use crate::checkout::{Checkout, saved_cases};
use crate::common::refused;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

fn with_answer(answer: &str) -> Checkout {
    let checkout = Checkout::with_samples();
    checkout.write("soma/tests/1.in", "2 3\n");
    checkout.write("soma/tests/1.out", answer);
    checkout
}

#[test]
fn an_unknown_name_has_the_default_settings() {
    let checkout = with_answer("2 3");
    for (word, copy) in [
        ("Lista-1_ç", "lista-1_ç.in LISTA-1_ç.OUT"),
        ("soma", "SOMA.IN soma.out"),
        ("soma/", "soma.in SOMA.OUT"),
    ] {
        let name = word.trim_end_matches('/');
        let notice = format!(
            "judge: {name} is no known problem, so it has the default settings; known: colonie, sum\n"
        );
        let assert = checkout.judge(&format!("test {word} --cases soma/tests -- cp {copy}"), &[]);
        assert.code(0).stderr(notice);
    }
    checkout.judge("test soma --cases soma -- cat", &[]).code(0);
}

#[test]
fn no_name_saves_a_case_among_the_compiled_programs() {
    let checkout = with_answer("5");
    let saved = saved_cases("programs.cases").join("1.in");
    let assert = checkout.judge("test programs --cases soma/tests -- true", &[]);
    assert
        .code(1)
        .stdout(ends_with(format!("{}\n", saved.display())));
    assert!(!saved_cases("programs").join("1.in").exists());
}

#[test]
fn a_tolerance_lets_numbers_differ_and_nothing_else() {
    let checkout = with_answer("area 0.1\n2000000\n");
    let call = "test soma --cases soma --tolerance 1e-6 -- printf";
    for (output, verdict) in [
        (r"area 0.100001\n2.000002e6", "AC"),
        (r"area 0.100002\n2000000", "WA"),
        (r"area 0.1\n2000003", "WA"),
        (r"area 0.1 2000000", "WA"),
        (r"Area 0.1\n2000000", "WA"),
        (r"area nan\n2000000", "WA"),
    ] {
        let assert = checkout
            .judge(call, &[output])
            .append_context("output", output);
        assert.stdout(starts_with(verdict).and(contains("--tolerance").not()));
    }
    checkout.script("mine", r"printf 'area 0.1000001\n2000000'");
    let exact = checkout.judge("test soma --cases soma mine", &[]);
    exact.code(1).stdout(contains("use --tolerance"));
    let graded = checkout.judge("grade soma --cases soma mine --csv --tolerance 1e-6", &[]);
    graded.stdout(ends_with("\nmine,AC,1,1,\n"));
}

#[test]
fn a_very_long_word_is_no_number() {
    let checkout = with_answer("5");
    for (length, verdict) in [(4096, "AC"), (4097, "WA"), (1_000_000, "WA")] {
        checkout.write("output", format!("5.{}", "0".repeat(length - 2)));
        let assert = checkout.judge("test soma --cases soma --tolerance 1e-6 -- cat output", &[]);
        assert.stdout(starts_with(verdict));
    }
}

#[test]
fn a_tolerance_does_not_go_with_a_checker() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/checker.rs", "fn main() {}");
    let assert = checkout.judge("test sum --tolerance 0 -- true", &[]);
    refused(assert, 2, "does not go with a checker");
}

#[test]
fn an_unknown_problems_files_may_be_spelt_in_either_case() {
    let checkout = with_answer("2 3");
    for stem in ["SOMA", "soma"] {
        for (input, output) in [("in", "OUT"), ("IN", "out"), ("inp", "out"), ("INP", "OUT")] {
            let call = format!("test Soma --cases soma -- cp {stem}.{input} {stem}.{output}");
            checkout.judge(&call, &[]).code(0);
        }
    }
    let known = checkout.judge("test sum --cases soma -- cp SUM.inp SUM.out", &[]);
    known.stdout(starts_with("RE"));
}
