//! Test data that is not UTF-8 is never decoded, and no student is blamed for it.

use crate::checkout::Checkout;
use crate::common::refused;
use crate::three_runners::Expected::Gets;
use crate::three_runners::all_three;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};

const SAVE: &str = "1.out\", which is not UTF-8: save it and its input as UTF-8";
const HINT: &str = "The input is not UTF-8, which may be the cause: save the case as UTF-8.";

#[test]
fn an_answer_that_may_differ_only_in_its_encoding_gives_no_verdict() {
    let checkout = Checkout::with_samples();
    checkout.add("sum/samples/1.out", b"par\r\n\xedmpar\r\n");
    let judge = |script: &str| checkout.judge("test sum -- sh -c", &[script]);
    refused(judge(r"printf 'par\nímpar'"), 2, SAVE);
    for (script, verdict) in [
        (r"printf 'par\n\355mpar'", "AC"),
        (r"printf 'par\n\351mpar'", "WA"),
        (r"printf 'par\nimpar'", "WA"),
        (r"printf 'ímpar\nímpar'", "WA"),
        (r"printf 'par\n\355mpar\né'", "WA"),
        (r"printf 'par\nímpar'; exit 1", "RE"),
    ] {
        let assert = judge(script).append_context("script", script);
        assert.stdout(starts_with(verdict));
    }

    checkout.script("a", r"printf 'par\nímpar'");
    checkout.script("b", "echo par");
    let rows = contains("\na,,0,1,").and(ends_with("\nb,WA,0,1,sample-1\n"));
    let assert = checkout.judge("grade sum a b --csv", &[]);
    assert.code(2).stdout(rows).stdout(contains("1.out"));
}

#[test]
fn cargo_test_and_export_name_that_answer_too() {
    let checkout = Checkout::new(&[
        ("toy/README.md", "# Toy"),
        ("toy/src/main.rs", r#"fn main() { println!("ímpar") }"#),
        ("toy/samples/1.in", ""),
    ]);
    checkout.add("toy/samples/1.out", b"\xedmpar\n");
    assert!(checkout.failures("toy").concat().contains(SAVE));
    let assert = checkout.run(checkout.command().args(["export", "toy", "out"]));
    assert
        .code(0)
        .stderr(contains(format!("toy/samples/{SAVE}")));
}

#[test]
fn an_input_that_is_not_utf8_is_the_first_guess() {
    all_three(&[("samples/1.in", b"print\n\xe9\n")], Gets("RE", HINT));

    let checkout = Checkout::new(&[("toy/samples/1.out", "5")]);
    checkout.script("crashes", "kill -SEGV $$");
    // Some block of any even size ends inside one of these characters.
    let long = format!("a{}", "é".repeat(150_000)).into_bytes();
    for (input, guess) in [
        (&long[..], "too large for the machine."),
        (&long[..long.len() - 1], HINT),
        (&[&long[..], b"\xe9 "].concat(), HINT),
    ] {
        checkout.add("toy/samples/1.in", input);
        let assert = checkout.judge("grade toy crashes --explain", &[]);
        assert.stdout(ends_with(format!("{guess}\n")));
    }
    let assert = checkout.judge("test toy -- echo 5", &[]);
    assert.code(0).stdout(contains("UTF-8").not());
}
